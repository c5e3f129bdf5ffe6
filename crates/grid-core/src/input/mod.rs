//! Input: one grammar, in `reader` and `grids`, over one of two kinds of text.
//!
//! `plain` is the ASCII that a judge sends. `paste` is a layer over it, with the same methods,
//! which also takes what people paste and says exactly what is wrong with it. A submission that
//! has the feature `lean` and not `std` leaves that layer out.

mod limits;
mod reader;

mod grids;
mod mark;

mod plain;

#[cfg(any(feature = "std", not(feature = "lean")))]
mod paste;

mod error;

pub use self::error::{Error, Result};
pub use self::mark::Mark;
pub use self::reader::Reader;
