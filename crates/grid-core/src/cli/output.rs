use std::fmt;
use std::fs::File;
use std::io::{self, Write};
use std::mem::take;

#[cfg(feature = "cli")]
use super::gallery::Gallery;
use crate::Result;

/// What a solver prints. It is held back, so that bad input never leaves half an answer.
///
/// It is an [`io::Write`], for helpers that take one.
#[derive(Default)]
pub struct Output {
    pub(super) text: Vec<u8>,
    /// In place of standard output.
    pub(super) file: Option<File>,
    #[cfg(feature = "cli")]
    pub(super) gallery: Gallery,
}

impl Output {
    /// Appends text, so that `write!` and `writeln!` work and leave no result to check.
    /// Takes time linear in that text.
    pub fn write_fmt(&mut self, text: fmt::Arguments) {
        let _ = self.text.write_fmt(text);
    }

    /// Appends `text` so many `times`, as fast as memory is copied.
    pub fn repeat(&mut self, text: &str, times: usize) {
        self.text.extend(text.repeat(times).into_bytes());
    }

    /// Prints now all that has been written, as an interactive problem needs after each question.
    ///
    /// # Errors
    ///
    /// If it cannot be printed. With the feature `std`, a reader that has seen enough, such as
    /// `head`, is no fault.
    pub fn flush(&mut self) -> Result<()> {
        let printed = Write::flush(self);
        #[cfg(feature = "std")]
        if printed.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
            return Ok(());
        }
        Ok(printed?)
    }

    /// Draws `picture` here under `--show`, and into the file of `--svg`. Without either, it
    /// takes O(1). A picture of a missing route is shown even if an error follows it.
    #[cfg(feature = "cli")]
    pub fn draw(&mut self, picture: &crate::Picture) {
        if let Some(drawn) = self.gallery.draw(picture) {
            let gap = if self.text.is_empty() || self.text.ends_with(b"\n\n") { "" } else { "\n" };
            writeln!(self, "{gap}{drawn}");
        }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.text.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let text = take(&mut self.text);
        if let Some(file) = &mut self.file {
            return file.write_all(&text);
        }
        io::stdout().write_all(&text)?;
        io::stdout().flush()
    }
}
