//! What a command did.

use std::fmt;
use std::process::Command;

use regex_lite::Regex;

/// How a command ended. It displays as a transcript, for snapshots.
pub struct Outcome {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        // These lines appear only when the machine is slow.
        let progress = Regex::new(r"(?m)^[\w-]+: [a-z]+ing\b.*…\n").unwrap();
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
            let varying = Regex::new(varying).unwrap();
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
