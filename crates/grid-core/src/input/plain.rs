//! ASCII text, streamed through a buffer.

use alloc::boxed::Box;
use alloc::vec::Vec;
#[cfg(all(feature = "lean", not(feature = "std")))]
use alloc::{format, string::String};

#[cfg(all(feature = "lean", not(feature = "std")))]
use super::error::Error;
use super::error::{Place, Result};

/// Fills the start of a buffer and says how much; 0 at the end of the input.
pub(crate) type Source<'a> = Box<dyn FnMut(&mut [u8]) -> Result<usize> + 'a>;

pub(super) const MAX_WORD: usize = 10_000_000;

pub(super) struct Text<'a> {
    source: Source<'a>,
    has_ended: bool,
    buffer: Vec<u8>,
    // The part of the buffer that is still to be read.
    start: usize,
    end: usize,
    pub line: usize,
    pub column: usize,
}

impl<'a> Text<'a> {
    pub fn new(source: Source<'a>) -> Result<Self> {
        let buffer = alloc::vec![0; 1 << 16];
        let mut text =
            Self { source, has_ended: false, buffer, start: 0, end: 0, line: 1, column: 1 };
        let byte_order_mark = "\u{feff}".as_bytes();
        if text.ahead(3)?.starts_with(byte_order_mark) {
            text.start = 3;
        }
        Ok(text)
    }

    // The unread bytes: at least `wanted`, unless the input ends first.
    #[inline]
    pub fn ahead(&mut self, wanted: usize) -> Result<&[u8]> {
        while self.end - self.start < wanted && !self.has_ended {
            self.refill()?;
        }
        Ok(&self.buffer[self.start..self.end])
    }

    #[cold]
    fn refill(&mut self) -> Result<()> {
        self.buffer.copy_within(self.start..self.end, 0);
        self.end -= self.start;
        self.start = 0;
        if self.end == self.buffer.len() {
            self.buffer.resize(2 * self.end, 0);
        }
        let size = (self.source)(&mut self.buffer[self.end..])?;
        self.end += size;
        self.has_ended = size == 0;
        Ok(())
    }

    #[inline]
    pub fn advance(&mut self, size: usize) {
        self.start += size;
        self.column += size;
    }

    pub fn place(&self) -> Place {
        Place { line: self.line, column: self.column }
    }

    // The place of the cell that has just been taken.
    pub fn place_before(&self) -> Place {
        Place { line: self.line, column: self.column - 1 }
    }

    // Takes `width` cells in one go, or nothing.
    #[inline(always)]
    pub fn take_packed<T: Copy>(
        &mut self,
        width: usize,
        convert: impl Fn(char) -> Option<T>,
        cells: &mut Vec<T>,
    ) -> Result<bool> {
        let Some(bytes) = self.ahead(width)?.get(..width) else {
            return Ok(false);
        };
        let is_taken = convert_all(bytes.iter().copied(), convert, cells);
        if is_taken {
            self.advance(width);
        }
        Ok(is_taken)
    }

    // Takes `width` cells with single spaces between them in one go, or nothing.
    #[inline(always)]
    pub fn take_spaced<T: Copy>(
        &mut self,
        width: usize,
        convert: impl Fn(char) -> Option<T>,
        cells: &mut Vec<T>,
    ) -> Result<bool> {
        let Some(bytes @ [_, b' ', ..]) = self.ahead(2 * width)?.get(..2 * width) else {
            return Ok(false);
        };
        let gaps = bytes[1..].chunks_exact(2).map(|pair| pair[0]);
        let is_spaced = gaps.fold(true, |all, gap| all & (gap == b' '));
        let keys = bytes.chunks_exact(2).map(|pair| pair[0]);
        let is_taken = is_spaced && convert_all(keys, convert, cells);
        if is_taken {
            self.advance(2 * width - 1);
        }
        Ok(is_taken)
    }
}

// Neither loop stops early, so both compile to vector instructions.
#[inline(always)]
fn convert_all<T: Copy>(
    bytes: impl Iterator<Item = u8> + Clone,
    convert: impl Fn(char) -> Option<T>,
    cells: &mut Vec<T>,
) -> bool {
    let keys = bytes.map(char::from);
    let Some(first) = keys.clone().next().and_then(&convert) else {
        return false;
    };
    let is_cell = |key: char| key.is_ascii() & convert(key).is_some();
    let are_cells = keys.clone().fold(true, |all, key| all & is_cell(key));
    if are_cells {
        cells.extend(keys.map(move |key| convert(key).unwrap_or(first)));
    }
    are_cells
}

#[cfg(all(feature = "lean", not(feature = "std")))]
impl Text<'_> {
    #[inline]
    pub fn peek(&mut self) -> Result<Option<char>> {
        match self.ahead(1)?.first() {
            None => Ok(None),
            Some(&byte @ (b'\t'..=b'\r' | b' '..=b'~')) => Ok(Some(byte.into())),
            Some(_) => Err(self.unexpected("ASCII text")),
        }
    }

    #[inline]
    pub fn take_cell<T>(&mut self, convert: impl Fn(char) -> Option<T>) -> Result<Option<T>> {
        let cell = self.peek()?.and_then(convert);
        if cell.is_some() {
            self.advance(1);
        }
        Ok(cell)
    }

    pub fn word(&mut self) -> Result<String> {
        self.skip_blanks()?;
        let mut word = String::new();
        while let Some(c @ '!'..) = self.peek()? {
            if word.len() == MAX_WORD {
                return Err(self.unexpected("a shorter word"));
            }
            word.push(c);
            self.advance(1);
        }
        Ok(word)
    }

    pub fn open_list<T>(&mut self, convert: impl Fn(char) -> Option<T>) -> Result<bool> {
        self.skip_blanks()?;
        Ok(convert('[').is_none() && self.take_punctuation('[')?)
    }

    pub fn take_punctuation(&mut self, wanted: char) -> Result<bool> {
        let is_next = self.peek()? == Some(wanted);
        if is_next {
            self.advance(1);
        }
        Ok(is_next)
    }

    pub fn upcoming(&mut self, size: usize) -> Result<String> {
        let bytes = self.ahead(size)?.iter().take(size);
        Ok(bytes.map(|&byte| char::from(byte)).collect())
    }

    // Skips white space within the line, and says whether there was any.
    pub fn skip_spaces(&mut self) -> Result<bool> {
        let start = self.column;
        while let Some(' ' | '\t' | '\x0b' | '\x0c') = self.peek()? {
            self.advance(1);
        }
        Ok(self.column > start)
    }

    pub fn skip_blanks(&mut self) -> Result<()> {
        while let Some(blank @ ..=' ') = self.peek()? {
            self.advance(1);
            if blank == '\n' {
                self.line += 1;
                self.column = 1;
            }
        }
        Ok(())
    }

    pub fn at_word_end(&mut self) -> Result<bool> {
        Ok(matches!(self.peek()?, None | Some(..=' ')))
    }

    pub fn unexpected(&self, expected: &str) -> Error {
        Error(format!("line {}, column {}: expected {expected}", self.line, self.column))
    }
}
