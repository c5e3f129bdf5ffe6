//! The files of a problem that are found by their names, such as `gen.py`.

use std::path::{Path, PathBuf};

use anyhow::{bail, Result};
use itertools::Itertools;

use crate::files;
use crate::run::source::language::Language;

pub struct Role {
    pub name: &'static str,
    stems: &'static [&'static str],
}

pub const SOLUTION: Role = Role { name: "solution", stems: &["main"] };
pub const GENERATOR: Role = Role { name: "generator", stems: &["gen"] };
pub const REFERENCE: Role = Role { name: "reference", stems: &["brute"] };
pub const CHECKER: Role = Role { name: "checker", stems: &["check", "checker"] };
pub const INTERACTOR: Role = Role { name: "interactor", stems: &["interactor"] };

impl Role {
    /// The source file with this role in any of `folders`. More than one is an error.
    pub fn find(&self, folders: &[impl AsRef<Path>]) -> Result<Option<PathBuf>> {
        let entries = folders.iter().flat_map(|folder| folder.as_ref().read_dir()).flatten();
        let paths = entries.flatten().map(|entry| entry.path());
        let mut found = paths.filter(|path| self.fits(path)).sorted().collect_vec();
        if found.len() > 1 {
            let names = found.iter().map(|path| files::shown(path)).join(" or ");
            bail!("the {} could be {names}; name one", self.name);
        }
        Ok(found.pop())
    }

    fn fits(&self, path: &Path) -> bool {
        let stem = path.file_stem().unwrap_or_default();
        let is_named = self.stems.iter().any(|name| stem.eq_ignore_ascii_case(name));
        is_named && Language::of_file(path).is_some() && path.is_file()
    }
}
