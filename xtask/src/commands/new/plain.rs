//! A new problem as a plain folder, for a solution in any language.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::name::Name;
use super::scaffold;
use super::template::{self, Statement};
use crate::run::source::language::Language;
use crate::{files, text};

#[derive(clap::Args)]
pub struct StarterArgs {
    /// Make a plain folder here and no crate, for the language of this extension, such as cpp
    #[arg(long, value_name = "EXT")]
    lang: Option<String>,
    /// Make a plain folder here, whose solution starts as a copy of this file
    #[arg(long, value_name = "FILE")]
    template: Option<PathBuf>,
}

/// The file that each solution starts as.
pub struct Starter {
    name: String,
    contents: Vec<u8>,
}

impl Starter {
    /// The user's template, or else the language's own. `None` if neither is named.
    pub fn new(args: &StarterArgs) -> Result<Option<Self>> {
        let template = args.template.as_deref();
        let of_template =
            template.map(|path| path.extension().unwrap_or_default().to_string_lossy());
        let Some(extension) = args.lang.as_deref().or(of_template.as_deref()) else {
            return Ok(None);
        };
        let extension = extension.trim_start_matches('.');
        let language = Language::of_extension(extension).with_context(|| {
            let known = Language::known_extensions();
            format!(
                "no language has the extension `{}`; --lang takes {known}",
                text::printable(extension)
            )
        })?;
        let contents = match template {
            Some(path) => files::read(path)?,
            None => language.starter.into(),
        };
        Ok(Some(Self { name: format!("main.{extension}"), contents }))
    }

    /// Makes the problem's folder in the current one, whole or not at all. Returns the solution.
    pub fn create(&self, name: &Name, statement: &Statement) -> Result<PathBuf> {
        let files = template::plain(name, statement, &self.name, &self.contents);
        let folder = Path::new(name.as_str());
        files::uninterrupted(|| {
            scaffold::create_folder(Path::new(""), folder, &files)?;
            Ok(fs::create_dir_all(folder.join("test"))?)
        })?;
        Ok(folder.join(&self.name))
    }
}
