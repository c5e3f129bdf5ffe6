//! Where a message says that the input is wrong, and what it says was found there.

use crate::input::paste::{legible, Fence, Label, Place, Trust, OUTPUT};
use crate::input::reader::is_blank;
use crate::{Error, Reader, Result};

/// How much of a word a message shows.
const SHOWN_WORD: usize = 21;
/// How much of a line is looked at, in bytes.
const SHOWN_LINE: usize = 200;

impl Reader<'_> {
    /// The place of the byte that has this index in the buffer.
    pub(super) fn place(&self, index: usize) -> Place {
        self.source.place_after(&self.text[..index])
    }

    /// The message, after the place that reading has reached.
    pub(in crate::input) fn placed(&self, message: String) -> String {
        match self.source.trust {
            Trust::Plain => message,
            _ => format!("{}: {message}", self.place(self.start)),
        }
    }

    pub(super) fn unread(&self) -> &[u8] {
        &self.text[self.start..self.end]
    }

    /// Goes back to the start of the word that has just been read, if one has.
    pub(in crate::input) fn back_to_word(&mut self) {
        let word = self.text[..self.start].iter().rev().take_while(|&&byte| !is_blank(byte));
        self.start -= word.count();
    }

    /// An error about the word that comes next.
    pub(in crate::input) fn expected(&mut self, what: &str) -> Error {
        self.wrong_word(what).unwrap_or_else(|unreadable| unreadable)
    }

    fn wrong_word(&mut self, expected: &str) -> Result<Error> {
        let size = self.span(|byte| !is_blank(byte))?;
        let word = &self.unread()[..size];
        let shown = shown_word(word);
        Ok(match word.iter().position(|byte| !byte.is_ascii_graphic()) {
            _ if size == 0 || self.wrapping_ahead()?.is_some() => {
                self.wrong_character(0, expected)?
            }
            Some(odd) => self.wrong_character(odd, expected)?,
            None => self.error(expected, shown),
        })
    }

    /// An error about the character that is `offset` bytes ahead.
    pub(super) fn wrong_character(&mut self, offset: usize, expected: &str) -> Result<Error> {
        self.start += offset;
        if let Some(wrapping) = self.wrapping_ahead()? {
            return Ok(self.error(expected, wrapping));
        }
        let found = self.line_ahead()?.chars().next().map(legible);
        let end = match (self.unread(), self.place(self.start)) {
            ([], Place::START) => "an empty input",
            ([], _) => "the end of the input",
            _ => "the end of the line",
        };
        Ok(self.error(expected, found.unwrap_or(end.into())))
    }

    /// What comes next, if it was copied along with the input.
    fn wrapping_ahead(&mut self) -> Result<Option<&'static str>> {
        let line = self.line_ahead()?;
        if Fence::open(&line, Trust::Pasted).is_some() {
            return Ok(Some("a code fence that is not around the whole input"));
        }
        Ok(Label::parse(&line, OUTPUT).map(|_| "the sample's output"))
    }

    /// How the rest of this line starts, left unread.
    pub(super) fn line_ahead(&mut self) -> Result<String> {
        let mut size = 0;
        while size < SHOWN_LINE && self.peek(size)?.is_some_and(|byte| byte != b'\n') {
            size += 1;
        }
        Ok(String::from_utf8_lossy(&self.unread()[..size]).into())
    }
}

/// A word of visible ASCII, cut short if it is long.
fn shown_word(word: &[u8]) -> String {
    let shown = String::from_utf8_lossy(&word[..word.len().min(SHOWN_WORD)]);
    let dots = if word.len() > SHOWN_WORD { "..." } else { "" };
    if word.iter().all(u8::is_ascii_digit) {
        format!("{shown}{dots}")
    } else {
        format!("`{shown}{dots}`")
    }
}
