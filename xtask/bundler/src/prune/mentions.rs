//! The names that a piece of code could refer to.

use std::collections::BTreeSet;

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

use crate::tokens::name_of;

#[derive(Default)]
pub struct Mentions {
    /// Names that stand alone, and so mean what the module around them says.
    pub plain: BTreeSet<String>,
    /// Names that could mean anything: those after a `.` or `::`, and those in a macro.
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
    pub fn of(code: &impl quote::ToTokens) -> Self {
        let mut mentions = Self::default();
        mentions.read(code.to_token_stream(), Context::default());
        if !mentions.imported.is_empty() {
            // A `use` in a block can give any of them another meaning.
            mentions.open.append(&mut mentions.plain);
        }
        mentions
    }

    pub fn contains(&self, name: &str) -> bool {
        self.plain.contains(name) || self.open.contains(name)
    }

    fn read(&mut self, stream: TokenStream, mut context: Context) {
        let trees = Vec::from_iter(stream);
        let mark = |at: usize| match trees.get(at) {
            Some(TokenTree::Punct(punct)) => punct.as_char(),
            _ => ' ',
        };
        for (at, tree) in trees.iter().enumerate() {
            let before = [mark(at.wrapping_sub(2)), mark(at.wrapping_sub(1))];
            match tree {
                // What a macro's variable stands for is mentioned where the macro is called.
                TokenTree::Ident(_) if before[1] == '$' => self.plain.extend(["$".to_owned()]),
                TokenTree::Ident(word) => {
                    context.in_use |= word == "use";
                    self.is_conditional |= word == "cfg_select";
                    self.imported.extend(context.in_use.then(|| name_of(word)));
                    let is_defined =
                        matches!(trees[..at].last(), Some(TokenTree::Ident(it)) if it == "fn");
                    let is_call = mark(at + 1) == '!';
                    let is_argument = context.in_macro && before[1] != '.';
                    self.calls.extend((is_call || is_argument).then(|| name_of(word)));
                    let is_open = is_call || matches!(before, [_, '.'] | [':', ':']);
                    // An item's own name is no mention. One in its body may implement a trait's.
                    if is_open || context.in_macro || is_defined && context.in_braces {
                        self.open.insert(name_of(word));
                    } else if !is_defined {
                        self.plain.insert(name_of(word));
                    }
                }
                TokenTree::Punct(punct) => context.in_use &= punct.as_char() != ';',
                TokenTree::Literal(literal) => match syn::Lit::new(literal.clone()) {
                    syn::Lit::Str(text) if context.in_macro => self.read_format(&text.value()),
                    _ => {}
                },
                TokenTree::Group(group) => {
                    let is_condition = is_open_condition(group);
                    self.is_conditional |= is_condition;
                    self.is_header_conditional |= is_condition && !context.in_braces;
                    let inside = Context {
                        in_macro: context.in_macro || before[1] == '!',
                        in_braces: context.in_braces || group.delimiter() == Delimiter::Brace,
                        ..context
                    };
                    self.read(group.stream(), inside);
                }
            }
        }
    }

    /// `"{LIMIT:WIDTH$}"` refers to two constants.
    fn read_format(&mut self, text: &str) {
        for (placeholder, _) in text.split('{').skip(1).filter_map(|it| it.split_once('}')) {
            for word in placeholder.split(|c: char| !c.is_alphanumeric() && c != '_') {
                let name = word.trim_start_matches(|c: char| c.is_ascii_digit());
                self.open.extend((!name.is_empty()).then(|| name.into()));
            }
        }
    }
}

/// Whether these are the brackets of a `#[cfg]` or `#[cfg_attr]` that is not a constant.
fn is_open_condition(attribute: &Group) -> bool {
    let mut trees = attribute.stream().into_iter();
    match (attribute.delimiter(), trees.next(), trees.next()) {
        (Delimiter::Bracket, Some(TokenTree::Ident(name)), Some(TokenTree::Group(arguments))) => {
            let names = || Mentions::of(&arguments.stream()).plain;
            let is_operator = |name: &String| matches!(name.as_str(), "all" | "any" | "not");
            match name.to_string().as_str() {
                "cfg" => !names().iter().all(is_operator),
                name => name == "cfg_attr" && names().contains("cfg"),
            }
        }
        _ => false,
    }
}
