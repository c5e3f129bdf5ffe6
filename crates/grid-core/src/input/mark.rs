use core::fmt::{self, Display};

use super::error::{Error, Place};
use crate::Position;

/// A cell found by [`marked_grid`](crate::Reader::marked_grid). It displays as its place in the
/// text.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    /// Where it is in the grid.
    pub position: Position,
    pub(super) place: Place,
}

impl Mark {
    /// Refuses the input because of this cell, in a message with its line and column. O(1).
    pub fn error(self, expected: impl Display, found: impl Display) -> Error {
        self.place.mismatch(expected, found)
    }
}

impl Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.place.fmt(f)
    }
}
