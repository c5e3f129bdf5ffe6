//! Standard input and output.

use std::io::{self, Write as _};
use std::process::ExitCode;

use super::output::Output;
use crate::{Reader, Result};

/// Gives `solve` the input, and prints its output or else its error.
///
/// This is the whole `main` of a submission: [`run`](crate::run()) with no arguments, and so with
/// no help text to carry along.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     grid_core::submit(|input, output| {
///         writeln!(output, "{}", input.side()?.pow(2));
///         Ok(())
///     })
/// }
/// ```
pub fn submit(solve: impl FnOnce(&mut Reader, &mut Output) -> Result<()>) -> ExitCode {
    let result = Reader::new(io::stdin()).and_then(|mut input| {
        let mut output = Output::new();
        solve(&mut input, &mut output)?;
        input.finish()?;
        output.print()
    });
    exit(result)
}

pub(super) fn exit(result: Result<()>) -> ExitCode {
    let Err(error) = result else {
        return ExitCode::SUCCESS;
    };
    let _ = writeln!(io::stderr(), "error: {error}");
    ExitCode::FAILURE
}
