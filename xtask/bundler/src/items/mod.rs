//! The items of a source text, and what the paths in it stand for.

mod imports;
mod macros;
mod outline;
mod read;
mod scope;

pub use imports::Import;
pub use outline::{Code, Id, Item, Kind, Outline, Visibility, ROOT};
pub use scope::{Meaning, Scope};
