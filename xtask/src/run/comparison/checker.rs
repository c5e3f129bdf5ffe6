//! A program that decides whether an answer is right, called as `checker input actual expected`.

use std::fs;

use anyhow::{bail, Context, Result};

use crate::run::outcome::End;
use crate::run::program::Program;
use crate::run::trusted;
use crate::{files, text};

/// How testlib reports a fault of the checker or of the expected answer.
const TESTLIB_FAIL: i32 = 3;

pub struct Checker {
    /// As a message shows it.
    pub name: String,
    pub program: Program,
}

impl Checker {
    /// What the checker has against `actual`, if anything.
    pub fn complaint(
        &self,
        input: &[u8],
        actual: &[u8],
        expected: &[u8],
    ) -> Result<Option<String>> {
        let Some(complaint) = self.call(input, actual, expected)? else {
            return Ok(None);
        };
        if self.rejects_likewise(input, expected, &complaint) {
            let name = &self.name;
            bail!(
                "the checker {name} failed: it rejects the expected answer too, with {complaint}"
            );
        }
        Ok(Some(complaint))
    }

    /// A script with a bug exits with 1, as one that rejects does. It gives itself away by saying
    /// the same of the expected answer, where there is one.
    fn rejects_likewise(&self, input: &[u8], expected: &[u8], complaint: &str) -> bool {
        if expected.trim_ascii().is_empty() {
            return false;
        }
        match self.call(input, expected, expected) {
            Ok(Some(other)) => wording(&other) == wording(complaint),
            _ => false,
        }
    }

    fn call(&self, input: &[u8], actual: &[u8], expected: &[u8]) -> Result<Option<String>> {
        let folder = files::temporary_folder()?;
        let mut program = self.program.clone();
        for (name, contents) in [("input", input), ("actual", actual), ("expected", expected)] {
            let path = folder.path().join(name);
            fs::write(&path, text::plain(contents)).context("cannot make a temporary file")?;
            program = program.with_args([path]);
        }
        let mut run = program.run(&[], trusted::LIMITS)?;
        // testlib speaks on standard error, and checkers for online-judge-tools on either stream.
        run.log = [run.output.as_slice(), &run.log].concat();
        match run.end {
            End::Success => Ok(None),
            End::ExitCode(code) if code != TESTLIB_FAIL => {
                let complaint = trusted::failure(&run).to_string();
                // The folder differs from call to call, and is gone before anyone reads of it.
                let prefix = folder.path().join("");
                Ok(Some(complaint.replace(&*prefix.to_string_lossy(), "")))
            }
            _ => Err(trusted::failure(&run).context(format!("the checker {} failed", self.name))),
        }
    }
}

/// A message without its numbers, which may be ids and addresses that differ from run to run.
fn wording(message: &str) -> String {
    message.replace(|c: char| c.is_ascii_digit(), "")
}
