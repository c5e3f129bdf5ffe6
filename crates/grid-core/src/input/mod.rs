//! Input: one grammar, in `reader` and `grids`, over one of two kinds of text.
//!
//! `plain` streams the bytes that a judge sends, `keys` turns them into cells, and `lean` adds the
//! few methods that the grammar needs. `paste` is a layer over `plain` with the same methods,
//! which also takes what people paste and says exactly what is wrong with it. The grammar is
//! compiled for `paste`, unless a submission has the feature `lean` and not `std`.

// A submission has its parts in this order.
mod plain;

#[cfg(all(feature = "lean", not(feature = "std")))]
mod lean;

mod reader;

mod grids;
mod keys;
mod limits;
mod mark;
#[cfg(any(feature = "std", not(feature = "lean")))]
mod paste;
#[cfg(any(feature = "std", not(feature = "lean")))]
mod place;
mod source;

mod error;

pub use self::error::{Error, Result};
pub use self::mark::Mark;
pub use self::reader::Reader;
