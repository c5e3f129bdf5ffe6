//! The names that a piece of code could refer to. It reads tokens, to see into macros too.

use std::collections::BTreeSet;

use proc_macro2::{Delimiter, Group, Ident, Literal, TokenStream, TokenTree};
use quote::ToTokens;

use crate::tokens::name_of;

#[derive(Default)]
pub struct Mentions {
    /// Paths, of one name or more, which mean what the module around them says.
    pub paths: BTreeSet<Vec<String>>,
    /// Names that can only be a method's or a field's.
    pub members: BTreeSet<String>,
    /// Names that could mean anything, such as those that a macro is given.
    pub open: BTreeSet<String>,
    /// Names in a `use`, which must exist even if nothing needs them.
    pub imported: BTreeSet<String>,
    /// The macros that it calls, or could give to another macro to call.
    pub calls: BTreeSet<String>,
    /// Whether the code holds a `#[cfg]` that only the judge can decide.
    pub is_conditional: bool,
    /// Whether one of those is outside its braces, where it can change what others see of it.
    pub is_header_conditional: bool,
}

#[derive(Clone, Copy, Default)]
struct Context {
    in_use: bool,
    in_macro: bool,
    in_braces: bool,
}

impl Mentions {
    pub fn of(code: &impl ToTokens) -> Self {
        Self::in_context(code.to_token_stream(), Context::default())
    }

    /// Of the body of a macro's rule.
    pub fn of_rule(body: TokenStream) -> Self {
        Self::in_context(body, Context { in_macro: true, ..Context::default() })
    }

    fn in_context(code: TokenStream, context: Context) -> Self {
        let mut mentions = Self::default();
        mentions.read(code, context);
        // A `use` or a `mod` in a block can give any path another meaning.
        if !mentions.imported.is_empty() || mentions.contains("mod") {
            mentions.open_paths();
        }
        mentions
    }

    /// Lets each name of each path mean anything.
    pub fn open_paths(&mut self) {
        self.open.extend(self.paths.iter().flatten().cloned());
    }

    pub fn contains(&self, name: &str) -> bool {
        let mut segments = self.paths.iter().flatten();
        self.members.contains(name) || self.open.contains(name) || segments.any(|own| own == name)
    }

    fn read(&mut self, code: TokenStream, mut context: Context) {
        let trees: Vec<TokenTree> = code.into_iter().collect();
        for (at, tree) in trees.iter().enumerate() {
            let (before, after) = (&trees[..at], &trees[at + 1..]);
            match tree {
                TokenTree::Ident(word) => {
                    context.in_use |= word == "use";
                    self.read_word(word, before, after, context);
                }
                TokenTree::Punct(punct) => context.in_use &= punct.as_char() != ';',
                TokenTree::Literal(literal) if context.in_macro => self.read_format(literal),
                TokenTree::Literal(_) => {}
                TokenTree::Group(group) => {
                    let is_condition = is_open_condition(group);
                    self.is_conditional |= is_condition;
                    self.is_header_conditional |= is_condition && !context.in_braces;
                    let inside = Context {
                        in_macro: context.in_macro || ends_with(before, "!"),
                        in_braces: context.in_braces || group.delimiter() == Delimiter::Brace,
                        ..context
                    };
                    self.read(group.stream(), inside);
                }
            }
        }
    }

    fn read_word(
        &mut self,
        word: &Ident,
        before: &[TokenTree],
        after: &[TokenTree],
        context: Context,
    ) {
        // What a macro's variable stands for is mentioned where the macro is called.
        if ends_with(before, "$") && word != "crate" {
            return;
        }
        let name = name_of(word);
        let is_call = after.first().is_some_and(|next| is_mark(next, '!'));
        let is_member = ends_with(before, ".") && !ends_with(before, "..");
        self.is_conditional |= name == "cfg_select";
        if context.in_use {
            self.imported.insert(name.clone());
        }
        if is_call || context.in_macro && !is_member {
            self.calls.insert(name.clone());
        }
        if is_call || context.in_macro {
            self.open.insert(name.clone());
        }

        match before {
            _ if is_member => {
                self.members.insert(name);
            }
            // An item's own name is no mention. One in its body may implement a trait's.
            [.., TokenTree::Ident(keyword)] if keyword == "fn" => {
                if context.in_braces {
                    self.members.insert(name);
                }
            }
            // It was read with the start of its path.
            [.., TokenTree::Ident(_), _, _] if ends_with(before, "::") => {}
            // As in `<T as Trait>::name`.
            _ if ends_with(before, "::") => self.open.extend(path(name, after)),
            _ => {
                self.paths.insert(path(name, after));
            }
        }
    }

    /// `"{LIMIT:WIDTH$}"` refers to two constants.
    fn read_format(&mut self, literal: &Literal) {
        let syn::Lit::Str(text) = syn::Lit::new(literal.clone()) else {
            return;
        };
        let text = text.value();
        for (placeholder, _) in text.split('{').skip(1).filter_map(|rest| rest.split_once('}')) {
            for word in placeholder.split(|c: char| !c.is_alphanumeric() && c != '_') {
                let name = word.trim_start_matches(|c: char| c.is_ascii_digit());
                if !name.is_empty() {
                    self.open.insert(name.to_owned());
                }
            }
        }
    }
}

/// The path that begins with `first` and goes on in `rest`.
fn path(first: String, mut rest: &[TokenTree]) -> Vec<String> {
    let mut path = vec![first];
    while let [left, right, TokenTree::Ident(segment), further @ ..] = rest {
        if !is_mark(left, ':') || !is_mark(right, ':') {
            break;
        }
        path.push(name_of(segment));
        rest = further;
    }
    path
}

fn is_mark(tree: &TokenTree, mark: char) -> bool {
    matches!(tree, TokenTree::Punct(punct) if punct.as_char() == mark)
}

fn ends_with(trees: &[TokenTree], marks: &str) -> bool {
    let mut pairs = trees.iter().rev().zip(marks.chars().rev());
    trees.len() >= marks.len() && pairs.all(|(tree, mark)| is_mark(tree, mark))
}

/// Whether these are the brackets of a `#[cfg]` or `#[cfg_attr]` that is not a constant.
fn is_open_condition(brackets: &Group) -> bool {
    if brackets.delimiter() != Delimiter::Bracket {
        return false;
    }
    let mut trees = brackets.stream().into_iter();
    let (Some(TokenTree::Ident(name)), Some(TokenTree::Group(arguments))) =
        (trees.next(), trees.next())
    else {
        return false;
    };
    if name == "cfg" {
        return !is_constant(arguments.stream());
    }
    name == "cfg_attr" && Mentions::of(&arguments.stream()).contains("cfg")
}

/// Whether a predicate is made of nothing but `all`, `any` and `not`.
fn is_constant(predicate: TokenStream) -> bool {
    predicate.into_iter().all(|tree| match tree {
        TokenTree::Ident(word) => word == "all" || word == "any" || word == "not",
        TokenTree::Group(group) => is_constant(group.stream()),
        TokenTree::Punct(_) | TokenTree::Literal(_) => true,
    })
}
