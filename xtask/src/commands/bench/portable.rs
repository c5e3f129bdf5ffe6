//! What can be measured of a run with no help from the system.

use std::time::Duration;

use anyhow::Result;

use crate::run::process::Program;
use crate::run::trusted;

pub const CLOCK: &str = "wall time";

pub fn time(program: &Program, input: &str) -> Result<Duration> {
    Ok(trusted::run(program, input)?.time)
}

pub fn peak_bytes(_: &Program, _: &str) -> Result<Option<u64>> {
    Ok(None)
}
