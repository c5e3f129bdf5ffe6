//! Expands a `macro_rules!` call, only to learn which items it defines. The result is never
//! written out, and a call that cannot be expanded here is simply kept.

use std::collections::HashMap;

use proc_macro2::{Delimiter, Group, Spacing, TokenStream, TokenTree};
use syn::parse::{Parse, ParseStream, Parser};

use crate::tokens::{is_among, is_operator, Span};

pub struct Rule {
    /// With its semicolon.
    pub span: Span,
    pub body: TokenStream,
    matcher: Vec<Piece>,
    transcriber: Vec<Piece>,
}

enum Piece {
    Token(TokenTree),
    Group(Delimiter, Vec<Piece>),
    /// `$name`, and in a matcher its fragment specifier.
    Variable(String, String),
    /// `$(…)` and its separator.
    Repeat(Vec<Piece>, Vec<TokenTree>),
}

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Matcher,
    Transcriber,
}

/// What each variable matched, by the turn that each repetition around it was in.
type Bindings = HashMap<(String, Vec<usize>), Binding>;

enum Binding {
    Tokens(Vec<TokenTree>),
    Turns(usize),
}

pub fn rules(body: &TokenStream) -> Vec<Rule> {
    let trees = Vec::from_iter(body.clone());
    let rule = |trees: &[TokenTree]| match trees {
        [TokenTree::Group(matcher), _, _, TokenTree::Group(transcriber), ..] => Some(Rule {
            span: matcher.span().byte_range().start..trees.last()?.span().byte_range().end,
            body: transcriber.stream(),
            matcher: pieces(matcher, Side::Matcher),
            transcriber: pieces(transcriber, Side::Transcriber),
        }),
        _ => None,
    };
    let rules = trees.split_inclusive(|tree| is(tree, ";"));
    rules.filter_map(rule).collect()
}

pub fn expand(rules: &[Rule], arguments: &TokenStream) -> Option<TokenStream> {
    let arguments = Vec::from_iter(arguments.clone());
    let mut matches = rules.iter().filter_map(|rule| {
        let mut bindings = Bindings::new();
        let rest = bind(&rule.matcher, &arguments, &[], &mut bindings)?;
        rest.is_empty().then_some((rule, bindings))
    });
    let (rule, bindings) = matches.next()?;
    // The compiler knows what kind of fragment was passed on, and may choose the later rule.
    if arguments.iter().any(has_fragment) && matches.next().is_some() {
        return None;
    }
    transcribe(&rule.transcriber, &[], &bindings)
}

fn has_fragment(tree: &TokenTree) -> bool {
    matches!(tree, TokenTree::Group(group) if group.delimiter() == Delimiter::None
        || group.stream().into_iter().any(|it| has_fragment(&it)))
}

fn is(tree: &TokenTree, marks: &str) -> bool {
    matches!(tree, TokenTree::Punct(punct) if marks.contains(punct.as_char()))
}

fn pieces(group: &Group, side: Side) -> Vec<Piece> {
    let mut trees = group.stream().into_iter().peekable();
    let mut result = Vec::new();
    while let Some(tree) = trees.next() {
        let operand = trees.next_if(|next| is(&tree, "$") && !matches!(next, TokenTree::Punct(_)));
        result.push(match (tree, operand) {
            (_, Some(TokenTree::Group(body))) => {
                let mut separator = Vec::from_iter(trees.by_ref().take_while(|it| !is(it, "*+?")));
                // In `$(…)+*` the first mark is the separator.
                if separator.is_empty() && trees.next_if(|it| is(it, "*+")).is_some() {
                    separator.extend(quote::quote!(+));
                }
                Piece::Repeat(pieces(&body, side), separator)
            }
            (_, Some(name)) if name.to_string() == "crate" => Piece::Token(name),
            (_, Some(name)) => {
                let specifier = (side == Side::Matcher).then(|| trees.nth(1)).flatten();
                let specifier = specifier.map(|it| it.to_string()).unwrap_or_default();
                Piece::Variable(name.to_string(), specifier)
            }
            (TokenTree::Group(group), None) => {
                Piece::Group(group.delimiter(), pieces(&group, side))
            }
            (tree, None) => Piece::Token(tree),
        });
    }
    result
}

/// Matches the start of `input`, and returns the rest.
fn bind<'a>(
    matcher: &[Piece],
    mut input: &'a [TokenTree],
    turns: &[usize],
    bindings: &mut Bindings,
) -> Option<&'a [TokenTree]> {
    for piece in matcher {
        input = match piece {
            Piece::Token(token) => strip(input, std::slice::from_ref(token))?,
            Piece::Group(delimiter, inner) => match input.split_first()? {
                (TokenTree::Group(group), rest) if group.delimiter() == *delimiter => {
                    let inside = Vec::from_iter(group.stream());
                    (bind(inner, &inside, turns, bindings)?.is_empty()).then_some(rest)?
                }
                _ => return None,
            },
            Piece::Variable(name, specifier) => {
                let (taken, rest) = input.split_at(fragment_length(specifier, input)?);
                let mut taken = taken.to_vec();
                // Any other fragment is one opaque token to the next macro.
                if !is_among(specifier, "ident lifetime tt") {
                    taken = vec![Group::new(Delimiter::None, taken.into_iter().collect()).into()];
                }
                bindings.insert((name.clone(), turns.to_vec()), Binding::Tokens(taken));
                rest
            }
            Piece::Repeat(inner, separator) => {
                let mut count = 0;
                while let Some(rest) = strip(input, if count == 0 { &[] } else { separator })
                    .and_then(|rest| bind(inner, rest, &[turns, &[count]].concat(), bindings))
                    .filter(|rest| rest.len() < input.len())
                {
                    (input, count) = (rest, count + 1);
                }
                for name in variables(inner) {
                    bindings.insert((name.to_owned(), turns.to_vec()), Binding::Turns(count));
                }
                input
            }
        };
    }
    Some(input)
}

fn strip<'a>(input: &'a [TokenTree], prefix: &[TokenTree]) -> Option<&'a [TokenTree]> {
    let (start, rest) = input.split_at_checked(prefix.len())?;
    // A fragment that another macro passed on is opaque, and equals no token.
    let same = |(a, b): (&TokenTree, &TokenTree)| {
        !matches!(a, TokenTree::Group(_)) && a.to_string() == b.to_string()
    };
    start.iter().zip(prefix).all(same).then_some(rest)
}

fn fragment_length(specifier: &str, input: &[TokenTree]) -> Option<usize> {
    fn skip<T: Parse>(input: ParseStream) -> syn::Result<()> {
        input.parse::<T>().map(drop)
    }
    let fragment = match specifier {
        "tt" => return (!input.is_empty()).then(|| token_length(input)),
        "ident" => return matches!(input.first()?, TokenTree::Ident(it) if it != "_").then_some(1),
        "block" => skip::<syn::Block>,
        "stmt" => return fragment_length("item", input).or(fragment_length("expr", input)),
        "expr" | "expr_2021" => skip::<syn::Expr>,
        "item" => skip::<syn::Item>,
        "lifetime" => skip::<syn::Lifetime>,
        "literal" => skip::<syn::Lit>,
        "meta" => skip::<syn::Meta>,
        "pat" => |input: ParseStream| syn::Pat::parse_multi_with_leading_vert(input).map(drop),
        "pat_param" => |input: ParseStream| syn::Pat::parse_single(input).map(drop),
        "path" => skip::<syn::Path>,
        "ty" => skip::<syn::Type>,
        "vis" => skip::<syn::Visibility>,
        _ => return None,
    };
    let rest = |input: ParseStream| fragment(input).and_then(|()| input.parse::<TokenStream>());
    let rest = rest.parse2(input.iter().cloned().collect()).ok()?;
    input.len().checked_sub(rest.into_iter().count())
}

/// A lifetime or an operator is several trees here, and one token to the compiler.
fn token_length(input: &[TokenTree]) -> usize {
    let joint = |it: &TokenTree| matches!(it, TokenTree::Punct(p) if p.spacing() == Spacing::Joint);
    let is_one_token = |&length: &usize| {
        let text = || String::from_iter(input[..length].iter().map(TokenTree::to_string));
        input[..length - 1].iter().all(joint) && (is(&input[0], "'") || is_operator(&text()))
    };
    (2..=input.len().min(3)).rfind(is_one_token).unwrap_or(1)
}

fn variables(pieces: &[Piece]) -> Vec<&str> {
    let mut names = Vec::new();
    for piece in pieces {
        match piece {
            Piece::Token(_) => {}
            Piece::Variable(name, _) => names.push(name.as_str()),
            Piece::Group(_, inner) | Piece::Repeat(inner, _) => names.extend(variables(inner)),
        }
    }
    names
}

fn transcribe(pieces: &[Piece], turns: &[usize], bindings: &Bindings) -> Option<TokenStream> {
    let at = |name: &str, depth| bindings.get(&(name.to_owned(), turns[..depth].to_vec()));
    let mut output = TokenStream::new();
    for piece in pieces {
        match piece {
            Piece::Token(token) => output.extend([token.clone()]),
            Piece::Group(delimiter, inner) => {
                let group = Group::new(*delimiter, transcribe(inner, turns, bindings)?);
                output.extend([TokenTree::from(group)]);
            }
            Piece::Variable(name, _) => match (0..=turns.len()).rev().find_map(|it| at(name, it)) {
                Some(Binding::Tokens(tokens)) => output.extend(tokens.iter().cloned()),
                Some(Binding::Turns(_)) => return None,
                // It belongs to a macro that this one defines.
                None => output.extend(format!("${name}").parse::<TokenStream>()),
            },
            Piece::Repeat(inner, separator) => {
                let mut counts = variables(inner).into_iter().map(|it| at(it, turns.len()));
                let count = counts.find_map(|binding| match binding? {
                    Binding::Turns(count) => Some(*count),
                    Binding::Tokens(_) => None,
                })?;
                for turn in 0..count {
                    output.extend(separator.iter().filter(|_| turn > 0).cloned());
                    output.extend(transcribe(inner, &[turns, &[turn]].concat(), bindings)?);
                }
            }
        }
    }
    Some(output)
}
