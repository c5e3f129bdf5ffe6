use std::process::ExitCode;

use grid_core::{Output, Reader, Result};

fn main() -> ExitCode {
    #[cfg(feature = "cli")]
    return grid_core::run("Solves PROBLEM.", solve);
    #[cfg(not(feature = "cli"))]
    grid_core::submit(solve)
}

fn solve(_input: &mut Reader, _output: &mut Output) -> Result<()> {
    Ok(())
}
