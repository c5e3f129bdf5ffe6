//! A grid of characters, and the ways to make one simpler.

use std::fmt;
use std::iter::successors;
use std::ops::{Index, IndexMut, Range};

use fastrand::Rng;

/// A rectangle of ASCII characters, indexed by `(row, column)`. It displays as a line per row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    width: usize,
    cells: Vec<u8>,
}

impl Board {
    /// Calls `cell(row, column)` for each cell, in reading order.
    ///
    /// # Panics
    ///
    /// If a side is 0.
    pub fn from_fn(height: usize, width: usize, mut cell: impl FnMut(usize, usize) -> u8) -> Self {
        assert!(height > 0 && width > 0, "a board needs at least one cell");
        let cells = places(height, width).map(|(row, column)| cell(row, column)).collect();
        Self { width, cells }
    }

    /// Draws each cell from `cells`. Repeat a character to make it more likely.
    pub fn random(rng: &mut Rng, height: usize, width: usize, cells: &str) -> Self {
        let cells = cells.as_bytes();
        Self::from_fn(height, width, |_, _| cells[rng.usize(..cells.len())])
    }

    /// Every board of this size that `cells` can make.
    pub fn all(height: usize, width: usize, cells: &str) -> impl Iterator<Item = Self> + '_ {
        // A board is a number in base `cells.len()`, with a digit for each cell.
        let count = cells.len().saturating_pow((height * width) as u32);
        (0..count).map(move |mut digits| {
            Self::from_fn(height, width, |_, _| {
                let cell = cells.as_bytes()[digits % cells.len()];
                digits /= cells.len();
                cell
            })
        })
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Every `(row, column)`, in reading order.
    pub fn places(&self) -> impl Iterator<Item = (usize, usize)> {
        places(self.height(), self.width)
    }

    /// The place so many rows down and columns to the right, unless it is off the board.
    pub fn step(&self, from: (usize, usize), by: (isize, isize)) -> Option<(usize, usize)> {
        let row = from.0.checked_add_signed(by.0)?;
        let column = from.1.checked_add_signed(by.1)?;
        (row < self.height() && column < self.width).then_some((row, column))
    }

    /// This board without some rows or some columns, the largest cuts first.
    pub fn cuts(&self) -> impl Iterator<Item = Self> + '_ {
        halves(self.height().max(self.width)).flat_map(move |count| {
            let shorter = strips(self.height(), count).map(|rows| self.without(rows, 0..0));
            let narrower = strips(self.width, count).map(|columns| self.without(0..0, columns));
            shorter.chain(narrower)
        })
    }

    /// This board without some rows and as many columns, the largest cuts first.
    pub fn square_cuts(&self) -> impl Iterator<Item = Self> + '_ {
        halves(self.width).flat_map(move |count| {
            strips(self.height(), count).flat_map(move |rows| {
                strips(self.width, count).map(move |columns| self.without(rows.clone(), columns))
            })
        })
    }

    /// This board with one cell changed to any that comes before it in `cells`.
    pub fn plainer<'a>(&'a self, cells: &'a str) -> impl Iterator<Item = Self> + 'a {
        self.places().flat_map(move |place| {
            let rank = cells.bytes().position(|cell| cell == self[place]);
            cells.bytes().take(rank.unwrap_or(0)).map(move |cell| {
                let mut board = self.clone();
                board[place] = cell;
                board
            })
        })
    }

    fn without(&self, rows: Range<usize>, columns: Range<usize>) -> Self {
        let mut cells = Vec::new();
        for (row, line) in self.cells.chunks(self.width).enumerate() {
            if !rows.contains(&row) {
                cells.extend(&line[..columns.start]);
                cells.extend(&line[columns.end..]);
            }
        }
        let width = self.width - columns.len();
        Self { width, cells }
    }

    fn offset(&self, (row, column): (usize, usize)) -> usize {
        assert!(column < self.width, "column {column} is off the board");
        row * self.width + column
    }
}

fn places(height: usize, width: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..height).flat_map(move |row| (0..width).map(move |column| (row, column)))
}

/// Half of `length`, a quarter, and so on down to 1.
fn halves(length: usize) -> impl Iterator<Item = usize> {
    successors(Some(length / 2), |count| Some(count / 2)).take_while(|&count| count > 0)
}

/// Runs of `count` lines that cover all `length`, of which the last two may overlap. There are
/// none if cutting one out would leave no line.
fn strips(length: usize, count: usize) -> impl Iterator<Item = Range<usize>> {
    let strip_count = if count < length { length.div_ceil(count) } else { 0 };
    (0..strip_count).map(move |index| {
        let start = (index * count).min(length - count);
        start..start + count
    })
}

impl Index<(usize, usize)> for Board {
    type Output = u8;

    fn index(&self, place: (usize, usize)) -> &u8 {
        &self.cells[self.offset(place)]
    }
}

impl IndexMut<(usize, usize)> for Board {
    fn index_mut(&mut self, place: (usize, usize)) -> &mut u8 {
        let offset = self.offset(place);
        &mut self.cells[offset]
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for row in self.cells.chunks(self.width) {
            writeln!(f, "{}", String::from_utf8_lossy(row))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn letters(height: usize, width: usize) -> Board {
        Board::from_fn(height, width, |row, column| b'a' + (row * width + column) as u8)
    }

    fn listed(boards: impl Iterator<Item = Board>) -> Vec<String> {
        let one_line = |board: Board| board.to_string().trim_end().replace('\n', "/");
        boards.map(one_line).collect()
    }

    #[test]
    fn cuts_start_large_and_leave_a_cell() {
        let expected = ["cde", "abe", "abc", "bcde", "acde", "abde", "abce", "abcd"];
        assert_eq!(listed(letters(1, 5).cuts()), expected);
        assert_eq!(listed(letters(2, 2).cuts()), ["cd", "ab", "b/d", "a/c"]);
        assert_eq!(listed(letters(2, 2).square_cuts()), ["d", "c", "b", "a"]);
        assert_eq!(letters(1, 1).cuts().count(), 0);
        assert_eq!(letters(1, 1).square_cuts().count(), 0);
    }

    #[test]
    fn plainer_only_descends_and_spares_unlisted_cells() {
        assert_eq!(listed(letters(1, 3).plainer(".ac")), [".bc", "ab.", "aba"]);
    }

    #[test]
    fn all_lists_each_board_once() {
        assert_eq!(listed(Board::all(2, 1, "ab")), ["a/a", "b/a", "a/b", "b/b"]);
    }
}
