//! The files of a problem that are found by their names, such as `gen.py`.

use std::path::{Path, PathBuf};

use anyhow::{ensure, Result};
use itertools::Itertools;

use crate::files;
use crate::run::source::language::Language;

pub struct Role {
    name: &'static str,
    stems: &'static [&'static str],
}

pub const SOLUTION: Role = Role { name: "solution", stems: &["main"] };
pub const GENERATOR: Role = Role { name: "generator", stems: &["gen"] };
pub const REFERENCE: Role = Role { name: "reference", stems: &["brute"] };
pub const CHECKER: Role = Role { name: "checker", stems: &["check", "checker"] };
pub const INTERACTOR: Role = Role { name: "interactor", stems: &["interactor"] };

impl Role {
    /// The source file with this role in any of `folders`, which is named to the user. More than
    /// one is an error.
    pub fn find(&self, folders: &[PathBuf]) -> Result<Option<PathBuf>> {
        let mut found = folders.iter().flat_map(|folder| self.files_in(folder)).collect_vec();
        let names = found.iter().map(|path| files::shown(path)).join(" or ");
        ensure!(found.len() < 2, "the {} could be {names}; name one", self.name);
        if !found.is_empty() {
            eprintln!("{}: {names}", self.name);
        }
        Ok(found.pop())
    }

    pub fn files_in(&self, folder: &Path) -> Vec<PathBuf> {
        let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        paths.filter(|path| self.fits(path)).sorted().collect()
    }

    fn fits(&self, path: &Path) -> bool {
        let stem = path.file_stem().unwrap_or_default();
        let is_named = self.stems.iter().any(|name| stem.eq_ignore_ascii_case(name));
        is_named && Language::of_file(path).is_some() && path.is_file()
    }
}
