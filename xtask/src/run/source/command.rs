//! Turns a step in the table of languages into a command.

use std::env;
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use regex_lite::Regex;

use super::language::Tool;
use crate::{files, text};

/// A tool as it is found on this machine.
#[derive(Hash)]
pub struct Installed {
    pub path: PathBuf,
    /// What comes before any flag, as the `g++` of `ccache g++` does.
    pub leading: Vec<String>,
    /// The user's, from the tool's variable.
    pub flags: Vec<String>,
}

/// What the placeholders of a command stand for.
#[derive(Clone, Default)]
pub struct Placeholders {
    /// Those that stand for more of the command, which may have placeholders of its own.
    phrases: Vec<(&'static str, &'static str)>,
    /// Those that stand for a part of one word, whatever characters it has.
    values: Vec<(&'static str, OsString)>,
}

impl Installed {
    pub fn find(tool: &Tool) -> Result<Self> {
        let variable = tool.variable.unwrap_or_default();
        let value = tool.variable.and_then(|name| env::var(name).ok()).unwrap_or_default();
        let is_one_path = Path::new(&value).is_file();
        let words = if is_one_path { vec![&*value] } else { value.split_whitespace().collect() };
        let mut words = words.into_iter().map(str::to_owned).peekable();
        let path =
            match words.next() {
                Some(name) => which::which(&name).ok().with_context(|| {
                    format!("cannot find `{}`, which {variable} names", text::printable(&name))
                })?,
                None => tool.names.iter().find_map(|name| which::which(name).ok()).with_context(
                    || format!("cannot find `{}` on the PATH", tool.names.join("` or `")),
                )?,
            };
        let leading = words.peeking_take_while(|word| !word.starts_with('-')).collect();
        Ok(Self { path: path::absolute(path)?, leading, flags: words.collect() })
    }

    /// The tool with no flags.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        command.args(&self.leading).stdin(Stdio::null());
        command
    }

    /// What it prints of itself for this flag. It tells apart the compilers behind one proxy.
    ///
    /// It is an error if that fails, as with `dotnet` without its SDK, or with the stand-in for
    /// `python` that opens the Microsoft Store.
    pub fn about(&self, flag: &str) -> Result<String> {
        let failure = || format!("cannot run {}", files::shown(&self.path));
        let output = self.command().arg(flag).output().with_context(failure)?;
        let printed = text::readable(&[output.stdout, output.stderr].concat());
        ensure!(output.status.success(), "{}: {}", failure(), text::excerpt(printed.trim()));
        Ok(printed)
    }
}

/// The first version number in a text, such as `[12, 2, 0]`.
pub fn version_in(text: &str) -> Vec<u32> {
    let pattern = Regex::new(r"\d+(\.\d+)+").expect("the pattern is well formed");
    let version = pattern.find(text).map_or("", |found| found.as_str());
    version.split('.').map_while(|part| part.parse().ok()).collect()
}

impl Placeholders {
    pub fn set_phrase(&mut self, placeholder: &'static str, phrase: &'static str) {
        self.phrases.push((placeholder, phrase));
    }

    /// A word is given once for each value of its placeholder, and left out if there is none.
    pub fn add(&mut self, placeholder: &'static str, value: impl Into<OsString>) {
        self.values.push((placeholder, value.into()));
    }

    pub fn with(&self, placeholder: &'static str, value: impl Into<OsString>) -> Self {
        let mut more = self.clone();
        more.add(placeholder, value);
        more
    }

    /// The arguments for `tool` that a template stands for.
    pub fn arguments(&self, tool: &Installed, template: &str) -> Vec<OsString> {
        let mut template = template.to_owned();
        for (placeholder, phrase) in &self.phrases {
            template = template.replace(placeholder, phrase);
        }
        let mut words = Vec::new();
        for word in template.split_whitespace() {
            if word == "{flags}" {
                words.extend(tool.flags.iter().map(OsString::from));
            } else if !is_overridden(word, &tool.flags) {
                words.extend(self.fill(word));
            }
        }
        words
    }

    fn fill(&self, word: &str) -> Vec<OsString> {
        if !word.contains('{') {
            return vec![word.into()];
        }
        let filled = self.values.iter().filter_map(|(placeholder, value)| {
            let (before, after) = word.split_once(placeholder)?;
            Some([before.as_ref(), value.as_os_str(), after.as_ref()].join("".as_ref()))
        });
        filled.collect()
    }
}

/// The user's flags come after ours and so win, but rustc refuses a second edition.
fn is_overridden(word: &str, flags: &[String]) -> bool {
    let is_edition = |flag: &str| flag.starts_with("--edition");
    is_edition(word) && flags.iter().any(|flag| is_edition(flag))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_is_given_once_for_each_value() {
        let flags = vec!["--edition=2024".to_owned()];
        let tool = Installed { path: "tool".into(), leading: Vec::new(), flags };
        let placeholders = Placeholders::default().with("{x}", "a b").with("{x}", "{y}");
        let words = placeholders.arguments(&tool, "--edition=2021 -D{x} -E{y} {flags}");
        assert_eq!(words, ["-Da b", "-D{y}", "--edition=2024"]);
    }

    #[test]
    fn a_version_is_the_first_number_with_a_dot() {
        assert_eq!(version_in("x86_64-linux-g++-12 (Debian 12.2.0-14) 12.2.0"), [12, 2, 0]);
        assert!(version_in("unknown").is_empty());
    }
}
