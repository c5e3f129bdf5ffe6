//! Turns a step in the table of languages into the words of a command.

use std::env;
use std::ffi::OsString;
use std::path::Path;

use anyhow::{Context, Result};

use super::language::{Step, Tool};

/// What the placeholders of a command stand for.
#[derive(Default)]
pub struct Placeholders {
    /// Those that stand for more of the command, which may have placeholders of its own.
    pub phrases: Vec<(&'static str, &'static str)>,
    /// Those that stand for a part of one word, whatever characters it has.
    pub values: Vec<(&'static str, OsString)>,
}

impl Placeholders {
    pub fn command(&self, step: &Step) -> Result<Vec<OsString>> {
        let mut template = step.args.to_owned();
        for (placeholder, phrase) in &self.phrases {
            template = template.replace(placeholder, phrase);
        }
        let mut words = find(&step.tool)?;
        words.extend(template.split_whitespace().filter_map(|word| self.fill(word)));
        Ok(words)
    }

    /// `None` for a word whose placeholder has no value.
    fn fill(&self, word: &str) -> Option<OsString> {
        if !word.contains('{') {
            return Some(word.into());
        }
        self.values.iter().find_map(|(placeholder, value)| {
            let (before, after) = word.split_once(placeholder)?;
            Some([before.as_ref(), value.as_os_str(), after.as_ref()].join("".as_ref()))
        })
    }
}

/// The path of a tool, and any flags that its variable has.
pub fn find(tool: &Tool) -> Result<Vec<OsString>> {
    if let Some(variable) = tool.variable {
        let value = env::var(variable).unwrap_or_default();
        if Path::new(&value).is_file() {
            return Ok(vec![value.into()]);
        }
        let mut words = value.split_whitespace();
        if let Some(name) = words.next() {
            let path = which::which(name).ok();
            let path =
                path.with_context(|| format!("cannot find `{name}`, which {variable} names"))?;
            return Ok([path.into()].into_iter().chain(words.map(OsString::from)).collect());
        }
    }
    let path = tool.names.iter().find_map(|name| which::which(name).ok());
    let path =
        path.with_context(|| format!("cannot find `{}` on the PATH", tool.names.join("` or `")))?;
    Ok(vec![path.into()])
}
