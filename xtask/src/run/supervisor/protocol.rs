//! What xtask and a supervisor tell each other.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::run::limits::Limits;
use crate::run::outcome::{End, Usage};
use crate::run::streams::{FileName, Stdout};

#[derive(Serialize, Deserialize)]
pub enum Request {
    Run(Launch),
    Converse(Pair),
}

/// How to start one program.
#[derive(Clone, Serialize, Deserialize)]
pub struct Launch {
    pub program: OsString,
    pub args: Vec<OsString>,
    pub variables: Vec<(OsString, OsString)>,
    pub place: Place,
    pub limits: Limits,
    pub stdout: Stdout,
    pub output_file: Option<FileName>,
}

/// Two programs, of which each reads what the other prints.
#[derive(Serialize, Deserialize)]
pub struct Pair {
    pub solution: Launch,
    pub interactor: Launch,
    /// The interactor's exit code for a solution that it accepts.
    pub accepting_code: i32,
}

/// The temporary folder of a run. It is no `PathBuf`, which JSON takes only if it is Unicode.
#[derive(Clone, Serialize, Deserialize)]
pub struct Place(OsString);

#[derive(Serialize, Deserialize)]
pub struct Report {
    pub end: End,
    pub usage: Usage,
}

#[derive(Serialize, Deserialize)]
pub struct PairReport {
    pub solution: Report,
    /// `None` if the solution failed before the interactor had a verdict.
    pub interactor: Option<Report>,
    /// Whether the interactor ended without reading a word from the solution, or the end of them.
    pub has_heard_nothing: bool,
}

impl Launch {
    pub fn output_path(&self) -> Option<PathBuf> {
        self.output_file.as_ref().map(|name| self.place.work().join(name.as_str()))
    }

    /// How long its answer is so far.
    pub fn output_bytes(&self) -> u64 {
        let paths = self.output_path().into_iter().chain([self.place.stdout()]);
        paths.filter_map(|path| path.metadata().ok()).map(|file| file.len()).sum()
    }
}

impl Place {
    pub fn new(folder: &Path) -> Self {
        Self(folder.into())
    }

    pub fn root(&self) -> &Path {
        Path::new(&self.0)
    }

    /// The program's current folder.
    pub fn work(&self) -> PathBuf {
        self.root().join("work")
    }

    pub fn stdin(&self) -> PathBuf {
        self.root().join("stdin")
    }

    pub fn stdout(&self) -> PathBuf {
        self.root().join("stdout")
    }

    pub fn log(&self) -> PathBuf {
        self.root().join("log")
    }

    pub fn dialogue(&self) -> PathBuf {
        self.root().join("dialogue")
    }
}
