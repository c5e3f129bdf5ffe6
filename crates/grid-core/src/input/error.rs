use std::error::Error as StdError;
use std::fmt::{self, Display};

/// The result of reading or solving.
pub type Result<T> = std::result::Result<T, Error>;

/// Why an input was refused.
///
/// It displays as one line with the place and the cause. `?` makes one, with no place, of any
/// [`std::error::Error`]. So it cannot be one itself, but `?` does put it in a `Box<dyn Error>`.
#[derive(Debug)]
pub struct Error(pub(crate) String);

impl<E: StdError> From<E> for Error {
    fn from(cause: E) -> Self {
        Self(cause.to_string())
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(feature = "std")]
impl From<Error> for Box<dyn StdError> {
    fn from(error: Error) -> Self {
        error.0.into()
    }
}
