//! Finds the impls in a function or a macro rule. It reads tokens, to see into macro calls too.

use itertools::Itertools;
use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// Whether the code holds an impl that is not about a type or a trait of its own.
pub fn has_outer_impl(code: TokenStream, enclosing_types: &[&str]) -> bool {
    let trees = code.into_iter().collect_vec();
    let words = words(&trees);
    let mut own_types = enclosing_types.to_vec();
    for (keyword, name) in words.iter().tuple_windows() {
        if matches!(keyword.as_str(), "enum" | "struct" | "trait" | "union") {
            own_types.push(name);
        }
    }
    // After `::`, the name is another module's.
    let is_own = |(before, name): (&String, &String)| before != ":" && own_types.contains(&&**name);
    let mut headers = (0..words.len()).filter_map(|at| impl_header(&words, at));
    if headers.any(|header| !header.iter().tuple_windows().any(is_own)) {
        return true;
    }
    trees.iter().any(|tree| match tree {
        TokenTree::Group(group) => has_outer_impl(group.stream(), &own_types),
        _ => false,
    })
}

/// The text of each tree, with a macro's variable as one word and a group as its bracket.
fn words(trees: &[TokenTree]) -> Vec<String> {
    let mut words = Vec::<String>::new();
    for tree in trees {
        let word = match tree {
            TokenTree::Group(group) => match group.delimiter() {
                Delimiter::Brace => "{".to_owned(),
                Delimiter::Bracket => "[".to_owned(),
                _ => "(".to_owned(),
            },
            _ => tree.to_string(),
        };
        match words.last_mut() {
            Some(last) if last == "$" => *last += &word,
            _ => words.push(word),
        }
    }
    words
}

/// The words up to the body, if an impl begins here, and not an `impl Trait` type.
fn impl_header(words: &[String], at: usize) -> Option<&[String]> {
    if words[at] != "impl" {
        return None;
    }
    let (before, rest) = words.split_at(at);
    let end = rest.iter().position(|word| word == "{" || word == ";");
    let header = &rest[..end.unwrap_or(rest.len())];
    // `for<'a>` is a bound.
    let has_trait = header.iter().tuple_windows().any(|(word, next)| word == "for" && next != "<");
    let starts_item = match before.last().map(String::as_str) {
        // The end of an item, of an attribute or of a macro's repetition.
        Some(";" | "{" | "[" | "*" | "?" | "unsafe") => true,
        Some(word) => word.starts_with('$'),
        None => end.is_some(),
    };
    (has_trait || starts_item).then_some(header)
}
