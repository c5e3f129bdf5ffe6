use std::io;
use std::process::ExitCode;

use super::output::Output;
use crate::{Error, Reader, Result};

/// The whole of a solver's `main`: [`submit`], with a command line under the feature `cli`.
///
/// The program then takes a file, `--show`, `--svg FILE`, and `--help`, which prints `help`.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     grid_core::run("Prints the area of a square.", |input, output| {
///         writeln!(output, "{}", input.int::<u64>()?.pow(2));
///         Ok(())
///     })
/// }
/// ```
pub fn run(_help: &str, solve: impl FnOnce(&mut Reader, &mut Output) -> Result<()>) -> ExitCode {
    #[cfg(feature = "cli")]
    let solve = super::Cli::new(_help).around(solve);
    submit(solve)
}

/// Gives `solve` standard input, and prints its output.
///
/// It need not read all the input. If it fails, one line goes to standard error in place of what it
/// has not flushed, and the exit code is 1.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     grid_core::submit(|input, output| {
///         writeln!(output, "{}", input.int::<u64>()?.pow(2));
///         Ok(())
///     })
/// }
/// ```
pub fn submit(solve: impl FnOnce(&mut Reader, &mut Output) -> Result<()>) -> ExitCode {
    let mut output = Output::default();
    let solved = Reader::new(io::stdin()).and_then(|mut input| solve(&mut input, &mut output));
    if let Err(Error(cause)) = solved.and_then(|()| output.flush()) {
        eprintln!("error: {cause}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
