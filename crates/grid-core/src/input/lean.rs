use alloc::borrow::Cow;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::error::{Error, Result};
use super::keys::{push_cells, spaced_keys};
use super::limits::{MAX_CELLS, MAX_SIDE};
use super::mark::Mark;
use super::plain::Reader;
use crate::{Grid, Position};

impl<'a> Reader<'a> {
    /// Starts to read text that is already in memory.
    pub fn from_bytes(bytes: &'a [u8]) -> Result<Self> {
        Self::new(bytes)
    }

    // Says whether a line ended.
    #[inline(always)]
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

    // The keys of a row's cells, with spaces between all of them or none.
    fn row(&mut self, width: usize) -> Result<Cow<'_, [u8]>> {
        self.skip_blanks()?;
        let text = self.ahead(2 * width)?;
        let ends_at = |end| matches!(text.get(end..), Some([] | [b'\t'..=b'\r' | b' ', ..]));
        if ends_at(width) && !ends_at(1) {
            self.start += width;
            return Ok(self.buffer[self.start - width..self.start].into());
        }
        let mut keys = text.get(..2 * width - 2).and_then(spaced_keys).unwrap_or_default();
        self.start += 2 * keys.len();
        while keys.len() < width {
            match (self.skip_blanks()?, self.next_word()?.as_bytes()) {
                (false, &[key]) => keys.push(key),
                _ => return Err(self.unexpected(&format!("a row of {width} cells"))),
            }
        }
        Ok(keys.into())
    }

    #[inline(always)]
    pub(super) fn fill_row<T: Copy>(
        &mut self,
        grid: &mut Grid<T>,
        legend: &[(char, T)],
    ) -> Result<()> {
        if !push_cells(&self.row(grid.width)?, legend, &mut grid.cells) {
            return Err(self.unexpected("only cells"));
        }
        Ok(())
    }

    pub(super) fn fill_digit_row(&mut self, grid: &mut Grid<u8>, most: u8) -> Result<()> {
        let mut largest = 0;
        grid.cells.extend(self.row(grid.width)?.iter().map(|key| {
            let digit = key.wrapping_sub(b'0');
            largest = largest.max(digit);
            digit
        }));
        if largest > most {
            return Err(self.unexpected(&format!("digits up to {most}")));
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

    // The first row sets the width.
    #[inline(always)]
    pub(super) fn add_row<T: Copy>(
        &mut self,
        grid: &mut Grid<T>,
        legend: &[(char, T)],
    ) -> Result<()> {
        self.take(grid.width, legend, &mut grid.cells)?;
        while grid.cells.len() <= MAX_CELLS && self.take(1, legend, &mut grid.cells)? {}
        if grid.height == 0 {
            grid.width = grid.cells.len();
        }
        grid.height += 1;
        if grid.height.max(grid.width) > MAX_SIDE || grid.cells.len() > MAX_CELLS {
            return Err(self.unexpected("a smaller grid"));
        }
        if grid.width == 0 || grid.cells.len() != grid.height * grid.width {
            return Err(self.unexpected("rows of cells, all of one length"));
        }
        Ok(())
    }

    pub(super) fn unexpected(&self, expected: &str) -> Error {
        Error(format!("expected {expected}"))
    }
}
