//! The items of a source text, and what the paths in it stand for.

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

pub use item::{Code, Id, Import, Item, Kind, Visibility, ROOT};
pub use outline::Outline;
pub use scope::{Meaning, Scope};
