//! A solution under test.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::generator::Call;
use super::oracle::{answer_in, Oracle};
use crate::commands::solution::Solution;
use crate::problem::case::Case;
use crate::problem::Problem;
use crate::run::program::Program;
use crate::run::rules::{Judged, Rules};
use crate::run::verdict::Verdict;

/// A failure is run again this often, or until the time is up.
const REPEATS: usize = 10;
const REPEAT_TIMEOUT: Duration = Duration::from_secs(3);

pub struct Trial<'a> {
    pub problem: &'a Problem,
    pub solution: Solution,
    pub program: Program,
    pub rules: Rules,
    pub cases: Vec<Case>,
}

/// An input, with its right answer if anyone knows it.
#[derive(Clone)]
pub struct Test {
    pub input: String,
    pub answer: Option<String>,
    /// If the user's generator printed this very input.
    pub call: Option<Call>,
    /// Whether it is too large for whoever gives the answers, which a checker may need too.
    pub is_for_limits: bool,
}

/// A test that the solution fails.
pub struct Failure {
    /// Which input of the search it was, before it was shrunk.
    pub label: String,
    pub test: Test,
    pub judged: Judged,
}

impl Test {
    pub fn new(input: String, answer: Option<String>) -> Self {
        Self { input, answer, call: None, is_for_limits: false }
    }

    pub fn for_limits(input: String) -> Self {
        Self { is_for_limits: true, ..Self::new(input, None) }
    }

    pub fn answered_by(oracle: Option<&Oracle>, input: String) -> Result<Self> {
        let run = oracle.map(|oracle| oracle.run(&input)).transpose()?;
        Ok(Self::new(input, run.as_ref().map(answer_in)))
    }
}

impl Trial<'_> {
    pub fn judge(&self, test: &Test) -> Result<Judged> {
        let answer = test.answer.as_ref().map(String::as_bytes);
        let rules = if test.is_for_limits { &self.rules.without_checker() } else { &self.rules };
        rules.judge(&self.program, test.input.as_bytes(), answer)
    }

    /// A run on the same input that goes another way, if one of a few more does.
    pub fn variation(&self, failure: &Failure) -> Result<Option<Judged>> {
        let first = &failure.judged;
        let start = Instant::now();
        for _ in 0..REPEATS {
            let again = self.judge(&failure.test)?;
            // A run that was stopped has printed as much as it had time for.
            let is_whole = matches!(again.verdict, Verdict::WrongAnswer(_));
            let has_other_output = is_whole && again.run.output != first.run.output;
            if again.verdict.code() != first.verdict.code() || has_other_output {
                return Ok(Some(again));
            }
            if start.elapsed() > REPEAT_TIMEOUT {
                break;
            }
        }
        Ok(None)
    }
}
