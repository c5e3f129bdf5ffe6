//! The only code that touches arguments, files, streams and exit codes.

#[cfg(feature = "cli")]
mod arguments;
#[cfg(feature = "cli")]
mod gallery;
#[cfg(feature = "cli")]
mod program;

use alloc::string::String;
use core::fmt::{self, Write as _};
use std::io::{self, Write};
use std::process::ExitCode;

#[cfg(feature = "cli")]
use self::program::main;
use crate::{Error, Reader, Result};

/// What a solver prints. It is held back until the whole input has been accepted.
pub struct Output {
    text: String,
    #[cfg(feature = "cli")]
    gallery: gallery::Gallery,
}

impl Output {
    /// Appends text, so that `write!` and `writeln!` work and leave no result to check.
    /// Takes time linear in that text.
    pub fn write_fmt(&mut self, text: fmt::Arguments<'_>) {
        // Writing to a string fails only if a `Display` does, and what it wrote until then stays.
        let _ = self.text.write_fmt(text);
    }

    /// Appends `text` so many `times`, as fast as memory is copied.
    pub fn repeat(&mut self, text: &str, times: usize) {
        let block = text.repeat(times.min(1024));
        (0..times / 1024).for_each(|_| self.text += &block);
        self.text += &block[..times % 1024 * text.len()];
    }
}

/// The whole of a solver's `main`: gives `solve` the input, and prints its output or its error.
///
/// After `solve`, the input must be at its end. Bad input gives one message on standard error,
/// nothing on standard output, and exit code 1. With the feature `cli`, the program takes a file,
/// `--show`, `--svg FILE`, and `--help`, which prints `help`; a wrong flag gives exit code 2.
/// Without it, as in a submission, it reads standard input and ignores its arguments.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     grid_core::run("Prints the area of a square.", |input, output| {
///         writeln!(output, "{}", input.side()?.pow(2));
///         Ok(())
///     })
/// }
/// ```
pub fn run(help: &str, solve: impl FnOnce(&mut Reader, &mut Output) -> Result<()>) -> ExitCode {
    main(help, solve)
}

#[cfg(not(feature = "cli"))]
fn main(_help: &str, solve: impl FnOnce(&mut Reader, &mut Output) -> Result<()>) -> ExitCode {
    let text = String::new();
    let mut output = Output { text };
    let solved = Reader::new(io::stdin()).and_then(|mut input| {
        solve(&mut input, &mut output)?;
        input.finish()
    });
    exit(solved.and_then(|()| print(&output.text)))
}

fn print(text: &str) -> Result<()> {
    let mut stdout = io::stdout();
    match (stdout.write_all(text.as_bytes())).and_then(|()| stdout.flush()) {
        // A reader that has seen enough, such as `head`, is no fault.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error::new(None, format_args!("cannot print: {error}")))
        }
        _ => Ok(()),
    }
}

fn exit(result: Result<()>) -> ExitCode {
    let Err(error) = result else {
        return ExitCode::SUCCESS;
    };
    let _ = writeln!(io::stderr(), "error: {error}");
    ExitCode::FAILURE
}
