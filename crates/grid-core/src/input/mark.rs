use alloc::format;
use alloc::vec::Vec;
use core::fmt::{self, Display};

use super::error::{Error, Result};
use super::grids::lookup;
#[cfg(feature = "std")]
use super::paste::Place;
use super::reader::Reader;
use crate::{Grid, Position};

/// A cell that the input marks.
///
/// It comes from [`marked_grid`](crate::Reader::marked_grid), and displays as its place in the
/// text, or in a submission as its place in the grid.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    /// Where it is in the grid.
    pub position: Position,
    #[cfg(feature = "std")]
    place: Place,
}

impl Mark {
    /// Refuses the input because of this cell, in a message with its place. O(1).
    pub fn error(self, expected: impl Display, found: impl Display) -> Error {
        let message = format!("expected {expected}, found {found}");
        #[cfg(feature = "std")]
        let message = format!("{self}: {message}");
        Error(message)
    }
}

impl Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        #[cfg(feature = "std")]
        return self.place.fmt(f);
        #[cfg(not(feature = "std"))]
        write!(f, "row {}, column {}", self.position.row + 1, self.position.column + 1)
    }
}

impl<'a> Reader<'a> {
    /// Reads a [`grid`](Self::grid) in which `mark`, one more entry for the legend, occurs
    /// exactly `K` times, and returns those cells in reading order. Messages call them `name`,
    /// such as "doors". The legend itself must not have that character.
    ///
    /// # Errors
    ///
    /// As for `grid`, and if there are more or fewer marks.
    pub fn marked_grid<T: Copy, const K: usize>(
        &mut self,
        height: usize,
        width: usize,
        legend: &[(char, T)],
        mark: (char, T),
        name: &str,
    ) -> Result<(Grid<T>, [Mark; K])> {
        let cell = lookup(&[legend, &[mark]].concat());
        #[cfg(feature = "std")]
        self.source.watch(mark.0, K + 1);
        let mut grid = self.empty_grid(height, width)?;
        for row in 1..=height {
            #[cfg(feature = "std")]
            self.check_row(&grid, |key| cell(key).is_some())?;
            self.read_cells(&mut grid.cells, row * width, |key| cell(key).and(Some(key)))?;
        }
        #[cfg(feature = "std")]
        let mut places = self.source.end_watch();
        let offsets = (0..height * width).filter(|&offset| grid.cells[offset] == mark.0 as u8);
        let marks = offsets.take(K + 1).map(|offset| Mark {
            position: Position { row: offset / width, column: offset % width },
            #[cfg(feature = "std")]
            place: places.remove(0),
        });
        let marks: Vec<_> = marks.collect();
        let expected = format!("exactly {K} {name}");
        #[cfg(feature = "std")]
        self.check_marks(&marks, K, &format!("{expected} (`{}`)", mark.0))?;
        let marks = marks[..].try_into().map_err(|_| self.expected(&expected))?;
        let cells = grid.cells.into_iter().filter_map(cell).collect();
        Ok((Grid { height, width, cells }, marks))
    }
}
