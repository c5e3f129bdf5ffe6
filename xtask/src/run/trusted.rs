//! Runs a program that is not on trial. If it fails, that is an error and no verdict.

use std::path::Path;

use anyhow::{anyhow, Result};

use crate::judges::Judge;
use crate::run::limits::{Limits, Mebibytes, Seconds, OUTPUT_LIMIT};
use crate::run::outcome::{End, Run};
use crate::run::program::Program;
use crate::run::source::options::{BuildOptions, Profile};
use crate::run::source::Source;
use crate::run::supervisor;
use crate::text;

/// Far more than any working program should need.
pub const LIMITS: Limits = Limits {
    time: Seconds(60.0),
    memory: Mebibytes(4096.0),
    stack: Some(Mebibytes(512.0)),
    output: OUTPUT_LIMIT,
};

/// The stack of [`LIMITS`], as far as this system can give it.
pub fn stack() -> Option<Mebibytes> {
    Some(Mebibytes(LIMITS.stack?.0.min(supervisor::largest_stack()?.0)))
}

pub fn build(source: &Source, target_dir: &Path) -> Result<Program> {
    let judge = &Judge::USUAL;
    let profile = Profile::Release;
    source.build(&BuildOptions { target_dir, judge, profile, stack: stack(), is_quiet: false })
}

pub fn run(program: &Program, input: &str) -> Result<Run> {
    run_within(program, input, LIMITS)
}

pub fn run_within(program: &Program, input: &str, limits: Limits) -> Result<Run> {
    let run = program.run(input.as_bytes(), limits)?;
    match run.end {
        End::Success => Ok(run),
        _ => Err(failure(&run)),
    }
}

pub fn output(program: &Program, input: &str) -> Result<String> {
    Ok(text::lossless(&run(program, input)?.output))
}

/// How a run ended and what it logged, as an error.
pub fn failure(run: &Run) -> anyhow::Error {
    let mut lines = vec![run.end.to_string()];
    lines.extend(run.log_excerpt());
    anyhow!(lines.join("\n"))
}
