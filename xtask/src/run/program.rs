//! A program, and running it on an input.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::Path;

use anyhow::{Context, Result};
use tempfile::NamedTempFile;

use crate::run::limits::{Limits, OUTPUT_LIMIT};
use crate::run::outcome::Run;
use crate::run::supervisor::{self, Request, Stdout};
use crate::text;

const NO_TEMPORARY_FILE: &str = "cannot make a temporary file";

/// A program and its arguments, run as given, with no shell.
#[derive(Clone)]
pub struct Program {
    path: OsString,
    args: Vec<OsString>,
    stdout: Stdout,
}

impl Program {
    pub fn new(path: impl Into<OsString>) -> Self {
        Self { path: path.into(), args: Vec::new(), stdout: Stdout::Answer }
    }

    /// The program that the first word names, if there is one.
    pub fn from_words(words: &[OsString]) -> Option<Self> {
        let (path, args) = words.split_first()?;
        Some(Self::new(path).with_args(args))
    }

    pub fn with_args(mut self, args: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        self.args.extend(args.into_iter().map(Into::into));
        self
    }

    /// Makes this a driver. A driver gets two more arguments: a file with the input, and a file
    /// for the answer. So whatever the solution prints is only a log.
    pub fn into_driver(self) -> Self {
        Self { stdout: Stdout::Log, ..self }
    }

    pub fn path(&self) -> &Path {
        Path::new(&self.path)
    }

    /// What a report calls the log of its runs.
    pub fn log_name(&self) -> &'static str {
        match self.stdout {
            Stdout::Answer => "standard error",
            Stdout::Log => "printed",
        }
    }

    /// Runs it on `input`. Its whole process group, or job on Windows, is gone when this returns.
    pub fn run(&self, input: &[u8], limits: Limits) -> Result<Run> {
        match self.stdout {
            Stdout::Answer => {
                let stdin = tempfile::tempfile().context(NO_TEMPORARY_FILE)?;
                let answer = tempfile::tempfile().context(NO_TEMPORARY_FILE)?;
                self.run_with_files(input, limits, &stdin, &answer)
            }
            Stdout::Log => {
                let stdin = NamedTempFile::new().context(NO_TEMPORARY_FILE)?;
                let answer = NamedTempFile::new().context(NO_TEMPORARY_FILE)?;
                let driver = self.clone().with_args([stdin.path(), answer.path()]);
                driver.run_with_files(input, limits, stdin.as_file(), answer.as_file())
            }
        }
    }

    /// Files, unlike pipes, never make a program wait, so they add nothing to its time.
    fn run_with_files(
        &self,
        input: &[u8],
        limits: Limits,
        mut stdin: &File,
        answer: &File,
    ) -> Result<Run> {
        stdin.write_all(input).context(NO_TEMPORARY_FILE)?;
        stdin.rewind()?;
        let request = Request { limits, stdout: self.stdout };
        let (report, log) = supervisor::run(&request, &self.path, &self.args, stdin, answer)
            .with_context(|| cannot_run(self.path()))?;
        Ok(Run { end: report.end, usage: report.usage, output: read_back(answer)?, log })
    }
}

fn read_back(mut file: &File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(OUTPUT_LIMIT.bytes()).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The error for a program that did not start, with the likely cause.
fn cannot_run(path: &Path) -> String {
    let name = text::printable(&path.to_string_lossy());
    let is_bare_name = path.components().count() == 1;
    if path.is_file() && is_bare_name {
        format!("cannot run `{name}` (for the file in this folder, write `./{name}`)")
    } else if !path.exists() && name.contains(' ') {
        format!("cannot run `{name}` (leave out the quotes around a command)")
    } else {
        format!("cannot run `{name}`")
    }
}
