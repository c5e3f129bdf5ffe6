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

    /// The verdicts that it printed, in order.
    pub fn verdicts(&self) -> Vec<&str> {
        let codes = ["AC", "WA", "RE", "TLE", "MLE", "OLE", "CE", "--"];
        let first_words = self.stdout.lines().filter_map(|line| line.split(' ').next());
        first_words.filter(|word| codes.contains(word)).collect()
    }

    /// Asserts exit code 0 and exactly these verdicts.
    #[track_caller]
    pub fn passes(&self, verdicts: &[&str]) -> &Self {
        assert_eq!((self.code, &*self.verdicts()), (Some(0), verdicts), "{self}");
        self
    }

    /// Asserts exit code 1 and exactly these verdicts.
    #[track_caller]
    pub fn fails(&self, verdicts: &[&str]) -> &Self {
        assert_eq!((self.code, &*self.verdicts()), (Some(1), verdicts), "{self}");
        self
    }

    /// Asserts an error with this cause, and no verdict.
    #[track_caller]
    pub fn refuses(&self, cause: &str) -> &Self {
        let (_, error) = self.stderr.split_once("error: ").unwrap_or_else(|| panic!("{self}"));
        assert!(error.replace('\\', "/").contains(cause), "no `{cause}` in:\n{self}");
        self.fails(&[])
    }

    /// Asserts a phrase in the steady transcript.
    #[track_caller]
    pub fn says(&self, phrase: &str) -> &Self {
        let printed = self.steady();
        assert!(printed.contains(phrase), "no `{phrase}` in:\n{printed}");
        self
    }

    #[track_caller]
    pub fn never_says(&self, phrase: &str) -> &Self {
        let printed = self.steady();
        assert!(!printed.contains(phrase), "`{phrase}` in:\n{printed}");
        self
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
