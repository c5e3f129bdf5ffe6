use std::fmt::{self, Display};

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
        let mut grid = self.empty_grid(height, width)?;
        let mut marks = Vec::new();
        for row in 0..height {
            self.read_row(&mut grid, |key| cell(key).and(Some(key)))?;
            for (column, &key) in grid.cells[row * width..].iter().enumerate() {
                if key == mark.0 as u8 && marks.len() <= K {
                    marks.push(Mark {
                        position: Position { row, column },
                        #[cfg(feature = "std")]
                        place: self.place_in_row(width - 1 - column),
                    });
                }
            }
        }
        let expected = format!("exactly {K} {name}");
        #[cfg(feature = "std")]
        self.check_marks(&marks, K, &format!("{expected} (`{}`)", mark.0))?;
        let marks = marks[..].try_into().map_err(|_| self.expected(&expected))?;
        let cells = grid.cells.into_iter().filter_map(cell).collect();
        Ok((Grid { height, width, cells }, marks))
    }
}
