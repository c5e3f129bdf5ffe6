//! A solution under test.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::oracle::Oracle;
use crate::problem::kit_program::Sample;
use crate::run::program::Program;
use crate::run::rules::{Judged, Rules};
use crate::run::verdict::Verdict;

/// A failure is run again this often, or until the time is up.
const REPEATS: usize = 10;
const REPEAT_TIMEOUT: Duration = Duration::from_secs(3);

pub struct Trial {
    pub solution: Program,
    pub rules: Rules,
}

/// An input, with its right answer if anyone knows it.
pub struct Test {
    pub input: String,
    pub answer: Option<String>,
}

/// A test that the solution fails.
pub struct Failure {
    pub test: Test,
    pub judged: Judged,
}

impl Test {
    pub fn new(input: String, oracle: Option<&Oracle>) -> Result<Self> {
        let answer = oracle.map(|oracle| oracle.answer(&input)).transpose()?;
        Ok(Self { input, answer })
    }

    pub fn sample(&self) -> Option<Sample> {
        Some(Sample { input: self.input.clone(), answer: self.answer.clone()? })
    }
}

impl Trial {
    pub fn attempt(&self, test: Test) -> Result<Option<Failure>> {
        let judged = self.judge(&test)?;
        Ok(judged.verdict.is_failure().then_some(Failure { test, judged }))
    }

    /// What a run that did not fail gets, if its answer came from `oracle`.
    pub fn passing_verdict(&self, oracle: Option<&Oracle>) -> Verdict {
        if oracle.is_some() || self.rules.needs_no_answer() {
            Verdict::Accepted
        } else {
            Verdict::Unchecked
        }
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

    fn judge(&self, test: &Test) -> Result<Judged> {
        let answer = test.answer.as_ref().map(String::as_bytes);
        self.rules.judge(&self.solution, test.input.as_bytes(), answer)
    }
}
