//! The user's own generator, called as `gen SEED SIZE`.

use std::path::Path;

use anyhow::{Context, Result};
use fastrand::Rng;

use crate::problem::Problem;
use crate::run::program::Program;
use crate::run::source::Source;
use crate::run::trusted;
use crate::{files, text};

pub struct Generator {
    file: String,
    program: Program,
}

/// The arguments of one call.
#[derive(Clone, Copy)]
pub struct Call {
    seed: u32,
    pub size: u32,
}

impl Call {
    /// The seed fits a C `int`, since that is what `atoi` reads.
    pub fn new(rng: &mut Rng, size: u32) -> Self {
        Self { seed: rng.u32(1..1 << 31), size }
    }
}

impl Generator {
    pub fn build(problem: &Problem, path: &Path) -> Result<Self> {
        let build = || trusted::build(&Source::open(path)?, &problem.target_dir);
        Ok(Self { file: files::shown(path), program: build().context("the generator failed")? })
    }

    pub fn generate(&self, call: Call) -> Result<String> {
        let program = self.program.clone().with_args([call.seed, call.size].map(|n| n.to_string()));
        let run = trusted::run(&program, "")
            .with_context(|| format!("the generator `{}` failed", self.command(call)))?;
        let input = String::from_utf8(text::plain(&run.output));
        input.with_context(|| format!("the generator `{}` printed no UTF-8", self.command(call)))
    }

    /// The call as a message shows it.
    pub fn command(&self, call: Call) -> String {
        format!("{} {} {}", self.file, call.seed, call.size)
    }
}
