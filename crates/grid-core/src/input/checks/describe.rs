//! Where a message says that the input is wrong, and what it says was found there.

use alloc::format;
use alloc::string::String;

use crate::input::paste::{is_output, Place};
use crate::input::reader::is_blank;
use crate::{Error, Reader, Result};

/// How much of a word a message shows.
const SHOWN_WORD: usize = 21;
/// How much of a line is looked at, in bytes.
const SHOWN_LINE: usize = 200;

impl Reader<'_> {
    /// The place of the byte that is `offset` ahead, and has been peeked at.
    pub(in crate::input) fn place(&self, offset: usize) -> Place {
        self.source.held.after(&self.text[..self.start + offset])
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
        if is_output(&self.line_ahead()?) {
            return Ok(self.error(expected, "the sample's output"));
        }
        let word = &self.unread()[..size];
        Ok(match word.iter().position(|byte| !byte.is_ascii()) {
            Some(odd) => self.wrong_character(odd, expected),
            None if size == 0 => self.wrong_character(0, expected),
            None => self.error(expected, shown_word(&String::from_utf8_lossy(word))),
        })
    }

    /// An error about the character that is `offset` bytes ahead.
    pub(super) fn wrong_character(&mut self, offset: usize, expected: &str) -> Error {
        self.start += offset;
        let found = match self.line_ahead() {
            Ok(line) => line.chars().next().map(legible),
            Err(unreadable) => return unreadable,
        };
        let end = match (self.unread(), self.place(0)) {
            ([], Place::START) => "an empty input",
            ([], _) => "the end of the input",
            _ => "the end of the line",
        };
        self.error(expected, found.unwrap_or(end.into()))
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

/// Names a character so that it can be seen, and told from one that it resembles.
pub(in crate::input) fn legible(c: char) -> String {
    let code = u32::from(c);
    let likeness = match c {
        '\0' => return "U+0000 (UTF-16 needs a byte order mark; save the file as UTF-8)".into(),
        '`' => return "a backtick".into(),
        '!'..='~' => return format!("`{c}`"),
        _ if c.is_whitespace() => return "a space".into(),
        '…' | '⋯' => return format!("`{c}` (U+{code:04X}, one character; write three dots)"),
        '！'..='～' => char::from((code - 0xFEE0) as u8),
        '·' | '•' | '․' | '。' | 'ㆍ' => '.',
        '∗' | '✱' | '⁎' => '*',
        '♯' => '#',
        '−' | '–' => '-',
        // What a terminal would obey is given by its number alone.
        ..=' ' | '\u{7f}'..='\u{9f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
            return format!("U+{code:04X}")
        }
        _ => return format!("`{c}` (U+{code:04X})"),
    };
    format!("`{c}` (U+{code:04X}, which only looks like `{likeness}`)")
}

/// A word of visible ASCII, cut short if it is long.
fn shown_word(word: &str) -> String {
    let shown = &word[..word.len().min(SHOWN_WORD)];
    let dots = if shown.len() < word.len() { "..." } else { "" };
    if word.bytes().all(|byte| byte.is_ascii_digit()) {
        format!("{shown}{dots}")
    } else {
        format!("`{shown}{dots}`")
    }
}
