//! Rows of pasted cells. Plain text gets the first try at each, and what it leaves is taken a
//! character at a time: the other letter case, cells beyond ASCII, and faults.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::characters::is_line_end;
use super::reader::{Last, Reader};
use crate::input::error::{Error, Result};
use crate::input::limits::{MAX_CELLS, MAX_SIDE};
use crate::input::mark::Mark;
use crate::Grid;

impl Reader<'_> {
    /// Adds a row to a grid of known size, with spaces between all its cells or none.
    #[inline(always)]
    pub(in crate::input) fn fill_row<T: Copy>(
        &mut self,
        grid: &mut Grid<T>,
        legend: &[(char, T)],
    ) -> Result<()> {
        let width = grid.width;
        let row = grid.cells.len() / width + 1;
        let cells = &mut grid.cells;
        self.open_frame(|c| legend.iter().any(|&(key, _)| key == c))?;
        self.skip_blanks()?;
        self.last = Last::Row(row);

        let mut count = self.take_cells(1, legend, cells)?;
        if count == 0 && self.at_word_end()? {
            return Err(self.unexpected(&format!("row {row} of {}", grid.height)));
        }
        if self.at_word_end()? {
            count += self.take_spaced_cells(width - 1, legend, cells)?;
        } else if count == 1 {
            count += self.take_cells(width - 1, legend, cells)?;
        }
        if count < width || !self.at_word_end()? {
            return Err(self.bad_row(count, width, legend)?);
        }
        Ok(())
    }

    /// Adds a row of digits up to `most`, which is 9 or less, to a grid of known size.
    pub(in crate::input) fn fill_digit_row(&mut self, grid: &mut Grid<u8>, most: u8) -> Result<()> {
        // Only a legend of fixed length vectorises, so this one ends by repeating `most`.
        let legend: [(char, u8); 10] = core::array::from_fn(|index| {
            let digit = most.min(index as u8);
            (char::from(b'0' + digit), digit)
        });
        self.fill_row(grid, &legend)
    }

    /// Adds a row to a grid of known size, and notes where it has `mark`.
    pub(in crate::input) fn fill_marked_row<T: Copy>(
        &mut self,
        grid: &mut Grid<T>,
        legend: &[(char, T)],
        mark: char,
        marks: &mut Vec<Mark>,
    ) -> Result<()> {
        self.watch = Some((mark, Vec::new()));
        self.fill_row(grid, legend)?;
        if let Some((_, seen)) = self.watch.take() {
            for (offset, place) in seen {
                marks.push(Mark { position: grid.position(offset), place });
            }
        }
        Ok(())
    }

    /// A row of any characters, with spaces between all of them or none.
    pub(in crate::input) fn characters(&mut self, width: usize) -> Result<String> {
        self.open_frame(|_| true)?;
        let expected = format!("a row of {width} cells");
        let mut row = self.next_word()?;
        let count = row.chars().count();
        if count == width {
            return Ok(row);
        }
        if count != 1 {
            return Err(self.unexpected(&expected));
        }
        for count in 1..width {
            let end = self.place();
            if self.skip_blanks()? || self.at_word_end()? {
                return Err(end.mismatch(expected, format!("one of {count}")));
            }
            let cell = self.next_word()?;
            if cell.chars().count() != 1 {
                return Err(self.unexpected("spaces between all cells of a row or none"));
            }
            row += &cell;
        }
        Ok(row)
    }

    /// Adds a row to a grid whose first row sets its width.
    #[inline(always)]
    pub(in crate::input) fn add_row<T: Copy>(
        &mut self,
        grid: &mut Grid<T>,
        legend: &[(char, T)],
    ) -> Result<()> {
        let start = self.place();
        let count = if grid.height == 0 {
            grid.width = self.take_singly(MAX_SIDE, legend, &mut grid.cells)?;
            grid.width
        } else {
            self.take_cells(grid.width, legend, &mut grid.cells)?
        };
        grid.height += 1;
        self.last = Last::Row(grid.height);

        if count == MAX_SIDE && self.at_cell(legend)? {
            return Err(self.place().mismatch(format!("at most {MAX_SIDE} columns"), "more"));
        }
        let is_at_end = self.at_row_end()?;
        if count == 0 || (grid.height == 1 && !is_at_end) {
            return Err(self.not_a_cell(legend));
        }
        if count < grid.width || !is_at_end {
            return Err(self.bad_row(count, grid.width, legend)?);
        }
        if grid.height > MAX_SIDE {
            return Err(start.mismatch(format!("at most {MAX_SIDE} rows"), "more"));
        }
        if grid.cells.len() > MAX_CELLS {
            return Err(start.mismatch(format!("at most {MAX_CELLS} cells"), "more"));
        }
        Ok(())
    }

    /// Refuses a fence that may have swallowed the first of some bare rows.
    pub(in crate::input) fn check_fence<T: Copy>(
        &self,
        width: usize,
        legend: &[(char, T)],
    ) -> Result<()> {
        match &self.fence {
            Some((fence, place)) if fence.could_be_row(width, |c| entry(legend, c).is_some()) => {
                let found = "one that could be, or hold, the first row";
                Err(place.mismatch("a plain code fence", found))
            }
            _ => Ok(()),
        }
    }

    /// Takes up to `most` cells with nothing between them, and counts them.
    #[inline(always)]
    fn take_cells<T: Copy>(
        &mut self,
        most: usize,
        legend: &[(char, T)],
        cells: &mut Vec<T>,
    ) -> Result<usize> {
        if self.watch.is_none() && self.characters.take_packed(most, legend, cells)? {
            return Ok(most);
        }
        self.take_singly(most, legend, cells)
    }

    /// Takes up to `most` cells that each follow a space, and counts them.
    #[inline(always)]
    fn take_spaced_cells<T: Copy>(
        &mut self,
        most: usize,
        legend: &[(char, T)],
        cells: &mut Vec<T>,
    ) -> Result<usize> {
        let is_space = |c: char| c.is_whitespace() && !is_line_end(c);
        let mut count = 0;
        if most > 1 && self.watch.is_none() && self.characters.take(is_space)? {
            if self.characters.take_spaced(most - 1, legend, cells)? {
                count = most - 1;
            }
            count += self.take_singly(1, legend, cells)?;
        }
        while count < most && self.characters.take(is_space)? {
            count += self.take_singly(1, legend, cells)?;
        }
        Ok(count)
    }

    fn take_singly<T: Copy>(
        &mut self,
        most: usize,
        legend: &[(char, T)],
        cells: &mut Vec<T>,
    ) -> Result<usize> {
        for count in 0..most {
            let Some(c) = self.characters.peek()? else { return Ok(count) };
            let Some((key, cell)) = entry(legend, c) else { return Ok(count) };
            if let Some((_, seen)) = self.watch.as_mut().filter(|(watched, _)| *watched == key) {
                seen.push((cells.len(), self.characters.place));
            }
            cells.push(cell);
            self.characters.pass(c)?;
        }
        Ok(most)
    }

    fn at_cell<T: Copy>(&mut self, legend: &[(char, T)]) -> Result<bool> {
        Ok(self.characters.peek()?.is_some_and(|c| entry(legend, c).is_some()))
    }

    fn at_row_end(&mut self) -> Result<bool> {
        let next = self.characters.peek()?;
        let quotes = self.list.as_ref().and_then(|list| list.quotes);
        let is_at_quote = next.zip(quotes).is_some_and(|(c, quotes)| quotes.contains(&c));
        Ok(is_at_quote || self.at_word_end()?)
    }

    /// What is wrong with a row of `width` that stopped after `count` cells.
    fn bad_row<T: Copy>(
        &mut self,
        count: usize,
        width: usize,
        legend: &[(char, T)],
    ) -> Result<Error> {
        let plural = if width == 1 { "" } else { "s" };
        let row = format!("a row of {width} cell{plural}");
        let is_at_cell = self.at_cell(legend)?;
        Ok(if is_at_cell && count == width {
            self.place().mismatch(row, "a longer one")
        } else if is_at_cell {
            self.unexpected("spaces between all cells of a row or none")
        } else if count > 0 && self.at_row_end()? {
            self.place().mismatch(row, format!("one of {count}"))
        } else if count == width {
            self.unexpected("the end of the row")
        } else {
            self.not_a_cell(legend)
        })
    }

    fn not_a_cell<T>(&mut self, legend: &[(char, T)]) -> Error {
        let mut keys: Vec<String> = legend.iter().map(|(key, _)| format!("`{key}`")).collect();
        keys.dedup();
        self.unexpected(&format!("a cell ({})", keys.join(", ")))
    }
}

/// The entry for `c`, or else for `c` in the other letter case.
fn entry<T: Copy>(legend: &[(char, T)], c: char) -> Option<(char, T)> {
    let exact = legend.iter().rfind(|(key, _)| *key == c);
    let similar = || legend.iter().find(|(key, _)| key.eq_ignore_ascii_case(&c));
    exact.or_else(similar).copied()
}
