//! Who says what the right answer is.

use std::path::Path;

use anyhow::{Context, Result};
use judge_kit::protocol::END;

use crate::commands::solution;
use crate::problem::kit_program::{KitProgram, Sample};
use crate::problem::Problem;
use crate::run::outcome::Run;
use crate::run::program::Program;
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
}

impl Oracle {
    pub fn of_kit(problem: &Problem, kit: &KitProgram) -> Self {
        let file = problem.kit.as_ref().map(|kit| files::shown(kit.source())).unwrap_or_default();
        Self { role: Role::Kit, name: format!("the kit {file}"), program: kit.reference() }
    }

    pub fn of_file(problem: &Problem, path: &Path) -> Result<Self> {
        let source = solution::open_source(problem, path).context("the reference failed")?;
        let program =
            trusted::build(&source, &problem.target_dir).context("the reference failed")?;
        let name = format!("the reference {}", files::shown(path));
        Ok(Self { role: Role::Reference, name, program })
    }

    pub fn of_solver(problem: &Problem) -> Result<Self> {
        let solver = problem.require_solver()?;
        let name = format!("the solver {}", files::shown(solver.source()));
        Ok(Self { role: Role::Solver, name, program: solver.build()? })
    }

    pub fn answer(&self, input: String) -> Result<Sample> {
        let run = self.run(&input)?;
        Ok(Sample { input, answer: Self::answer_of(&run) })
    }

    pub fn run(&self, input: &str) -> Result<Run> {
        trusted::run(&self.program, input).with_context(|| {
            let start = text::excerpt(input.trim_end());
            format!("{} failed on the input `{start}`", self.name)
        })
    }

    /// What an oracle printed, without the mark that ends a kit's reply.
    pub fn answer_of(run: &Run) -> String {
        text::readable(&run.output).trim_end_matches(END).to_owned()
    }
}
