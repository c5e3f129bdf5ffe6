//! Where a program finds its input, and where it leaves its answer.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// The name of a file in a run's own folder.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct FileName(String);

/// The files that a judge has in place of standard input and output.
#[derive(Clone, Default)]
pub struct Files {
    pub input: Option<FileName>,
    pub output: Option<FileName>,
}

#[derive(Clone)]
pub struct Streams {
    pub files: Files,
    pub has_input_on_stdin: bool,
    pub stdout: Stdout,
}

/// What a program's standard output is taken for.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Stdout {
    /// Unless it writes an output file.
    Answer,
    Log,
}

impl Streams {
    /// As a judge has it: a file replaces its stream.
    pub fn only(files: Files) -> Self {
        let has_input_on_stdin = files.input.is_none();
        let stdout = if files.output.is_none() { Stdout::Answer } else { Stdout::Log };
        Self { files, has_input_on_stdin, stdout }
    }

    /// For a program that is not on trial, and may use a file or its stream as it likes.
    pub fn either(files: Files) -> Self {
        Self { files, has_input_on_stdin: true, stdout: Stdout::Answer }
    }

    /// For a driver, which gets these two names as its last arguments.
    pub fn of_driver() -> (Self, [&'static str; 2]) {
        let names = ["driver-input", "driver-answer"];
        let [input, output] = names.map(|name| Some(FileName(name.to_owned())));
        (Self { stdout: Stdout::Log, ..Self::either(Files { input, output }) }, names)
    }
}

impl FileName {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for FileName {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        let is_allowed = |c: char| c.is_alphanumeric() || "._-+ ".contains(c);
        let has_stem = name.contains(char::is_alphanumeric);
        if !name.chars().all(is_allowed) || !has_stem || name.contains("..") || name.len() > 255 {
            return Err(
                "an input or output file has a plain name with no folder, such as input.txt",
            );
        }
        Ok(Self(name))
    }
}

impl FromStr for FileName {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        name.to_owned().try_into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_name_stays_in_its_folder() {
        for name in ["", ".", "..", "../a.in", "/tmp/a", r"a\b", "C:a", "a\n", "a\"b"] {
            assert!(name.parse::<FileName>().is_err(), "{name}");
        }
        assert!("A+B.in".parse::<FileName>().is_ok());
    }
}
