//! The names that a piece of code could refer to.

use std::collections::BTreeSet;

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

use super::name_of;

#[derive(Default)]
pub struct Mentions {
    /// Names that stand alone, and so mean what the module around them says.
    pub plain: BTreeSet<String>,
    /// Names that could mean anything: those after a `.` or `::`, and those in a macro.
    pub open: BTreeSet<String>,
    /// Names in a `use`, which must exist even if nothing needs them.
    pub imported: BTreeSet<String>,
    /// Whether the code holds a `#[cfg]` that only the judge can decide.
    pub is_conditional: bool,
}

#[derive(Clone, Copy, Default)]
struct Context {
    in_use: bool,
    in_macro: bool,
    in_brackets: bool,
}

impl Mentions {
    pub fn of(code: &impl quote::ToTokens) -> Self {
        let mut mentions = Self::default();
        mentions.read(code.to_token_stream(), Context::default());
        if !mentions.imported.is_empty() {
            mentions.open.append(&mut mentions.plain);
        }
        mentions
    }

    pub fn contains(&self, name: &str) -> bool {
        self.plain.contains(name) || self.open.contains(name)
    }

    fn read(&mut self, stream: TokenStream, mut context: Context) {
        let (mut trees, mut mark) = (stream.into_iter().peekable(), None);
        while let Some(tree) = trees.next() {
            match (tree, mark.take()) {
                // An item's own name is no mention. One in its body may implement a trait's.
                (TokenTree::Ident(word), _) if word == "fn" => {
                    if let Some(TokenTree::Ident(name)) =
                        trees.next_if(|it| matches!(it, TokenTree::Ident(_)))
                    {
                        self.open
                            .extend(context.in_brackets.then(|| name_of(&name)));
                    }
                }
                (TokenTree::Ident(word), after) => {
                    context.in_use |= word == "use";
                    self.is_conditional |= word == "cfg_select";
                    self.imported.extend(context.in_use.then(|| name_of(&word)));
                    let calls =
                        matches!(trees.peek(), Some(TokenTree::Punct(p)) if p.as_char() == '!');
                    if context.in_macro || calls || after == Some('.') {
                        self.open.insert(name_of(&word));
                    } else {
                        self.plain.insert(name_of(&word));
                    }
                }
                (TokenTree::Punct(punct), after) => {
                    context.in_use &= punct.as_char() != ';';
                    // A `::` opens the next name as a `.` does.
                    mark = Some(match (after, punct.as_char()) {
                        (Some(':'), ':') => '.',
                        (_, mark) => mark,
                    });
                }
                (TokenTree::Literal(literal), _) => {
                    if let (true, syn::Lit::Str(text)) = (context.in_macro, syn::Lit::new(literal))
                    {
                        self.read_format_string(&text.value());
                    }
                }
                (TokenTree::Group(group), after) => {
                    self.is_conditional |= is_open_condition(&group);
                    let inside = Context {
                        in_macro: context.in_macro || after == Some('!'),
                        in_brackets: true,
                        ..context
                    };
                    self.read(group.stream(), inside);
                }
            }
        }
    }

    /// `"{LIMIT:WIDTH$}"` refers to two constants.
    fn read_format_string(&mut self, text: &str) {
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
