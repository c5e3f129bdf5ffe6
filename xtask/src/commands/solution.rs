//! The arguments that name a solution to be tested.

use std::ffi::OsString;
use std::time::Duration;

use anyhow::{Context, Result};

use crate::problem::settings::Settings;
use crate::problem::testdata::Case;
use crate::problem::Problem;
use crate::run::process::{Program, TimeLimit};
use crate::run::verdict::Verdict;

#[derive(clap::Args)]
pub struct Solution {
    /// Seconds allowed for each run [default: the problem's own]
    #[arg(long, value_name = "SECONDS")]
    time_limit: Option<TimeLimit>,
    /// Your solution, run as given, with no shell [default: the problem's solver]
    #[arg(last = true)]
    command: Vec<OsString>,
}

impl Solution {
    pub fn program(&self, problem: &Problem) -> Result<Program> {
        match Program::from_words(&self.command) {
            Some(program) => Ok(program),
            None => problem.require_solver()?.build(),
        }
    }

    pub fn settings(&self, problem: &Problem) -> Settings {
        Settings {
            time_limit: self.time_limit.unwrap_or(problem.settings.time_limit),
            ..problem.settings
        }
    }
}

/// Runs `program` on the input, as plain text however it was saved, as a judge would give it.
pub fn judge_case(
    case: &Case,
    program: &Program,
    settings: Settings,
) -> Result<(Verdict, Duration)> {
    let input = case.input()?;
    let expected = case.answer()?.with_context(|| format!("{} has no .out", case.name))?;
    let run = program.run(&input, settings.time_limit)?;
    Ok((Verdict::of(&run, &expected, settings.spacing), run.time))
}
