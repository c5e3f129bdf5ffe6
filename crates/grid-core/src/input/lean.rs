use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::error::{Error, Result};
use super::limits::MAX_CELLS;
use super::mark::Mark;
use super::plain::Reader;
use crate::{Grid, Position};

impl<'a> Reader<'a> {
    /// Starts to read text that is already in memory.
    pub fn from_bytes(bytes: &'a [u8]) -> Result<Self> {
        Self::new(bytes)
    }

    // Says whether a line ended.
    pub(super) fn skip_blanks(&mut self) -> Result<bool> {
        let mut is_new_line = false;
        while let [blank @ (b'\t'..=b'\r' | b' '), ..] = *self.ahead(1)? {
            is_new_line |= matches!(blank, b'\n' | b'\r');
            self.start += 1;
        }
        Ok(is_new_line)
    }

    pub(super) fn at_word_end(&mut self) -> Result<bool> {
        Ok(matches!(self.ahead(1)?, [] | [b'\t'..=b'\r' | b' ', ..]))
    }

    pub(super) fn next_word(&mut self) -> Result<String> {
        self.skip_blanks()?;
        let mut word = String::new();
        while let [byte @ b'!'..=b'~', ..] = *self.ahead(1)? {
            word.push(byte.into());
            self.start += 1;
        }
        Ok(word)
    }

    pub(super) fn upcoming(&mut self, size: usize) -> Result<String> {
        let bytes = self.ahead(size)?.iter().take(size);
        Ok(bytes.map(|&byte| char::from(byte)).collect())
    }

    pub(super) fn open_list<T>(&mut self, legend: &[(char, T)]) -> Result<bool> {
        self.skip_blanks()?;
        Ok(legend.iter().all(|&(key, _)| key != '[') && self.take_punctuation(b'[')?)
    }

    pub(super) fn take_punctuation(&mut self, wanted: u8) -> Result<bool> {
        self.skip_blanks()?;
        let is_next = self.ahead(1)?.first() == Some(&wanted);
        self.start += usize::from(is_next);
        Ok(is_next)
    }

    // Adds a row to a grid of known size, with spaces between all its cells or none.
    #[inline(always)]
    pub(super) fn fill_row<T: Copy>(
        &mut self,
        grid: &mut Grid<T>,
        legend: &[(char, T)],
    ) -> Result<()> {
        let Grid { width, ref mut cells, .. } = *grid;
        self.skip_blanks()?;
        let is_packed = !matches!(self.ahead(2)?, [_, b'\t'..=b'\r' | b' ', ..]);
        let mut is_read = self.take(if is_packed { width } else { 1 }, 1, legend, cells)?;
        if !is_packed && !self.take(width - 1, 2, legend, cells)? {
            for _ in 1..width {
                is_read &= self.at_word_end()? && !self.skip_blanks()?;
                is_read &= self.take(1, 1, legend, cells)?;
            }
        }
        if !is_read || !self.at_word_end()? {
            return Err(self.unexpected(&format!("a row of {width} cells")));
        }
        Ok(())
    }

    // Adds a row to a grid of known size, and notes where it has `mark`.
    pub(super) fn fill_marked_row<T: Copy>(
        &mut self,
        grid: &mut Grid<T>,
        legend: &[(char, T)],
        mark: char,
        marks: &mut Vec<Mark>,
    ) -> Result<()> {
        let row = grid.cells.len() / grid.width;
        for (column, key) in self.characters(grid.width)?.chars().enumerate() {
            let Some(&(_, cell)) = legend.iter().rfind(|entry| entry.0 == key) else {
                return Err(self.unexpected("only cells"));
            };
            grid.cells.push(cell);
            if key == mark {
                marks.push(Mark { position: Position::new(row, column) });
            }
        }
        Ok(())
    }

    // A row of any characters, with spaces between all of them or none.
    pub(super) fn characters(&mut self, width: usize) -> Result<String> {
        let mut row = self.next_word()?;
        let mut words = 1;
        while row.len() == words && words < width && !self.skip_blanks()? {
            row += &self.next_word()?;
            words += 1;
        }
        if row.len() != width || (words != 1 && words != width) {
            return Err(self.unexpected(&format!("a row of {width} cells")));
        }
        Ok(row)
    }

    // Adds a row to a grid whose first row sets its width.
    #[inline(always)]
    pub(super) fn add_row<T: Copy>(
        &mut self,
        grid: &mut Grid<T>,
        legend: &[(char, T)],
    ) -> Result<()> {
        self.take(grid.width, 1, legend, &mut grid.cells)?;
        while grid.cells.len() <= MAX_CELLS && self.take(1, 1, legend, &mut grid.cells)? {}
        if grid.height == 0 {
            grid.width = grid.cells.len();
        }
        grid.height += 1;
        if grid.width == 0 || grid.cells.len() != grid.height * grid.width {
            return Err(self.unexpected("rows of cells, all of one length"));
        }
        Ok(())
    }

    pub(super) fn unexpected(&self, expected: &str) -> Error {
        let unread = &self.buffer[self.start..self.end.min(self.start + 9)];
        Error(format!("expected {expected} near `{}`", unread.escape_ascii()))
    }
}
