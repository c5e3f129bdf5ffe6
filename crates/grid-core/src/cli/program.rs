//! A solver as people run it: with arguments, files and pictures.

use alloc::{boxed::Box, format};
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::arguments::{Arguments, OPTIONS, USAGE};
use super::gallery::Gallery;
use super::output::Output;
use super::submit::exit;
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
            let mut output = Output::new();
            write!(output, "{}\n\n{usage}\n\n{OPTIONS}", help.trim_end());
            exit(output.print())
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
    let mut output = Output::new();
    output.gallery = Gallery::new(arguments.show.then(colour), arguments.svg);
    let solved = solve(&mut input, &mut output).and_then(|()| input.finish());
    if solved.is_ok() || output.gallery.explains_error {
        output.gallery.finish(&mut output.text)?;
        output.print()?;
    }
    solved
}

fn colour() -> Colour {
    let variable = |name| std::env::var_os(name).unwrap_or_default();
    if io::stdout().is_terminal() && variable("NO_COLOR").is_empty() && variable("TERM") != "dumb" {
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
