//! A solver as people run it: with arguments, files and pictures.

use alloc::{boxed::Box, format};
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::arguments::{Arguments, OPTIONS, USAGE};
use super::gallery::Gallery;
use super::output::Output;
use crate::draw::Colour;
use crate::{Error, Reader, Result};

pub(super) fn main(
    help: &str,
    solve: impl FnOnce(&mut Reader, &mut Output) -> Result<()>,
) -> ExitCode {
    let mut words = std::env::args_os();
    let program = PathBuf::from(words.next().unwrap_or_default());
    let program = program.file_stem().unwrap_or_default().to_string_lossy();
    let usage = format!("Usage: {program} {USAGE}");
    match Arguments::parse(words) {
        Ok(Arguments { help: true, .. }) => {
            exit(print(&format!("{}\n\n{usage}\n\n{OPTIONS}", help.trim_end())))
        }
        Ok(arguments) => exit(answer(arguments, solve)),
        Err(fault) => {
            let _ = writeln!(io::stderr(), "error: {fault}\n{usage}");
            ExitCode::from(2)
        }
    }
}

fn answer(
    arguments: Arguments,
    solve: impl FnOnce(&mut Reader, &mut Output) -> Result<()>,
) -> Result<()> {
    let mut input = Reader::new(open(arguments.input.as_deref())?)?;
    let mut output = Output::default();
    output.gallery = Gallery::new(arguments.show.then(colour), arguments.svg);
    let solved = solve(&mut input, &mut output).and_then(|()| input.finish());
    if solved.is_ok() || output.gallery.explains_error {
        output.gallery.finish(&mut output.text)?;
        print(&output.text)?;
    }
    solved
}

fn print(text: &str) -> Result<()> {
    let mut stdout = io::stdout();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        // A reader that has seen enough, such as `head`, is no fault.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error(format!("cannot print: {error}")))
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

fn colour() -> Colour {
    let variable = |name| std::env::var_os(name).unwrap_or_default();
    let is_wanted = variable("NO_COLOR").is_empty() && variable("TERM") != "dumb";
    if is_wanted && io::stdout().is_terminal() {
        Colour::On
    } else {
        Colour::Off
    }
}

fn open(path: Option<&Path>) -> Result<Box<dyn Read>> {
    let Some(path) = path else {
        if io::stdin().is_terminal() {
            let keys = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            let _ = writeln!(io::stderr(), "Paste the input, then press {keys} on a new line.");
        }
        return Ok(Box::new(io::stdin()));
    };
    let cannot_read = |cause| Error(format!("cannot read {}: {cause}", path.display()));
    if path.is_dir() {
        return Err(cannot_read(io::Error::other("it is a folder")));
    }
    Ok(Box::new(File::open(path).map_err(cannot_read)?))
}
