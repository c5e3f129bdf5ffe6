use std::process::ExitCode;

use super::output::Output;
use crate::{Reader, Result};

/// The whole of a solver's `main`: gives `solve` the input, and prints its output or its error.
///
/// After `solve`, the input must be at its end. Bad input gives one message on standard error,
/// nothing on standard output, and exit code 1. With the feature `cli`, the program takes a file,
/// `--show`, `--svg FILE`, and `--help`, which prints `help`; a wrong flag gives exit code 2.
/// Without it, this is [`submit`](crate::submit()).
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     grid_core::run("Prints the area of a square.", |input, output| {
///         writeln!(output, "{}", input.side()?.pow(2));
///         Ok(())
///     })
/// }
/// ```
#[cfg_attr(not(feature = "cli"), allow(unused_variables))]
pub fn run(help: &str, solve: impl FnOnce(&mut Reader, &mut Output) -> Result<()>) -> ExitCode {
    #[cfg(feature = "cli")]
    return super::program::main(help, solve);
    #[cfg(not(feature = "cli"))]
    super::submit::submit(solve)
}
