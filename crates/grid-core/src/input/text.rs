//! A stream of bytes as characters, each with its line and column.

use alloc::{boxed::Box, format, string::String, vec, vec::Vec};
use core::fmt::Display;

use super::error::{legible, Error, Place, Result};

/// Fills the start of a buffer and says how much; 0 at the end of the input.
pub(super) type Source<'a> = Box<dyn FnMut(&mut [u8]) -> Result<usize> + 'a>;

const START: Place = Place { line: 1, column: 1 };
/// Stops an endless stream of white space.
const MAX_BLANKS: usize = 1_000_000;

pub(super) struct Text<'a> {
    /// `None` once it has ended: asked again, a terminal would wait for more.
    source: Option<Source<'a>>,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    encoding: Encoding,
    /// The place of the next character.
    pub place: Place,
    after_cr: bool,
    blanks: usize,
}

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

impl<'a> Text<'a> {
    pub fn new(source: Source<'a>) -> Result<Self> {
        let mut text = Self {
            source: Some(source),
            buffer: vec![0; 4096],
            start: 0,
            end: 0,
            encoding: Encoding::Utf8,
            place: START,
            after_cr: false,
            blanks: 0,
        };
        text.encoding = match text.bytes(2)? {
            [0xFF, 0xFE, ..] => Encoding::Utf16(u16::from_le_bytes),
            [0xFE, 0xFF, ..] => Encoding::Utf16(u16::from_be_bytes),
            _ => Encoding::Utf8,
        };
        if let Some(('\u{feff}', size)) = text.decode(0)? {
            text.start += size;
        }
        Ok(text)
    }

    /// The unread bytes in the buffer: at least `wanted`, unless the input ends first.
    #[inline]
    fn bytes(&mut self, wanted: usize) -> Result<&[u8]> {
        while self.end - self.start < wanted && self.refill()? {}
        Ok(&self.buffer[self.start..self.end])
    }

    #[cold]
    fn refill(&mut self) -> Result<bool> {
        let Some(source) = &mut self.source else {
            return Ok(false);
        };
        // A small input never pays for the pages of a large buffer.
        if self.end == self.buffer.len() {
            self.buffer.resize(1 << 16, 0);
        }
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        match source(&mut self.buffer[self.end..])? {
            0 => self.source = None,
            size => self.end += size,
        }
        Ok(true)
    }

    /// The character `offset` bytes ahead and its size. `None` at the end or at invalid text.
    fn decode(&mut self, offset: usize) -> Result<Option<(char, usize)>> {
        for size in 1..=4 {
            let encoding = self.encoding;
            let Some(bytes) = self.bytes(offset + size)?.get(offset..offset + size) else {
                break;
            };
            let decoded = match encoding {
                Encoding::Utf8 => core::str::from_utf8(bytes).map_or(None, |s| s.chars().next()),
                Encoding::Utf16(unit) => {
                    let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
                    char::decode_utf16(units).next().and_then(|c| c.ok())
                }
            };
            if let Some(c) = decoded {
                return Ok(Some((c, size)));
            }
        }
        Ok(None)
    }

    /// The next visible character, or `None` at the end.
    #[inline]
    pub fn peek(&mut self) -> Result<Option<char>> {
        match self.raw(1)? {
            &[byte] if byte.is_ascii() => Ok(Some(byte.into())),
            _ => self.peek_beyond_ascii(),
        }
    }

    fn peek_beyond_ascii(&mut self) -> Result<Option<char>> {
        while let Some((c, _)) = self.decode(0)? {
            if !is_invisible(c) {
                return Ok(Some(c));
            }
            self.pass(c)?;
        }
        let Some(byte) = self.bytes(1)?.first() else {
            return Ok(None);
        };
        let found = format!("the byte 0x{byte:02X} (save the file as UTF-8)");
        Err(self.place.mismatch(&"UTF-8 or UTF-16 text", &found))
    }

    /// Takes the next visible character if it is `wanted`.
    #[inline]
    pub fn take(&mut self, wanted: impl FnOnce(char) -> bool) -> Result<Option<char>> {
        match self.peek()? {
            Some(c) if wanted(c) => self.pass(c).map(|()| Some(c)),
            _ => Ok(None),
        }
    }

    /// Moves past `c`, which is the next character.
    #[inline]
    pub fn pass(&mut self, c: char) -> Result<()> {
        self.start += match self.encoding {
            Encoding::Utf8 => c.len_utf8(),
            Encoding::Utf16(_) => 2 * c.len_utf16(),
        };
        self.place.column += 1;
        if is_line_end(c) {
            self.place.line += usize::from(!(self.after_cr && c == '\n'));
            self.place.column = 1;
        }
        self.after_cr = c == '\r';
        let is_blank = c.is_whitespace() || is_invisible(c);
        self.blanks = if is_blank { self.blanks + 1 } else { 0 };
        if self.blanks > MAX_BLANKS {
            let limit = format!("at most {MAX_BLANKS} blank characters in a row");
            return Err(self.place.mismatch(&limit, &"more"));
        }
        Ok(())
    }

    /// Up to `most` undecoded bytes, for the fast paths. None if the text is not UTF-8.
    #[inline]
    pub fn raw(&mut self, most: usize) -> Result<&[u8]> {
        let Encoding::Utf8 = self.encoding else {
            return Ok(&[]);
        };
        let bytes = self.bytes(1)?;
        Ok(&bytes[..most.min(bytes.len())])
    }

    /// Moves past `count` raw bytes, all of them visible ASCII.
    pub fn pass_raw(&mut self, count: usize) {
        self.start += count;
        self.place.column += count;
        (self.after_cr, self.blanks) = (false, 0);
    }

    /// Skips white space and peeks. At the end of the input, the place stays by the last text.
    pub fn skip_blanks(&mut self) -> Result<Option<char>> {
        let before = self.place;
        while self.take(char::is_whitespace)?.is_some() {}
        let next = self.peek()?;
        if next.is_none() {
            self.place = before;
        }
        Ok(next)
    }

    /// The visible characters that the rest of this line starts with, left unread.
    pub fn line_ahead(&mut self) -> Result<String> {
        let (mut line, mut offset) = (String::new(), 0);
        while let Some((c, size)) = self.decode(offset)? {
            if is_line_end(c) || offset > 200 {
                break;
            }
            line.extend(Some(c).filter(|&c| !is_invisible(c)));
            offset += size;
        }
        Ok(line)
    }

    /// Moves past `part`, which `line_ahead` began with.
    pub fn pass_part(&mut self, part: &str) -> Result<()> {
        part.chars().try_for_each(|_| self.take(|_| true).map(drop))
    }

    /// An error about the next character.
    pub fn unexpected(&mut self, expected: &dyn Display) -> Error {
        match self.peek() {
            Ok(Some(c)) => self.place.mismatch(expected, &legible(c)),
            Ok(None) if self.place == START => self.place.mismatch(expected, &"an empty input"),
            Ok(None) => self.place.mismatch(expected, &"the end of the input"),
            Err(error) => error,
        }
    }
}

pub(super) fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Zero-width characters separate nothing for the eye, so they separate nothing here.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}
