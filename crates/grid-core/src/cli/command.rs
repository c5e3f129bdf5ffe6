//! A solver as people run it: with arguments, files and pictures.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use super::arguments::{Arguments, OPTIONS, USAGE};
use super::gallery::Gallery;
use super::output::Output;
use crate::draw::Colour;
use crate::{Error, Reader, Result};

/// A command line for a solver: a file to read, `--help`, `--show` and `--svg FILE`.
///
/// ```no_run
/// use grid_core::{Cli, Output, Picture, Reader, Result};
///
/// fn main() -> std::process::ExitCode {
///     #[cfg(feature = "cli")]
///     let solve = Cli::new("Counts the rows of a grid.").drawing(draw).around(solve);
///     grid_core::submit(solve)
/// }
///
/// fn solve(input: &mut Reader, output: &mut Output) -> Result<()> {
///     writeln!(output, "{}", input.char_rows()?.height());
///     Ok(())
/// }
///
/// fn draw(input: &mut Reader, output: &mut Output) -> Result<()> {
///     output.draw(&Picture::new(&input.char_rows()?, |cell| cell));
///     Ok(())
/// }
/// ```
#[derive(Clone, Copy)]
pub struct Cli<'a> {
    help: &'a str,
    draw: Option<fn(&mut Reader, &mut Output) -> Result<()>>,
    is_strict: bool,
}

impl<'a> Cli<'a> {
    /// One whose `--help` prints `help`.
    pub fn new(help: &'a str) -> Self {
        Self { help, draw: None, is_strict: false }
    }

    /// For `--show` and `--svg`, gives `draw` the same input, to [draw](Output::draw) each case.
    #[must_use]
    pub fn drawing(self, draw: fn(&mut Reader, &mut Output) -> Result<()>) -> Self {
        Self { draw: Some(draw), ..self }
    }

    /// Reads with [`Reader::strict`], and refuses input that the solver leaves unread.
    #[must_use]
    pub fn strict(self) -> Self {
        Self { is_strict: true, ..self }
    }

    /// `solve` under this command line, for [`submit`](crate::submit()). A wrong flag ends the
    /// process with exit code 2.
    pub fn around(
        self,
        solve: impl FnOnce(&mut Reader, &mut Output) -> Result<()> + 'a,
    ) -> impl FnOnce(&mut Reader, &mut Output) -> Result<()> + 'a {
        // The arguments say where the input is, so the reader of standard input goes unused.
        move |_, output| {
            let mut words = std::env::args_os();
            let program = PathBuf::from(words.next().unwrap_or_default());
            let program = program.file_stem().unwrap_or_default().to_string_lossy();
            let usage = format!("Usage: {program} {USAGE}");
            let arguments = Arguments::parse(words).unwrap_or_else(|fault| {
                let _ = writeln!(io::stderr(), "error: {fault}\n{usage}");
                std::process::exit(2)
            });
            if arguments.help {
                write!(output, "{}\n\n{usage}\n\n{OPTIONS}", self.help.trim_end());
                return Ok(());
            }
            self.answer(arguments, solve, output)
        }
    }

    fn answer(
        self,
        arguments: Arguments,
        solve: impl FnOnce(&mut Reader, &mut Output) -> Result<()>,
        output: &mut Output,
    ) -> Result<()> {
        let source = open(arguments.input.as_deref())?;
        output.gallery = Gallery::new(arguments.show.then(colour), arguments.svg);
        let solved = match self.draw.filter(|_| output.gallery.is_wanted()) {
            None => self.call(solve, source, output),
            Some(draw) => {
                let mut recorder = Recorder { source, record: Vec::new() };
                let solved = self.call(solve, &mut recorder, output);
                let answer = std::mem::take(&mut output.text);
                let drawn = draw(&mut self.reader(&recorder.record[..])?, output);
                output.text.extend(answer);
                solved.and(drawn)
            }
        };
        if solved.is_ok() || output.gallery.explains_error {
            output.gallery.finish(&mut output.text)?;
            output.flush()?;
        }
        solved
    }

    fn call(
        self,
        solve: impl FnOnce(&mut Reader, &mut Output) -> Result<()>,
        source: impl Read,
        output: &mut Output,
    ) -> Result<()> {
        let mut input = self.reader(source)?;
        solve(&mut input, output)?;
        if self.is_strict {
            input.finish()?;
        }
        Ok(())
    }

    fn reader<'s>(self, source: impl Read + 's) -> Result<Reader<'s>> {
        if self.is_strict {
            Ok(Reader::strict(source))
        } else {
            Reader::new(source)
        }
    }
}

/// Keeps what is read, since standard input cannot be read twice.
struct Recorder {
    source: Box<dyn Read>,
    record: Vec<u8>,
}

impl Read for Recorder {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = self.source.read(buffer)?;
        self.record.extend_from_slice(&buffer[..size]);
        Ok(size)
    }
}

fn colour() -> Colour {
    let variable = |name| std::env::var_os(name).unwrap_or_default();
    let is_wanted = variable("NO_COLOR").is_empty() && variable("TERM") != "dumb";
    // The old console of Windows prints colour codes as text. Its other terminals set one of these.
    let is_set = |name| !variable(name).is_empty();
    let has_colour =
        !cfg!(windows) || ["WT_SESSION", "TERM", "TERM_PROGRAM"].into_iter().any(is_set);
    if is_wanted && has_colour && io::stdout().is_terminal() {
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
