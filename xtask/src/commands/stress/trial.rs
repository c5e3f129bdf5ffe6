//! A solution under test.

use std::time::{Duration, Instant};

use anyhow::Result;

use crate::problem::kit_program::Sample;
use crate::run::judge::{Judge, Judged};
use crate::run::program::Program;
use crate::run::verdict::Verdict;

/// A failure is run again this often, or until the time is up.
const REPEATS: usize = 10;
const REPEAT_TIMEOUT: Duration = Duration::from_secs(3);

pub struct Trial {
    pub solution: Program,
    pub judge: Judge,
}

/// An input that the solution gets wrong.
pub struct Failure {
    pub sample: Sample,
    pub judged: Judged,
}

impl Trial {
    pub fn attempt(&self, sample: Sample) -> Result<Option<Failure>> {
        let judged = self.judge(&sample)?;
        if judged.verdict.is_accepted() {
            return Ok(None);
        }
        Ok(Some(Failure { sample, judged }))
    }

    /// A run on the same input that goes another way, if one of a few more does.
    pub fn variation(&self, failure: &Failure) -> Result<Option<Judged>> {
        let first = &failure.judged;
        let start = Instant::now();
        for _ in 0..REPEATS {
            let again = self.judge(&failure.sample)?;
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

    fn judge(&self, sample: &Sample) -> Result<Judged> {
        self.judge.run(&self.solution, sample.input.as_bytes(), sample.answer.as_bytes())
    }
}
