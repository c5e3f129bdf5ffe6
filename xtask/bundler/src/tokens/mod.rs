//! Source as a flat list of tokens, and changes to it by span.
//!
//! Tokens reach where a syntax tree cannot: into the rules and the arguments of macros. The few
//! forms that the bundler looks for there, such as `mod name;`, each have a type that reads them.

mod attributes;
mod declarations;
mod edits;
mod lexer;
mod list;
mod macros;
mod minify;
mod names;
mod source;
mod spans;
#[cfg(test)]
mod tests;

pub use attributes::{first_item, Attribute, ItemHead};
pub use declarations::{ExternCrate, Module};
pub use edits::Edits;
pub use lexer::{is_operator, Class};
pub use list::{Run, Token, Tokens};
pub use macros::{MacroCall, MacroDefinition};
pub use minify::minify;
pub use names::{escaped, name_of};
pub use source::{splice, Source};
pub use spans::{indentation, span_of, Span};
