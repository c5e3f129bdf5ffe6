use std::fmt::{self, Display};

/// The result of reading or solving.
pub type Result<T> = std::result::Result<T, Error>;

/// Why an input was refused.
///
/// It displays as one line with the place and the cause.
#[derive(Debug)]
pub struct Error(pub(crate) String);

impl Error {
    pub(crate) fn new(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(feature = "std")]
impl std::error::Error for Error {}
