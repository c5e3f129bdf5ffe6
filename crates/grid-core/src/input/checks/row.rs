//! The shape of one row, whose cells the reader has just taken.

use crate::input::paste::{Place, Trust};
use crate::input::reader::{is_blank, is_space};
use crate::{Error, Grid, Mark, Reader, Result};

impl Reader<'_> {
    /// `cell`, which in a paste also takes a letter in its other case.
    pub(in crate::input) fn in_either_case<T>(
        &self,
        cell: impl Fn(u8) -> Option<T>,
    ) -> impl Fn(u8) -> Option<T> {
        let is_paste = self.source.trust != Trust::Plain;
        move |key| match cell(key) {
            None if is_paste && key.is_ascii_lowercase() => cell(key.to_ascii_uppercase()),
            None if is_paste => cell(key.to_ascii_lowercase()),
            found => found,
        }
    }

    /// Checks that the next `size` bytes, which are cells and blanks, are a row of `grid`.
    pub(in crate::input) fn check_row<T>(
        &mut self,
        size: usize,
        grid: &Grid<T>,
        is_cell: impl Fn(u8) -> bool,
    ) -> Result<()> {
        if self.peek(0)?.is_none() {
            let row = grid.cells.len() / grid.width + 1;
            return Err(self.expected(&format!("row {row} of {}", grid.height)));
        }
        let has_stray = !self.is_word_end(size)?;
        let taken = &self.unread()[..size];
        let is_spaced = taken.get(1).is_some_and(|&key| is_blank(key));
        let ends_row = |&key: &u8| key == b'\n' || (is_blank(key) && !is_spaced);
        let row = taken.split(ends_row).next().unwrap_or_default();
        let count = row.iter().filter(|&&key| !is_blank(key)).count();
        let is_joined = |pair: &[u8]| is_spaced && !is_blank(pair[0]) && !is_blank(pair[1]);
        if let Some(offset) = row.windows(2).position(is_joined) {
            let spacing = "spaces between all cells of a row or none";
            return Err(self.wrong_character(offset + 1, spacing)?);
        }
        match has_stray && row.len() == size {
            true if count < grid.width => Err(self.not_a_cell(size, is_cell)?),
            true if count == grid.width => Err(self.wrong_character(size, "the end of the row")?),
            _ => self.check_length(row.len(), count, grid.width),
        }
    }

    /// Checks that a row of `width`, of which `column` cells have been read, is on one line.
    pub(in crate::input) fn check_line(&mut self, column: usize, width: usize) -> Result<()> {
        self.skip(is_space)?;
        if column > 0 && self.is_word_end(0)? {
            self.check_length(0, column, width)?;
        }
        Ok(())
    }

    /// Checks that `count` cells, which are the next `size` bytes, make a row of `width`.
    pub(super) fn check_length(&mut self, size: usize, count: usize, width: usize) -> Result<()> {
        if count == width {
            return Ok(());
        }
        let plural = if width == 1 { "" } else { "s" };
        let row = format!("a row of {width} cell{plural}");
        if count > width {
            self.start += width;
            return Err(self.error(row, "a longer one"));
        }
        self.start += size;
        Err(self.error(row, format!("one of {count}")))
    }

    /// The place of a cell in the row that has just been read, which has `later` cells after it.
    pub(in crate::input) fn place_in_row(&self, later: usize) -> Place {
        let mut cells = (0..self.start).rev().filter(|&index| !is_blank(self.text[index]));
        self.place(cells.nth(later).unwrap_or(0))
    }

    /// Checks that there are `count` marks, of which `marks` are the first.
    pub(in crate::input) fn check_marks(
        &self,
        marks: &[Mark],
        count: usize,
        expected: &str,
    ) -> Result<()> {
        match marks.last() {
            _ if marks.len() == count => Ok(()),
            Some(last) if marks.len() > count => Err(last.error(expected, "one more here")),
            Some(last) => Err(last.error(expected, marks.len())),
            None => Err(self.error(expected, 0)),
        }
    }

    pub(super) fn not_a_cell(
        &mut self,
        offset: usize,
        is_cell: impl Fn(u8) -> bool,
    ) -> Result<Error> {
        let keys = (b'!'..=b'~').filter(|&key| is_cell(key));
        let keys: Vec<String> = keys.map(|key| format!("`{}`", char::from(key))).collect();
        self.wrong_character(offset, &format!("a cell ({})", keys.join(", ")))
    }
}
