//! ASCII text, streamed through a buffer.

use alloc::boxed::Box;
use alloc::vec::Vec;
#[cfg(all(feature = "lean", not(feature = "std")))]
use alloc::{format, string::String};

#[cfg(all(feature = "lean", not(feature = "std")))]
use super::error::Error;
use super::error::Result;
#[cfg(all(feature = "lean", not(feature = "std")))]
use super::limits::MAX_CELLS;
#[cfg(all(feature = "lean", not(feature = "std")))]
use crate::Grid;

/// Fills the start of a buffer and says how much; 0 at the end of the input.
pub(super) type Source<'a> = Box<dyn FnMut(&mut [u8]) -> Result<usize> + 'a>;

pub(super) struct Text<'a> {
    source: Source<'a>,
    buffer: Vec<u8>,
    pub start: usize,
    end: usize,
}

impl<'a> Text<'a> {
    pub fn new(source: Source<'a>) -> Result<Self> {
        let mut text = Self { source, buffer: alloc::vec![0; 1 << 16], start: 0, end: 0 };
        if text.ahead(3)?.starts_with("\u{feff}".as_bytes()) {
            text.start = 3;
        }
        Ok(text)
    }

    // The unread bytes: at least `wanted`, unless the input ends first.
    #[inline]
    pub fn ahead(&mut self, wanted: usize) -> Result<&[u8]> {
        while self.end - self.start < wanted {
            self.buffer.copy_within(self.start..self.end, 0);
            self.end -= self.start;
            self.start = 0;
            self.buffer.resize(self.buffer.len().max(wanted), 0);
            match (self.source)(&mut self.buffer[self.end..])? {
                0 => break,
                size => self.end += size,
            }
        }
        Ok(&self.buffer[self.start..self.end])
    }

    // Takes `count` cells, or nothing.
    #[inline(always)]
    pub fn take<T: Copy>(
        &mut self,
        count: usize,
        legend: &[(char, T)],
        cells: &mut Vec<T>,
    ) -> Result<bool> {
        let keys = self.ahead(count)?;
        let is_taken = keys.len() >= count && convert(&keys[..count], legend, cells);
        if is_taken {
            self.start += count;
        }
        Ok(is_taken)
    }

    // Takes `count` cells that each follow one space, or nothing.
    #[inline(always)]
    pub fn take_spaced<T: Copy>(
        &mut self,
        count: usize,
        legend: &[(char, T)],
        cells: &mut Vec<T>,
    ) -> Result<bool> {
        let pairs = self.ahead(2 * count)?.chunks_exact(2).take(count);
        let pairs = pairs.map(|pair| u16::from_le_bytes([pair[0], pair[1]]));
        let is_spaced = pairs.clone().fold(true, |all, pair| all & (pair as u8 == b' '));
        let keys: Vec<u8> = pairs.map(|pair| (pair >> 8) as u8).collect();
        let is_taken = is_spaced && keys.len() == count && convert(&keys, legend, cells);
        if is_taken {
            self.start += 2 * count;
        }
        Ok(is_taken)
    }
}

// Appends all the cells or none. With no early exit, the loop compiles to vector instructions.
#[inline(always)]
fn convert<T: Copy>(keys: &[u8], legend: &[(char, T)], cells: &mut Vec<T>) -> bool {
    let Some(&(_, any)) = legend.first() else { return false };
    let start = cells.len();
    cells.resize(start + keys.len(), any);
    let mut are_known = true;
    for (cell, &byte) in cells[start..].iter_mut().zip(keys) {
        let mut found = any;
        let mut is_known = false;
        for &(key, value) in legend {
            let is_match = key.is_ascii() & (key as u8 == byte);
            found = if is_match { value } else { found };
            is_known |= is_match;
        }
        *cell = found;
        are_known &= is_known;
    }
    if !are_known {
        cells.truncate(start);
    }
    are_known
}

#[cfg(all(feature = "lean", not(feature = "std")))]
impl Text<'_> {
    // Says whether a line ended.
    pub fn skip_blanks(&mut self) -> Result<bool> {
        let mut is_new_line = false;
        while let [blank @ (b'\t'..=b'\r' | b' '), ..] = *self.ahead(1)? {
            is_new_line |= matches!(blank, b'\n' | b'\r');
            self.start += 1;
        }
        Ok(is_new_line)
    }

    pub fn at_word_end(&mut self) -> Result<bool> {
        Ok(matches!(self.ahead(1)?, [] | [b'\t'..=b'\r' | b' ', ..]))
    }

    pub fn word(&mut self) -> Result<String> {
        self.skip_blanks()?;
        let mut word = String::new();
        while let [byte @ b'!'..=b'~', ..] = *self.ahead(1)? {
            word.push(byte.into());
            self.start += 1;
        }
        Ok(word)
    }

    pub fn upcoming(&mut self, size: usize) -> Result<String> {
        let bytes = self.ahead(size)?.iter().take(size);
        Ok(bytes.map(|&byte| char::from(byte)).collect())
    }

    pub fn open_list<T>(&mut self, legend: &[(char, T)]) -> Result<bool> {
        self.skip_blanks()?;
        Ok(legend.iter().all(|&(key, _)| key != '[') && self.take_punctuation(b'[')?)
    }

    pub fn take_punctuation(&mut self, wanted: u8) -> Result<bool> {
        self.skip_blanks()?;
        let is_next = self.ahead(1)?.first() == Some(&wanted);
        self.start += usize::from(is_next);
        Ok(is_next)
    }

    // Adds a row to a grid of known size, with spaces between all its cells or none.
    #[inline(always)]
    pub fn fill_row<T: Copy>(&mut self, grid: &mut Grid<T>, legend: &[(char, T)]) -> Result<()> {
        let Grid { width, ref mut cells, .. } = *grid;
        self.skip_blanks()?;
        let mut is_read = self.take(1, legend, cells)?;
        if !self.at_word_end()? {
            is_read &= self.take(width - 1, legend, cells)?;
        } else if !self.take_spaced(width - 1, legend, cells)? {
            for _ in 1..width {
                is_read &= self.at_word_end()? && !self.skip_blanks()?;
                is_read &= self.take(1, legend, cells)?;
            }
        }
        if !is_read || !self.at_word_end()? {
            return Err(self.unexpected(&format!("a row of {width} cells")));
        }
        Ok(())
    }

    // Adds a row to a grid whose first row sets its width.
    #[inline(always)]
    pub fn add_row<T: Copy>(&mut self, grid: &mut Grid<T>, legend: &[(char, T)]) -> Result<()> {
        self.take(grid.width, legend, &mut grid.cells)?;
        while grid.cells.len() <= MAX_CELLS && self.take(1, legend, &mut grid.cells)? {}
        if grid.height == 0 {
            grid.width = grid.cells.len();
        }
        grid.height += 1;
        if grid.width == 0 || grid.cells.len() != grid.height * grid.width {
            return Err(self.unexpected("rows of cells, all of one length"));
        }
        Ok(())
    }

    pub fn unexpected(&self, expected: &str) -> Error {
        let unread = &self.buffer[self.start..self.end.min(self.start + 9)];
        Error(format!("expected {expected} near `{}`", unread.escape_ascii()))
    }
}
