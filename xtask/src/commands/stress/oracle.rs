//! Who says what the right answer is.

use std::cell::Cell;
use std::path::Path;

use anyhow::{ensure, Context, Result};
use judge_kit::protocol::END;

use crate::commands::solution;
use crate::problem::kit_program::KitProgram;
use crate::problem::Problem;
use crate::run::outcome::Run;
use crate::run::program::Program;
use crate::run::source::{BuildOptions, Profile};
use crate::run::streams::{Files, Streams};
use crate::run::trusted;
use crate::{files, text};

#[derive(PartialEq)]
pub enum Role {
    Kit,
    Reference,
    /// For inputs that may be too large for the other two.
    Solver,
}

pub struct Oracle {
    pub role: Role,
    /// Its role and its file, for a message.
    pub name: String,
    pub program: Program,
    has_printed: Cell<bool>,
}

impl Oracle {
    fn new(role: Role, name: String, program: Program) -> Self {
        Self { role, name, program, has_printed: Cell::new(false) }
    }

    pub fn of_kit(problem: &Problem, kit: &KitProgram) -> Self {
        let file = problem.kit.as_ref().map(|kit| files::shown(kit.source())).unwrap_or_default();
        Self::new(Role::Kit, format!("the kit {file}"), kit.reference())
    }

    pub fn of_file(problem: &Problem, path: &Path, files: &Files) -> Result<Self> {
        let build = || trusted::build(&solution::open_source(problem, path)?, &problem.target_dir);
        let program = build().context("the reference failed")?;
        let name = format!("the reference {}", files::shown(path));
        Ok(Self::new(Role::Reference, name, program.with_streams(Streams::either(files.clone()))))
    }

    pub fn of_solver(problem: &Problem) -> Result<Self> {
        let solver = problem.require_solver()?;
        let program = solver.build_submission(&BuildOptions {
            target_dir: &problem.target_dir,
            judge: problem.settings.judge(),
            profile: Profile::Release,
            stack: None,
        })?;
        let name = format!("the solver {}", files::shown(solver.source()));
        let streams = Streams::either(problem.settings.files());
        Ok(Self::new(Role::Solver, name, program.with_streams(streams)))
    }

    pub fn answer(&self, input: &str) -> Result<String> {
        Ok(self.answer_in(&self.run(input)?))
    }

    pub fn run(&self, input: &str) -> Result<Run> {
        trusted::run(&self.program, input).with_context(|| {
            let start = text::excerpt(input.trim_end());
            format!("{} failed on the input `{start}`", self.name)
        })
    }

    /// What it printed in a run, without the mark that ends a kit's reply.
    pub fn answer_in(&self, run: &Run) -> String {
        let answer = text::readable(&run.output).trim_end_matches(END).to_owned();
        if !answer.trim().is_empty() {
            self.has_printed.set(true);
        }
        answer
    }

    /// One answer may rightly be empty, but a reference with no other checks nothing.
    pub fn ensure_has_printed(&self) -> Result<()> {
        ensure!(
            self.role != Role::Reference || self.has_printed.get(),
            "{} prints nothing",
            self.name
        );
        Ok(())
    }
}
