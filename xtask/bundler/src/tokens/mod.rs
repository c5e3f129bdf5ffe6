//! Source as a list of tokens, and changes to it by span.

mod attributes;
mod edits;
mod list;

pub use edits::{splice, Edits};
pub use list::{is_operator, Class, Tokens};

/// A range of bytes in a source text.
pub type Span = std::ops::Range<usize>;

pub fn span_of(node: &impl quote::ToTokens) -> Span {
    syn::spanned::Spanned::span(node).byte_range()
}

/// An identifier as the compiler compares it: `r#match` is `match`.
pub fn name_of(ident: &syn::Ident) -> String {
    syn::ext::IdentExt::unraw(ident).to_string()
}

/// Whether a word is in a list that has spaces between its words.
pub fn is_among(word: &str, list: &str) -> bool {
    list.contains(word) && list.split(' ').any(|it| it == word)
}
