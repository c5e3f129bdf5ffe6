use std::process::ExitCode;

use grid_core::{Output, Reader, Result};

fn main() -> ExitCode {
    // FILES
    grid_core::run("Solves PROBLEM.", solve)
}

fn solve(_input: &mut Reader, _output: &mut Output) -> Result<()> {
    Ok(())
}
