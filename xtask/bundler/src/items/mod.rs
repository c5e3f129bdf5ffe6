//! The items of a source text, and what the paths in it stand for.

mod as_text;
mod expand;
mod fragments;
mod imports;
mod item;
mod outline;
mod read;
mod rules;
mod scope;
#[cfg(test)]
mod tests;

pub use as_text::{expand_to_text, reads_the_same_as_text};
pub use item::{Code, Id, Import, Item, Kind, Visibility, ROOT};
pub use outline::Outline;
pub use scope::{Meaning, Scope};
