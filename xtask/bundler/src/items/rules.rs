//! The rules of a `macro_rules!`, read into patterns.

use std::iter::Peekable;

use proc_macro2::token_stream::IntoIter;
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

use crate::tokens::Span;

/// `(matcher) => { transcriber };`
pub struct Rule {
    /// With its semicolon.
    pub span: Span,
    /// The transcriber as it is written.
    pub body: TokenStream,
    pub matcher: Vec<Pattern>,
    pub transcriber: Vec<Pattern>,
}

impl Rule {
    pub fn specifiers(&self) -> Vec<&str> {
        variables(&self.matcher).into_iter().map(|(_, specifier)| specifier).collect()
    }
}

pub enum Pattern {
    Token(TokenTree),
    Group(Delimiter, Vec<Pattern>),
    /// `$name:specifier`. In a transcriber, the specifier is empty.
    Variable {
        name: String,
        specifier: String,
    },
    /// `$(body) separator *`, or with `+` or `?`.
    Repetition {
        body: Vec<Pattern>,
        separator: Vec<TokenTree>,
    },
}

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Matcher,
    Transcriber,
}

pub fn parse(rules: &TokenStream) -> Vec<Rule> {
    let trees: Vec<TokenTree> = rules.clone().into_iter().collect();
    trees.split_inclusive(|tree| is_mark(tree, &[';'])).filter_map(parse_rule).collect()
}

fn parse_rule(trees: &[TokenTree]) -> Option<Rule> {
    let [TokenTree::Group(matcher), _, _, TokenTree::Group(transcriber), ..] = trees else {
        return None;
    };
    Some(Rule {
        span: matcher.span().byte_range().start..trees.last()?.span().byte_range().end,
        body: transcriber.stream(),
        matcher: patterns(matcher, Side::Matcher),
        transcriber: patterns(transcriber, Side::Transcriber),
    })
}

fn patterns(group: &Group, side: Side) -> Vec<Pattern> {
    let mut trees = group.stream().into_iter().peekable();
    let mut result = Vec::new();
    while let Some(tree) = trees.next() {
        let is_dollar = is_mark(&tree, &['$']);
        let operand = trees.next_if(|next| is_dollar && !matches!(next, TokenTree::Punct(_)));
        result.push(match (tree, operand) {
            (_, Some(TokenTree::Group(body))) => Pattern::Repetition {
                body: patterns(&body, side),
                separator: separator(&mut trees),
            },
            (_, Some(name)) if name.to_string() == "crate" => Pattern::Token(name),
            (_, Some(name)) => {
                let mut specifier = String::new();
                if side == Side::Matcher {
                    let _colon = trees.next();
                    specifier.extend(trees.next().map(|word| word.to_string()));
                }
                Pattern::Variable { name: name.to_string(), specifier }
            }
            (TokenTree::Group(inner), None) => {
                Pattern::Group(inner.delimiter(), patterns(&inner, side))
            }
            (tree, None) => Pattern::Token(tree),
        });
    }
    result
}

/// Takes what follows a `$(…)`, up to and with the repetition's operator.
fn separator(trees: &mut Peekable<IntoIter>) -> Vec<TokenTree> {
    trees.take_while(|tree| !is_mark(tree, &['*', '+', '?'])).collect()
}

fn is_mark(tree: &TokenTree, marks: &[char]) -> bool {
    matches!(tree, TokenTree::Punct(punct) if marks.contains(&punct.as_char()))
}

/// The name and the specifier of each variable in these patterns, at any depth.
pub fn variables(patterns: &[Pattern]) -> Vec<(&str, &str)> {
    let mut found = Vec::new();
    for pattern in patterns {
        match pattern {
            Pattern::Token(_) => {}
            Pattern::Variable { name, specifier } => {
                found.push((name.as_str(), specifier.as_str()))
            }
            Pattern::Group(_, body) | Pattern::Repetition { body, .. } => {
                found.extend(variables(body))
            }
        }
    }
    found
}
