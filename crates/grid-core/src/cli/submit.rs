use std::eprintln;
use std::io::{self, Write as _};
use std::process::ExitCode;

use super::output::Output;
use crate::{Error, Reader, Result};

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
    let mut output = Output::default();
    let solved = Reader::new(io::stdin()).and_then(|mut input| {
        solve(&mut input, &mut output)?;
        input.finish()
    });
    if let Err(Error(cause)) = solved {
        eprintln!("error: {cause}");
        return ExitCode::FAILURE;
    }
    match io::stdout().write_all(output.text.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => ExitCode::FAILURE,
        _ => ExitCode::SUCCESS,
    }
}
