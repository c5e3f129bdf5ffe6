//! Source without its comments and its layout.

use super::lexer::{is_operator, Class};
use super::list::{Token, Tokens};

/// Drops the comments and every space that means nothing.
pub fn minify(source: &str) -> syn::Result<String> {
    let tokens = Tokens::new(source)?;
    let mut result = String::new();
    let mut previous = tokens.root();
    // A macro is given a doc comment as a string.
    for token in tokens.all().filter(|token| !token.is_doc_comment() || token.in_call()) {
        let was_apart = previous.span().end < token.span().start;
        // A macro can print its arguments, and `stringify!` shows where they had spaces.
        let is_quotable = previous.in_call() && token.in_call();
        if was_apart && (is_quotable || would_fuse(previous, token)) {
            result.push(' ');
        }
        result += token.text();
        if token.is_doc_comment() {
            result.push('\n');
        }
        previous = token;
    }
    Ok(result + "\n")
}

/// Whether two tokens would be read differently with no space between them.
fn would_fuse(left: Token, right: Token) -> bool {
    use Class::{Lifetime, Literal, Punct, Word};
    match (left.class(), right.class()) {
        (Word | Lifetime | Literal, Word | Lifetime | Literal) => true,
        (Word | Lifetime, Punct) => right.is("#"),
        (Literal, Punct) => right.is_any(&[".", "#"]),
        (Punct, Word | Literal) => {
            left.is("#") || left.is(".") && left.previous().text().ends_with(char::is_numeric)
        }
        (Punct, Punct) => {
            let pair = format!("{}{}", &left.text()[..1], &right.text()[..1]);
            is_operator(&pair) || matches!(pair.as_str(), "//" | "/*" | ".=" | "##")
        }
        _ => false,
    }
}
