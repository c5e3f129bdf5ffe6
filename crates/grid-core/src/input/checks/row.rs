//! The cells of one row.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::input::paste::Trust;
use crate::input::reader::{is_blank, is_space};
use crate::{Error, Grid, Mark, Reader, Result};

impl Reader<'_> {
    /// Checks the next row of a grid whose size was stated.
    pub(in crate::input) fn check_row<T>(
        &mut self,
        grid: &Grid<T>,
        is_cell: impl Fn(u8) -> bool,
    ) -> Result<()> {
        if self.is_at_end()? {
            let row = grid.cells.len() / grid.width + 1;
            return Err(self.expected(&format!("row {row} of {}", grid.height)));
        }
        let is_spaced = self.is_word_end(1)?;
        let mut count = self.cells_at(0, grid.width, &is_cell)?;
        let mut end = count;
        while is_spaced && (1..grid.width).contains(&count) && self.is_word_end(end)? {
            let mut next = end;
            while self.peek(next)?.is_some_and(is_space) {
                next += 1;
            }
            if self.is_word_end(next)? {
                break;
            }
            if self.cells_at(next, 1, &is_cell)? == 0 {
                return Err(self.not_a_cell(next, is_cell));
            }
            count += 1;
            end = next + 1;
        }
        if count < grid.width || !self.is_word_end(end)? {
            return Err(self.bad_row(end, count, grid.width, is_blank, is_cell)?);
        }
        Ok(())
    }

    /// Checks that a row of `width`, of which `column` cells have been read, is on one line.
    pub(in crate::input) fn check_line(&mut self, column: usize, width: usize) -> Result<()> {
        self.skip(is_space)?;
        if column > 0 && self.is_word_end(0)? {
            return Err(self.error(format!("a row of {width} cells"), format!("one of {column}")));
        }
        Ok(())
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

    /// Counts the cells, up to `most`, that stand side by side from `offset` on. A pasted letter
    /// that is a cell in its other case is changed to that.
    pub(super) fn cells_at(
        &mut self,
        offset: usize,
        most: usize,
        is_cell: impl Fn(u8) -> bool,
    ) -> Result<usize> {
        // Most rows have nothing to change or to note.
        let keys = self.unread().get(offset..offset + most).unwrap_or_default();
        let are_cells = keys.iter().fold(keys.len() == most, |all, &key| all & is_cell(key));
        if are_cells && !self.source.has_watch() {
            return Ok(most);
        }
        for count in 0..most {
            let Some(mut key) = self.peek(offset + count)? else { return Ok(count) };
            if !is_cell(key) {
                key = other_case(key);
                if !is_cell(key) || self.source.trust == Trust::Plain {
                    return Ok(count);
                }
                self.text[self.start + offset + count] = key;
            }
            if self.source.is_watching(key) {
                let place = self.place(offset + count);
                self.source.watched.push(place);
            }
        }
        Ok(most)
    }

    /// What is wrong with a row of `width` that stops at `offset`, after `count` cells.
    pub(super) fn bad_row(
        &mut self,
        offset: usize,
        count: usize,
        width: usize,
        ends_row: impl Fn(u8) -> bool,
        is_cell: impl Fn(u8) -> bool,
    ) -> Result<Error> {
        self.start += offset;
        let plural = if width == 1 { "" } else { "s" };
        let row = format!("a row of {width} cell{plural}");
        let is_at_cell = self.cells_at(0, 1, &is_cell)? == 1;
        Ok(if is_at_cell && count == width {
            self.error(row, "a longer one")
        } else if is_at_cell {
            self.wrong_character(0, "spaces between all cells of a row or none")
        } else if count > 0 && self.peek(0)?.map_or(true, ends_row) {
            self.error(row, format!("one of {count}"))
        } else if count == width {
            self.wrong_character(0, "the end of the row")
        } else {
            self.not_a_cell(0, is_cell)
        })
    }

    pub(super) fn not_a_cell(&mut self, offset: usize, is_cell: impl Fn(u8) -> bool) -> Error {
        let keys = (b'!'..=b'~').filter(|&key| is_cell(key));
        let keys: Vec<String> = keys.map(|key| format!("`{}`", char::from(key))).collect();
        self.wrong_character(offset, &format!("a cell ({})", keys.join(", ")))
    }
}

pub(super) fn other_case(key: u8) -> u8 {
    if key.is_ascii_lowercase() {
        key.to_ascii_uppercase()
    } else {
        key.to_ascii_lowercase()
    }
}
