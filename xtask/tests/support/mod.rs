//! Temporary workspaces, each written as one text, and xtask run inside them.

// Each test file uses its own part of this.
#![allow(dead_code)]

mod project;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fmt, fs};

use tempfile::TempDir;

pub struct Fixture {
    _folder: TempDir,
    root: PathBuf,
}

/// How a command ended. It displays as a transcript, for snapshots.
pub struct Outcome {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Fixture {
    /// A folder with the files in `text`, as for [`Self::add`].
    pub fn new(text: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        // A space in the path keeps every command honest about quoting.
        let root = folder.path().join("work space");
        fs::create_dir(&root).unwrap();
        let fixture = Self { _folder: folder, root };
        fixture.add(text);
        fixture
    }

    /// Makes the files in `text`, where a line `//- PATH` starts each one.
    pub fn add(&self, text: &str) {
        let mut files: Vec<(&str, String)> = Vec::new();
        for line in text.trim_start().split_inclusive('\n') {
            match line.strip_prefix("//- ") {
                Some(path) => files.push((path.trim(), String::new())),
                None => files.last_mut().expect("a `//- PATH` line").1 += line,
            }
        }
        for (path, contents) in files {
            self.write(path, contents);
        }
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        let path = self.root.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.root.join(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
    }

    /// A program set to run in the workspace, which builds into its own `target`.
    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.root);
        command.env("CARGO_TARGET_DIR", "target");
        command.env("CARGO_TERM_COLOR", "never");
        command
    }

    pub fn xtask(&self, args: &[&str]) -> Outcome {
        Outcome::of(self.command(env!("CARGO_BIN_EXE_xtask")).args(args))
    }
}

impl Outcome {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        // These lines appear only when the machine is slow.
        let progress = regex_lite::Regex::new(r"(?m)^[\w-]+: [a-z]+ing\b.*…\n").unwrap();
        Self {
            code: output.status.code(),
            stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
            stderr: progress.replace_all(&String::from_utf8_lossy(&output.stderr), "").into_owned(),
        }
    }

    /// The transcript without what varies by machine: times, path separators, the system's words.
    pub fn steady(&self) -> String {
        let mut text = self.to_string();
        for (varying, steady) in [
            (r" *[\d.]+ ms", " _ ms"),
            (r" *\d+\.\d MiB", " _ MiB"),
            (r": [^:\n]*\(os error \d+\)", ": (os error)"),
            (r"\b\\([\w.-]{2})", "/$1"),
        ] {
            let varying = regex_lite::Regex::new(varying).unwrap();
            text = varying.replace_all(&text, steady).into_owned();
        }
        text
    }

    /// The standard output of a command that must have succeeded.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(self.code, Some(0), "{self}");
        self.stdout
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.stdout)?;
        if !self.stderr.is_empty() {
            write!(f, "--- stderr\n{}", self.stderr)?;
        }
        match self.code {
            Some(code) => write!(f, "--- exit {code}"),
            None => write!(f, "--- killed"),
        }
    }
}
