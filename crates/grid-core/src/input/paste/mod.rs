//! Text as people paste and save it, and how to get from it the text that a judge sends.
//!
//! The reader, the loader of stored cases and `import` all take the same three steps:
//!
//! ```text
//! bytes → decoded → mended → less its Frame
//! ```

mod decode;
mod filter;
mod frame;
mod label;
mod legible;
mod mend;
mod place;

pub use self::decode::{decoded, is_utf16};
pub(super) use self::filter::Filter;
pub use self::frame::{after_heading, is_like_row, Fence, Frame};
pub use self::label::{after_any, Label, COPY, INPUT, OUTPUT};
pub(super) use self::legible::legible;
pub use self::mend::{mended, Trust};
pub use self::place::Place;
