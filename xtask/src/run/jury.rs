//! The problem setter's programs, which decide whether a solution is right: checkers and
//! interactors, by the convention of testlib or of Kattis.

use std::fs;

use anyhow::{bail, Context, Result};

use crate::run::limits::Limits;
use crate::run::outcome::{End, Run};
use crate::run::program::{read_output, Program, Stage};
use crate::run::supervisor::{self, Pair};
use crate::run::trusted;
use crate::run::validator_flags::ValidatorFlags;
use crate::text;

/// How testlib reports a fault of its own or of the expected answer.
const TESTLIB_FAIL: i32 = 3;
/// How testlib's message starts for a partial score, whose exit code is the score.
const TESTLIB_PARTIAL: &str = "partially correct";
/// What runtimes print of an error that a program did not catch.
const UNCAUGHT: [&str; 7] = [
    "Traceback (most recent call last)",
    "Exception in thread",
    "panicked at",
    "goroutine ",
    "Unhandled Exception",
    "Unhandled exception",
    "Node.js v",
];
/// Those errors that no solution can be the cause of.
const OWN_BUGS: [&str; 4] = ["NameError", "ImportError", "ModuleNotFoundError", "ReferenceError"];
const KATTIS_ACCEPTED: i32 = 42;
const KATTIS_REJECTED: i32 = 43;

const INPUT: &str = "input";
const ACTUAL: &str = "actual";
const EXPECTED: &str = "expected";
const FEEDBACK: &str = "feedback/";

#[derive(Clone)]
pub struct Jury {
    /// Its role and its file, as a message shows them.
    pub name: String,
    pub program: Program,
    pub convention: Convention,
    /// Only for the convention of Kattis.
    pub flags: ValidatorFlags,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Convention {
    /// `PROGRAM input actual expected`, which online-judge-tools has too.
    Testlib,
    /// `PROGRAM input expected feedback/ FLAGS`, with the solution's output on standard input.
    Kattis,
}

/// A solution's run against an interactor.
pub struct Conversation {
    /// Its output is what the interactor wrote for a checker.
    pub run: Run,
    pub dialogue: Vec<u8>,
    /// What the interactor has against the solution, if anything.
    pub complaint: Option<String>,
}

impl Jury {
    /// What it has, as a checker, against `actual`.
    pub fn check(&self, input: &[u8], actual: &[u8], expected: &[u8]) -> Result<Option<String>> {
        let Some(complaint) = self.call(input, actual, expected)? else {
            return Ok(None);
        };
        if self.has_crashed(input, expected, &complaint) {
            bail!("the {} failed, with {complaint}", self.name);
        }
        Ok(Some(complaint))
    }

    /// Lets it talk, as an interactor, with a solution.
    pub fn converse(
        &self,
        solution: &Program,
        limits: Limits,
        input: &[u8],
        expected: Option<&[u8]>,
    ) -> Result<Conversation> {
        let own = self.stage(input, &[], expected)?;
        let solution = solution.stage(&[], limits)?;
        let accepting_code = match self.convention {
            Convention::Testlib => 0,
            Convention::Kattis => KATTIS_ACCEPTED,
        };
        let interactor = own.launch.clone();
        let pair = Pair { solution: solution.launch.clone(), interactor, accepting_code };
        let reports = supervisor::converse(pair)?;
        let complaint = match reports.interactor {
            Some(report) => self.complaint(&own, own.collect(report)?)?,
            None => None,
        };
        if let Some(complaint) = complaint.as_ref().filter(|_| reports.has_heard_nothing) {
            bail!("the {} failed before it heard from the solution, with {complaint}", self.name);
        }
        let mut run = solution.collect(reports.solution)?;
        run.output = read_output(&own.file(ACTUAL))?;
        let dialogue = read_output(&solution.launch.place.dialogue())?;
        Ok(Conversation { run, dialogue, complaint })
    }

    /// A script with a bug exits as one that rejects does, and so does one that trips over a
    /// malformed output or asserts. Only the first trips over the expected answer in the same way.
    fn has_crashed(&self, input: &[u8], expected: &[u8], complaint: &str) -> bool {
        let is_uncaught = UNCAUGHT.iter().any(|mark| complaint.contains(mark));
        if !is_uncaught || complaint.to_lowercase().contains("assertion") {
            return false;
        }
        // It may have tripped over the lack of an answer.
        if expected.is_empty() {
            return true;
        }
        match self.call(input, expected, expected) {
            Ok(Some(other)) => wording(&other) == wording(complaint),
            _ => false,
        }
    }

    fn call(&self, input: &[u8], actual: &[u8], expected: &[u8]) -> Result<Option<String>> {
        let stage = self.stage(input, actual, Some(expected))?;
        self.complaint(&stage, stage.run()?)
    }

    fn stage(&self, input: &[u8], actual: &[u8], expected: Option<&[u8]>) -> Result<Stage<'_>> {
        let mut stage = self.program.stage(actual, trusted::LIMITS)?;
        stage.add_file(INPUT, input)?;
        stage.add_file(EXPECTED, expected.unwrap_or_default())?;
        let args = &mut stage.launch.args;
        match self.convention {
            Convention::Testlib => {
                args.extend([INPUT, ACTUAL].map(Into::into));
                args.extend(expected.map(|_| EXPECTED.into()));
                stage.add_file(ACTUAL, actual)?;
            }
            Convention::Kattis => {
                args.extend([INPUT, EXPECTED, FEEDBACK].map(Into::into));
                args.extend(self.flags.words.iter().map(Into::into));
                fs::create_dir(stage.file(FEEDBACK)).context("cannot make a temporary folder")?;
            }
        }
        Ok(stage)
    }

    /// Reads its verdict. If it has failed, that is an error.
    fn complaint(&self, stage: &Stage, mut run: Run) -> Result<Option<String>> {
        // testlib speaks on standard error, and checkers for online-judge-tools on either stream.
        let feedback = read_output(&stage.file(FEEDBACK).join("judgemessage.txt"))?;
        run.log = [feedback, run.output.clone(), run.log].join(&b'\n');
        let log = text::lossless(&run.log);
        let is_partial = log.lines().any(|line| line.starts_with(TESTLIB_PARTIAL));
        let has_bug = log.lines().any(|line| OWN_BUGS.iter().any(|bug| line.starts_with(bug)));
        let is_accepted = match (self.convention, &run.end) {
            (Convention::Testlib, End::Success | End::ExitCode(_)) if is_partial => false,
            (Convention::Testlib, End::Success) => true,
            (Convention::Testlib, End::ExitCode(code)) if *code != TESTLIB_FAIL && !has_bug => {
                false
            }
            (Convention::Kattis, End::ExitCode(KATTIS_ACCEPTED)) => true,
            (Convention::Kattis, End::ExitCode(KATTIS_REJECTED)) => false,
            _ => return Err(trusted::failure(&run).context(format!("the {} failed", self.name))),
        };
        Ok((!is_accepted).then(|| trusted::failure(&run).to_string()))
    }
}

/// A message without its numbers, which may be ids and addresses that differ from run to run.
fn wording(message: &str) -> String {
    message.replace(|c: char| c.is_ascii_digit(), "")
}
