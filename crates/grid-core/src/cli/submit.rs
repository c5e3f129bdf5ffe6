use std::fs::File;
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

/// `solve` for a judge that has a file in place of standard input, standard output or both.
///
/// ```no_run
/// # fn solve(_: &mut grid_core::Reader, _: &mut grid_core::Output) -> grid_core::Result<()> { Ok(()) }
/// fn main() -> std::process::ExitCode {
///     #[cfg(not(feature = "cli"))]
///     let solve = grid_core::with_files(Some("milk.in"), Some("milk.out"), solve);
///     grid_core::run("Mixes milk.", solve)
/// }
/// ```
pub fn with_files<'a>(
    input_file: Option<&'a str>,
    output_file: Option<&'a str>,
    solve: impl FnOnce(&mut Reader, &mut Output) -> Result<()> + 'a,
) -> impl FnOnce(&mut Reader, &mut Output) -> Result<()> + 'a {
    move |input, output| {
        if let Some(name) = input_file {
            let cannot_read = |cause| Error(format!("cannot read {name}: {cause}"));
            *input = Reader::new(File::open(name).map_err(cannot_read)?)?;
        }
        output.file = output_file.map(File::create).transpose()?;
        solve(input, output)
    }
}
