//! Cells that a grid must have an exact number of, such as a start and a goal.

use alloc::format;
use core::fmt::{self, Display};

use super::cells::Cells;
use super::error::{Error, Place, Result};
use super::Reader;
use crate::{Grid, Position};

/// A cell found by [`Reader::marked_grid`]. It displays as its place in the text.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    /// Where it is in the grid.
    pub position: Position,
    place: Place,
}

impl Mark {
    /// Refuses the input because of this cell, in a message with its line and column. O(1).
    pub fn error(self, expected: impl Display, found: impl Display) -> Error {
        self.place.mismatch(&expected, &found)
    }
}

impl Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.place.fmt(f)
    }
}

impl Reader<'_> {
    /// Reads a [`grid`](Self::grid) in which `mark`, one more entry for the legend, occurs
    /// exactly `K` times, and returns those cells in reading order. Messages call them `name`,
    /// such as "doors". The legend itself must not have that character.
    ///
    /// # Errors
    ///
    /// As for `grid`, and if there are more or fewer marks.
    pub fn marked_grid<T: Copy, const N: usize, const K: usize>(
        &mut self,
        height: usize,
        width: usize,
        legend: &[(char, T); N],
        mark: (char, T),
        name: &str,
    ) -> Result<(Grid<T>, [Mark; K])> {
        let expected = || format!("exactly {K} {name} (`{}`)", mark.0);
        let mut cells = Cells::new(legend);
        cells.mark = Some(mark);
        for row in 1..=height {
            self.text.skip_blanks()?;
            let count = cells.clean_word(&mut self.text, legend, width)?;
            self.rest_of_row(&mut cells, count, (row, height), width)?;
            if let Some((_, place)) = cells.marked.get(K) {
                return Err(place.mismatch(&expected(), &"one more here"));
            }
        }
        let marked = core::mem::take(&mut cells.marked);
        if marked.len() < K {
            let place = marked.last().map_or(self.text.place, |&(_, place)| place);
            return Err(place.mismatch(&expected(), &marked.len()));
        }
        let grid = self.assemble(cells, width)?;
        let marks = core::array::from_fn(|index| {
            let (offset, place) = marked[index];
            let position = grid.position(offset);
            Mark { position, place }
        });
        Ok((grid, marks))
    }
}
