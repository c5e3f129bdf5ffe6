//! Whether the expansion of a `macro_rules!` call means the same once it is written out.

use std::collections::HashSet;

use itertools::Itertools;
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use quote::ToTokens;

use super::expand::expand;
use super::rules;
use crate::tokens::{minify, Span};

/// Text has no hygiene and no invisible brackets, so the expansion must not rely on either.
pub fn reads_the_same_as_text(expansion: &TokenStream, call: &Span) -> bool {
    let mut words = Words::default();
    words.read(expansion.clone(), call);
    !words.needs_brackets && words.given.is_disjoint(&words.own)
}

/// The identifiers of an expansion, by where they were written.
#[derive(Default)]
struct Words {
    given: HashSet<String>,
    own: HashSet<String>,
    needs_brackets: bool,
}

impl Words {
    fn read(&mut self, stream: TokenStream, call: &Span) {
        for tree in stream {
            match tree {
                TokenTree::Group(group) => {
                    self.needs_brackets |= is_compound_fragment(&group);
                    self.read(group.stream(), call);
                }
                // Only what is no keyword parses.
                TokenTree::Ident(word)
                    if syn::parse2::<syn::Ident>(word.to_token_stream()).is_ok() =>
                {
                    let is_given = call.contains(&word.span().byte_range().start);
                    let words = if is_given { &mut self.given } else { &mut self.own };
                    words.insert(word.to_string());
                }
                _ => {}
            }
        }
    }
}

/// Whether it is a fragment such as `a + b`, as opposed to a path or the inside of an attribute.
fn is_compound_fragment(group: &Group) -> bool {
    group.delimiter() == Delimiter::None
        && group.stream().into_iter().any(|tree| matches!(tree, TokenTree::Punct(_)))
        && syn::parse2::<syn::Meta>(group.stream()).is_err()
}

/// What a call stands for, as text, given the bracketed rules and the bracketed arguments.
pub fn expand_to_text(rules: &str, arguments: &str) -> Option<String> {
    // As one text, so that a token's span tells where it came from.
    let both: TokenStream = format!("{rules}{arguments}").parse().ok()?;
    let (TokenTree::Group(rules), TokenTree::Group(arguments)) =
        both.into_iter().collect_tuple()?
    else {
        return None;
    };
    let expansion = expand(&rules::parse(&rules.stream()), &arguments.stream())?;
    if !reads_the_same_as_text(&expansion, &arguments.span().byte_range()) {
        return None;
    }
    let items = syn::parse2::<syn::File>(expansion).ok()?.items;
    items.iter().map(|item| minify(&item.to_token_stream().to_string()).ok()).collect()
}
