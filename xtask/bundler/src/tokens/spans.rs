//! Places in a source text.

/// A range of bytes in a source text.
pub type Span = std::ops::Range<usize>;

pub fn span_of(node: &impl quote::ToTokens) -> Span {
    syn::spanned::Spanned::span(node).byte_range()
}

/// The part of this byte's line that lies before it.
pub fn line_before(source: &str, byte: usize) -> &str {
    let start = source[..byte].rfind('\n').map_or(0, |line_end| line_end + 1);
    &source[start..byte]
}

/// The white space that begins this byte's line.
pub fn indentation(source: &str, byte: usize) -> &str {
    let line = line_before(source, byte);
    &line[..line.len() - line.trim_start().len()]
}
