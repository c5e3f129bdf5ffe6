//! How much of a call's arguments a macro's variable takes, by its fragment specifier.

use proc_macro2::{Spacing, TokenStream, TokenTree};
use syn::parse::{Parse, ParseStream, Parser};

use crate::tokens::is_operator;

/// More trees than a parser looks ahead.
const LOOKAHEAD: usize = 8;

type Skip = fn(ParseStream) -> syn::Result<()>;

/// How many trees at the start of the input make one such fragment.
pub fn length(specifier: &str, input: &[TokenTree]) -> Option<usize> {
    let skip: Skip = match specifier {
        "tt" => return (!input.is_empty()).then(|| token_length(input)),
        "ident" => {
            return matches!(input.first()?, TokenTree::Ident(word) if word != "_").then_some(1)
        }
        "stmt" => return length("item", input).or_else(|| length("expr", input)),
        "block" => skip::<syn::Block>,
        "expr" | "expr_2021" => skip::<syn::Expr>,
        "item" => skip::<syn::Item>,
        "lifetime" => skip::<syn::Lifetime>,
        "literal" => skip::<syn::Lit>,
        "meta" => skip::<syn::Meta>,
        "pat" => |input| syn::Pat::parse_multi_with_leading_vert(input).map(drop),
        "pat_param" => |input| syn::Pat::parse_single(input).map(drop),
        "path" => skip::<syn::Path>,
        "ty" => skip::<syn::Type>,
        "vis" => skip::<syn::Visibility>,
        _ => return None,
    };
    // syn copies all that it is given. Giving it the whole rest of a long list for each of the
    // list's entries would take quadratic time, so it gets a window that grows as needed.
    let mut window = 4 * LOOKAHEAD;
    while window < input.len() {
        match parsed_length(skip, &input[..window]) {
            Some(length) if length + LOOKAHEAD <= window => return Some(length),
            _ => window *= 4,
        }
    }
    parsed_length(skip, input)
}

fn skip<T: Parse>(input: ParseStream) -> syn::Result<()> {
    input.parse::<T>().map(drop)
}

fn parsed_length(skip: Skip, input: &[TokenTree]) -> Option<usize> {
    let rest_after_fragment = |input: ParseStream| {
        skip(input)?;
        input.parse::<TokenStream>()
    };
    let rest = rest_after_fragment.parse2(input.iter().cloned().collect()).ok()?;
    input.len().checked_sub(rest.into_iter().count())
}

/// A lifetime or an operator is several trees here, and one token to the compiler.
fn token_length(input: &[TokenTree]) -> usize {
    let mut marks = String::new();
    let mut longest = 1;
    for tree in input.iter().take("<<=".len()) {
        let TokenTree::Punct(mark) = tree else {
            break;
        };
        marks.push(mark.as_char());
        if marks == "'" {
            return 2;
        }
        if is_operator(&marks) {
            longest = marks.len();
        }
        if mark.spacing() == Spacing::Alone {
            break;
        }
    }
    longest
}
