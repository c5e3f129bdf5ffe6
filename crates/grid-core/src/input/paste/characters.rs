//! Plain text's bytes read as Unicode, in the encoding that they were saved in.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::input::error::Result;
use crate::input::keys::{push_cells, spaced_keys};
use crate::input::place::Place;
use crate::input::plain;
use crate::input::source::Read;

/// Stops an endless stream of white space.
const MAX_BLANKS: usize = 1_000_000;

/// The visible characters of the input, each with its line and column.
pub(super) struct Characters<'a> {
    plain: plain::Reader<'a>,
    /// The place of the next character.
    pub place: Place,
    encoding: Encoding,
    is_after_carriage_return: bool,
    /// How many of the last characters were blank.
    blanks: usize,
}

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

impl<'a> Characters<'a> {
    pub fn new(source: impl Read + 'a) -> Result<Self> {
        let mut plain = plain::Reader::new(source)?;
        let encoding = match plain.ahead(2)? {
            [0xFF, 0xFE, ..] => Encoding::Utf16(u16::from_le_bytes),
            [0xFE, 0xFF, ..] => Encoding::Utf16(u16::from_be_bytes),
            _ => Encoding::Utf8,
        };
        if let Encoding::Utf16(_) = encoding {
            plain.start += 2;
        }
        let place = Place { line: 1, column: 1 };
        Ok(Self { plain, place, encoding, is_after_carriage_return: false, blanks: 0 })
    }

    /// Takes `count` cells that stand side by side as plain text, or nothing.
    #[inline(always)]
    pub fn take_packed<T: Copy>(
        &mut self,
        count: usize,
        legend: &[(char, T)],
        cells: &mut Vec<T>,
    ) -> Result<bool> {
        let is_utf8 = matches!(self.encoding, Encoding::Utf8);
        let is_taken = is_utf8 && self.plain.take(count, legend, cells)?;
        if is_taken {
            self.note_plain(count);
        }
        Ok(is_taken)
    }

    /// Takes `count` cells of plain text, each with the one space after it, or nothing.
    #[inline(always)]
    pub fn take_spaced<T: Copy>(
        &mut self,
        count: usize,
        legend: &[(char, T)],
        cells: &mut Vec<T>,
    ) -> Result<bool> {
        if !matches!(self.encoding, Encoding::Utf8) {
            return Ok(false);
        }
        let size = 2 * count;
        let Some(keys) = self.plain.ahead(size)?.get(..size).and_then(spaced_keys) else {
            return Ok(false);
        };
        let is_taken = push_cells(&keys, legend, cells);
        if is_taken {
            self.plain.start += size;
            self.note_plain(size);
        }
        Ok(is_taken)
    }

    fn note_plain(&mut self, size: usize) {
        self.place.column += size;
        self.is_after_carriage_return = false;
        self.blanks = 0;
    }

    /// The next visible character, or `None` at the end.
    #[inline]
    pub fn peek(&mut self) -> Result<Option<char>> {
        match (self.encoding, self.plain.ahead(1)?) {
            (Encoding::Utf8, &[byte, ..]) if byte.is_ascii() => Ok(Some(byte.into())),
            _ => self.peek_beyond_ascii(),
        }
    }

    fn peek_beyond_ascii(&mut self) -> Result<Option<char>> {
        while let Some(c) = self.decode(0)? {
            if !is_invisible(c) {
                return Ok(Some(c));
            }
            self.pass(c)?;
        }
        let Some(byte) = self.plain.ahead(1)?.first() else {
            return Ok(None);
        };
        let found = format!("the byte 0x{byte:02X} (save the file as UTF-8)");
        Err(self.place.mismatch("UTF-8 or UTF-16 text", found))
    }

    /// The character `offset` bytes ahead. `None` at the end or at invalid text.
    fn decode(&mut self, offset: usize) -> Result<Option<char>> {
        let ahead = self.plain.ahead(offset + 4)?;
        let bytes = &ahead[offset..ahead.len().min(offset + 4)];
        match self.encoding {
            Encoding::Utf8 => {
                let texts = (1..=bytes.len()).map(|size| core::str::from_utf8(&bytes[..size]));
                Ok(texts.flatten().next().and_then(|text| text.chars().next()))
            }
            Encoding::Utf16(unit) => {
                let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
                Ok(char::decode_utf16(units).next().and_then(|c| c.ok()))
            }
        }
    }

    fn size_of(&self, c: char) -> usize {
        match self.encoding {
            Encoding::Utf8 => c.len_utf8(),
            Encoding::Utf16(_) => 2 * c.len_utf16(),
        }
    }

    /// Takes the next visible character if it is wanted.
    #[inline]
    pub fn take(&mut self, is_wanted: impl FnOnce(char) -> bool) -> Result<bool> {
        match self.peek()? {
            Some(c) if is_wanted(c) => self.pass(c).map(|()| true),
            _ => Ok(false),
        }
    }

    /// Moves past `c`, which is the next character.
    #[inline]
    pub fn pass(&mut self, c: char) -> Result<()> {
        self.plain.start += self.size_of(c);
        self.place.column = if is_line_end(c) { 1 } else { self.place.column + 1 };
        let is_rest_of_crlf = c == '\n' && self.is_after_carriage_return;
        if is_line_end(c) && !is_rest_of_crlf {
            self.place.line += 1;
        }
        self.is_after_carriage_return = c == '\r';

        let is_blank = c.is_whitespace() || is_invisible(c);
        self.blanks = if is_blank { self.blanks + 1 } else { 0 };
        if self.blanks > MAX_BLANKS {
            let limit = format!("at most {MAX_BLANKS} blank characters in a row");
            return Err(self.place.mismatch(limit, "more"));
        }
        Ok(())
    }

    /// Skips white space and says whether a line ended. At the end of the input, the place stays by
    /// the last text.
    pub fn skip_blanks(&mut self) -> Result<bool> {
        let before = self.place;
        while self.take(char::is_whitespace)? {}
        let is_new_line = self.place.line > before.line;
        if self.peek()?.is_none() {
            self.place = before;
        }
        Ok(is_new_line)
    }

    /// The visible characters in about the next `size` bytes, left unread.
    pub fn upcoming(&mut self, size: usize) -> Result<String> {
        let mut text = String::new();
        let mut offset = 0;
        while offset <= size {
            let Some(c) = self.decode(offset)? else { break };
            if !is_invisible(c) {
                text.push(c);
            }
            offset += self.size_of(c);
        }
        Ok(text)
    }

    /// How the rest of this line starts, left unread.
    pub fn line_ahead(&mut self) -> Result<String> {
        let mut line = self.upcoming(200)?;
        if let Some(end) = line.find(is_line_end) {
            line.truncate(end);
        }
        Ok(line)
    }

    /// Moves past `line`, which came from `line_ahead`, until only `rest` is left of it.
    pub fn pass_until(&mut self, line: &str, rest: &str) -> Result<()> {
        for _ in line[..line.len() - rest.len()].chars() {
            self.take(|_| true)?;
        }
        Ok(())
    }
}

pub(super) fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Zero-width characters separate nothing for the eye, so they separate nothing here.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}
