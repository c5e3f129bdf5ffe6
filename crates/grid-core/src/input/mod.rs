//! Input: one [`Reader`], over the text that a judge sends.
//!
//! ```text
//! with `std`:   bytes → paste filter → Reader
//! submission:   bytes ───────────────→ Reader
//! ```
//!
//! The feature `std` also adds `checks`, which only refuse more and say where. So whatever is read
//! from a judge's text under `cargo run`, a submission reads in the same way.

// A submission has its parts in this order.
mod reader;

mod words;

mod cases;

mod grids;
mod mark;
mod rows;

mod error;

#[cfg(feature = "std")]
mod checks;
#[cfg(feature = "std")]
pub mod paste;

pub use self::error::{Error, Result};
pub use self::mark::Mark;
pub use self::reader::Reader;
