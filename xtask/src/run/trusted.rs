//! Runs a program that is not on trial. If it fails, that is an error and no verdict.

use std::time::Duration;

use anyhow::{bail, Result};

use crate::run::process::{Program, Run, TimeLimit};
use crate::run::verdict::Verdict;
use crate::text;

/// Far more than any working program should need.
pub const PATIENCE: TimeLimit = TimeLimit(Duration::from_secs(60));

pub fn run(program: &Program, input: &str) -> Result<Run> {
    let run = program.run(input.as_bytes(), PATIENCE)?;
    match Verdict::of_failure(&run) {
        Some(failure) => bail!("{failure}"),
        None => Ok(run),
    }
}

pub fn output(program: &Program, input: &str) -> Result<String> {
    Ok(text::lossless(&run(program, input)?.stdout))
}
