//! The arguments that name a solution to be tested.

use std::ffi::OsString;

use anyhow::Result;

use crate::problem::workspace::{Problem, Settings};
use crate::run::process::{Program, TimeLimit};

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
            None => problem.build(problem.binary()?),
        }
    }

    pub fn settings(&self, problem: &Problem) -> Settings {
        Settings {
            time_limit: self.time_limit.unwrap_or(problem.settings.time_limit),
            ..problem.settings
        }
    }
}
