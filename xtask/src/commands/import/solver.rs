//! The problem's own solver, asked about many inputs.

use std::collections::HashMap;

use anyhow::{Context, Result};

use crate::run::program::Program;
use crate::run::trusted;

pub struct Solver {
    program: Program,
    /// By input.
    answers: HashMap<String, String>,
}

impl Solver {
    pub fn new(program: Program) -> Self {
        Self { program, answers: HashMap::new() }
    }

    pub fn answer(&mut self, input: &str) -> Result<String> {
        if let Some(answer) = self.answers.get(input) {
            return Ok(answer.clone());
        }
        let answer =
            trusted::output(&self.program, input).context("the problem's own solver failed")?;
        self.answers.insert(input.to_owned(), answer.clone());
        Ok(answer)
    }
}
