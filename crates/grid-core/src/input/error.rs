use alloc::format;
use alloc::string::String;
use core::fmt::{self, Display};

/// The result of reading input, or of solving it.
pub type Result<T> = core::result::Result<T, Error>;

/// Why an input was refused. It displays as one line with the place and the cause.
#[derive(Debug)]
pub struct Error(pub(crate) String);

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(feature = "std")]
impl std::error::Error for Error {}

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
