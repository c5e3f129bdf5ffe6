//! One run of a solution, from its input to its verdict.

use std::fmt;

use anyhow::Result;

use crate::run::comparison::Comparison;
use crate::run::limits::Limits;
use crate::run::outcome::Run;
use crate::run::program::Program;
use crate::run::verdict::Verdict;

/// The rules that a solution is held to.
pub struct Judge {
    pub limits: Limits,
    pub comparison: Comparison,
}

/// A run with its verdict. It displays as the reason and an excerpt of the log.
pub struct Judged {
    pub run: Run,
    pub verdict: Verdict,
}

impl Judge {
    pub fn run(&self, program: &Program, input: &[u8], expected: &[u8]) -> Result<Judged> {
        let run = program.run(input, self.limits)?;
        if let Some(verdict) = Verdict::of_failure(&run.end) {
            return Ok(Judged { run, verdict });
        }
        let mismatch = self.comparison.mismatch(input, &run.output, expected)?;
        let verdict = mismatch.map_or(Verdict::Accepted, Verdict::WrongAnswer);
        Ok(Judged { run, verdict })
    }
}

impl fmt::Display for Judged {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.verdict)?;
        for line in self.run.log_excerpt() {
            write!(f, "\n{line}")?;
        }
        Ok(())
    }
}
