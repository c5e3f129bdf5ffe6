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
    seeds: Rng,
    /// The size of all inputs of the search, if the user has set one.
    pub size: Option<u32>,
    /// Otherwise the size grows with this count of them.
    count: u32,
}

/// One call of the generator.
#[derive(Clone)]
pub struct Call {
    /// As the user would type it.
    pub command: String,
    pub size: u32,
}

impl Generator {
    pub fn build(problem: &Problem, path: &Path, seed: u64, size: Option<u32>) -> Result<Self> {
        let build = || trusted::build(&Source::open(path)?, &problem.target_dir);
        let program = build().context("the generator failed")?;
        Ok(Self { file: files::shown(path), program, seeds: Rng::with_seed(seed), size, count: 0 })
    }

    pub fn generate_next(&mut self) -> Result<(String, Call)> {
        // Slow growth: the smaller the first failure, the better.
        let size = self.size.unwrap_or(1 + self.count.isqrt());
        self.count += 1;
        self.generate(size)
    }

    pub fn start_small_again(&mut self) {
        self.count = 0;
    }

    pub fn generate(&mut self, size: u32) -> Result<(String, Call)> {
        // The seed fits a C `int`, since that is what `atoi` reads.
        let seed = self.seeds.u32(1..1 << 31);
        let command = format!("{} {seed} {size}", self.file);
        let program = self.program.clone().with_args([seed.to_string(), size.to_string()]);
        let run = trusted::run(&program, "")
            .with_context(|| format!("the generator `{command}` failed"))?;
        let input = String::from_utf8(text::plain(&run.output))
            .with_context(|| format!("the generator `{command}` printed no UTF-8"))?;
        Ok((input, Call { command, size }))
    }
}
