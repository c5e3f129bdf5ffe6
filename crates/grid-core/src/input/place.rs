use alloc::format;
use core::fmt::{self, Display};

use super::error::Error;

/// A place in the text, from line 1 and column 1. Columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place {
    pub line: usize,
    pub column: usize,
}

impl Place {
    pub fn mismatch(self, expected: impl Display, found: impl Display) -> Error {
        Error(format!("{self}: expected {expected}, found {found}"))
    }
}

impl Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}
