//! Text as people paste and save it, as a layer over plain text.
//!
//! It answers the grammar's questions as plain text would, looking past encodings, headings, code
//! fences, letter case and other languages' lists, and it knows the line and column of a fault.

mod characters;
mod describe;
mod frame;
mod list;
mod reader;
mod rows;

pub use self::reader::Reader;
