//! Who says what the right answer is.

use std::path::Path;

use anyhow::{Context, Result};
use judge_kit::protocol::END;

use crate::commands::solution;
use crate::problem::cargo::CargoTarget;
use crate::problem::kit_program::KitProgram;
use crate::problem::Problem;
use crate::run::limits::{Limits, Seconds};
use crate::run::outcome::Run;
use crate::run::program::Program;
use crate::run::source::options::{BuildOptions, Profile};
use crate::run::streams::Streams;
use crate::run::trusted;
use crate::run::verdict::Verdict;
use crate::{files, text};

/// What a brute force gets for an input that it may not be made for.
pub const QUICK: Limits = Limits { time: Seconds(3.0), ..trusted::LIMITS };

pub struct Oracle {
    /// Its role and its file, for a message.
    pub name: String,
    pub program: Program,
    pub is_kit: bool,
}

impl Oracle {
    pub fn of_kit(kit: &CargoTarget) -> Result<Self> {
        let name = format!("the kit {}", files::shown(kit.source()));
        Ok(Self { name, program: KitProgram::build_silently(kit)?.reference(), is_kit: true })
    }

    pub fn of_file(problem: &Problem, path: &Path) -> Result<Self> {
        let build = || trusted::build(&solution::open_source(problem, path)?, &problem.target_dir);
        let program = build().context("the reference failed")?;
        Ok(Self::of_solution(problem, format!("the reference {}", files::shown(path)), program))
    }

    /// For inputs that are too large for a brute force.
    pub fn of_solver(problem: &Problem) -> Result<Self> {
        let solver = problem.require_solver()?;
        let options = BuildOptions {
            is_quiet: true,
            ..problem.build_options(Profile::Release, trusted::stack())
        };
        let name = format!("the solver {}", files::shown(solver.source()));
        Ok(Self::of_solution(problem, name, solver.build_submission(&options)?))
    }

    fn of_solution(problem: &Problem, name: String, program: Program) -> Self {
        let program = program.with_streams(Streams::either(problem.settings.files()));
        Self { name, program, is_kit: false }
    }

    pub fn run(&self, input: &str) -> Result<Run> {
        trusted::run(&self.program, input).with_context(|| self.failed_on(input))
    }

    /// For an input that may be too large for it, in which case there is no answer.
    pub fn answer_if_quick(&self, input: &str) -> Result<Option<String>> {
        let run = self.program.run(input.as_bytes(), QUICK)?;
        match Verdict::of_failure(&run.end) {
            None => Ok(Some(answer_in(&run))),
            Some(Verdict::LimitExceeded(_)) => Ok(None),
            Some(_) => Err(trusted::failure(&run).context(self.failed_on(input))),
        }
    }

    fn failed_on(&self, input: &str) -> String {
        format!("{} failed on the input `{}`", self.name, text::excerpt(input.trim_end()))
    }
}

/// What an oracle printed, without the mark that ends a kit's reply.
pub fn answer_in(run: &Run) -> String {
    text::readable(&run.output).trim_end_matches(END).to_owned()
}
