//! Ways to read and change Rust source, shared by every step.

mod attributes;
mod edits;
mod imports;
mod macros;
mod mentions;
mod outline;
mod scope;
mod tokens;

pub use edits::{splice, Edits};
pub use imports::Import;
pub use outline::{Id, Kind, Outline, Visibility, ROOT};
pub use scope::{Meaning, Scope};
pub use tokens::{is_operator, Class, Tokens};

/// A range of bytes in a source text.
pub type Span = std::ops::Range<usize>;

pub fn span_of(node: &impl quote::ToTokens) -> Span {
    syn::spanned::Spanned::span(node).byte_range()
}

/// An identifier as the compiler compares it: `r#match` is `match`.
fn name_of(ident: &syn::Ident) -> String {
    syn::ext::IdentExt::unraw(ident).to_string()
}

/// Whether a word is in a list that has spaces between its words.
pub fn is_among(word: &str, list: &str) -> bool {
    list.contains(word) && list.split(' ').any(|it| it == word)
}
