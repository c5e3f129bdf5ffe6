//! A new problem as a plain folder, for a solution in any language.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{ensure, Context, Result};
use tempfile::TempDir;

use crate::commands::new::name::Name;
use crate::commands::new::template::Statement;
use crate::problem::settings;
use crate::run::source::language::Language;
use crate::{files, text};

/// The file that each solution starts as.
pub struct Starter {
    name: String,
    contents: Vec<u8>,
}

impl Starter {
    /// The user's template, or else the language's own. `None` if neither is named.
    pub fn new(extension: Option<&str>, template: Option<&Path>) -> Result<Option<Self>> {
        let of_template =
            template.map(|path| path.extension().unwrap_or_default().to_string_lossy());
        let Some(extension) = extension.or(of_template.as_deref()) else {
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
        let place = Path::new(name.as_str());
        let failure = || format!("cannot create {name}");
        files::uninterrupted(|| {
            let aside = TempDir::with_prefix_in(".new-", ".").with_context(failure)?;
            let folder = aside.path().join(place);
            files::create(&folder.join(&self.name), &self.contents)?;
            files::create(&folder.join(settings::FILE_NAME), settings_file(statement))?;
            fs::create_dir(folder.join("test")).with_context(failure)?;
            for (number, sample) in (1..).zip(&statement.samples) {
                files::create(&folder.join(format!("test/sample-{number}.in")), &sample.input)?;
                files::create(&folder.join(format!("test/sample-{number}.out")), &sample.answer)?;
            }
            ensure_free(name)?;
            fs::rename(&folder, place).with_context(failure)
        })?;
        Ok(place.join(&self.name))
    }
}

pub fn ensure_free(name: &Name) -> Result<()> {
    ensure!(!files::is_taken(Path::new(name.as_str())), "{name} already exists");
    Ok(())
}

fn settings_file(statement: &Statement) -> String {
    // With no line end left in them, the texts cannot get out of their comments.
    let texts = statement.title.iter().chain(&statement.address);
    let comments: String = texts.map(|text| format!("# {}\n", text::printable(text))).collect();
    format!("{comments}{}\n", statement.settings())
}
