use alloc::format;
use core::fmt::{self, Display};

use super::error::Error;
#[cfg(any(feature = "std", not(feature = "lean")))]
use super::place::Place;
use crate::Position;

/// A cell that the input marks.
///
/// It comes from [`marked_grid`](crate::Reader::marked_grid), and displays as its place in the text.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    /// Where it is in the grid.
    pub position: Position,
    #[cfg(any(feature = "std", not(feature = "lean")))]
    pub(super) place: Place,
}

impl Mark {
    /// Refuses the input because of this cell, in a message with its line and column. O(1).
    pub fn error(self, expected: impl Display, found: impl Display) -> Error {
        Error(format!("{self}: expected {expected}, found {found}"))
    }
}

impl Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        #[cfg(any(feature = "std", not(feature = "lean")))]
        return self.place.fmt(f);
        #[cfg(all(feature = "lean", not(feature = "std")))]
        write!(f, "row {}, column {}", self.position.row + 1, self.position.column + 1)
    }
}
