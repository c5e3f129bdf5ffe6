//! Finds the impls in a function or a macro rule. It reads tokens, to see into macro calls too.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// Whether the code holds an impl that is not about a type or a trait of its own.
pub fn has_outer_impl(code: TokenStream, enclosing_types: &[&str]) -> bool {
    let trees = Vec::from_iter(code);
    let words = words(&trees);
    let pairs = words.windows(2);
    let definitions =
        pairs.filter(|pair| matches!(&*pair[0], "enum" | "struct" | "trait" | "union"));
    let mut types = Vec::from_iter(definitions.map(|pair| pair[1].as_str()));
    types.extend(enclosing_types);
    // After `::`, the name is another module's.
    let is_local = |pair: &[String]| pair[0] != ":" && types.contains(&pair[1].as_str());
    let mut headers = (0..words.len()).filter_map(|at| impl_header(&words, at));
    headers.any(|header| !header.windows(2).any(is_local))
        || trees.iter().any(|tree| match tree {
            TokenTree::Group(group) => has_outer_impl(group.stream(), &types),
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
    let length = words[at..].iter().position(|word| word == "{" || word == ";");
    let header = &words[at..length.map_or(words.len(), |it| at + it)];
    let has_trait = header.windows(2).any(|it| it[0] == "for" && it[1] != "<");
    let starts_item = match words[..at].last() {
        Some(word) => {
            matches!(&**word, ";" | "{" | "[" | "*" | "?" | "unsafe") || word.starts_with('$')
        }
        None => length.is_some(),
    };
    (has_trait || starts_item).then_some(header)
}
