//! Flattens proc-macro2's token trees into a list, and notes what surrounds each token.

use proc_macro2::{Group, Spacing, TokenStream, TokenTree};

use super::spans::Span;

/// Keywords that can stand right before a path or a `!`, and yet are no part of either.
const LEADING_KEYWORDS: [&str; 18] = [
    "as", "break", "const", "dyn", "else", "for", "if", "impl", "in", "let", "match", "move",
    "mut", "pub", "return", "use", "where", "while",
];

const OPERATORS: [&str; 25] = [
    "::", "->", "<-", "=>", "==", "!=", "<=", ">=", "&&", "||", "<<", ">>", "+=", "-=", "*=", "/=",
    "%=", "^=", "&=", "|=", "<<=", ">>=", "..", "...", "..=",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Class {
    Word,
    Lifetime,
    Literal,
    /// One character, or `::`.
    Punct,
    Bracket,
    DocComment,
}

pub struct Lexeme {
    pub class: Class,
    pub span: Span,
    /// The index of its matching bracket, or else its own.
    pub partner: usize,
    pub context: Context,
    pub in_use: bool,
}

/// What all the tokens between two brackets share.
#[derive(Clone, Copy, Default)]
pub struct Context {
    /// The index of the opening bracket.
    pub parent: usize,
    pub in_rules: bool,
    pub in_call: bool,
}

/// The tokens of a source, between two empty brackets that stand for its start and its end.
pub fn lex(source: &str) -> syn::Result<Vec<Lexeme>> {
    let mut lexer = Lexer { source, lexemes: Vec::new() };
    let top_level = Context::default();
    lexer.push(Class::Bracket, 0..0, top_level);
    lexer.push_stream(source.parse()?, top_level);
    lexer.close(0, source.len()..source.len(), top_level);
    Ok(lexer.lexemes)
}

/// Whether this word can end a path, unlike the `return` of `return ::a::B` or of `return !(a)`.
pub fn can_end_path(word: &str) -> bool {
    !LEADING_KEYWORDS.contains(&word)
}

/// Whether these punctuation marks, written together, are one token to the compiler.
pub fn is_operator(marks: &str) -> bool {
    OPERATORS.contains(&marks)
}

struct Lexer<'a> {
    source: &'a str,
    lexemes: Vec<Lexeme>,
}

impl Lexer<'_> {
    fn push_stream(&mut self, stream: TokenStream, context: Context) {
        let mut trees = stream.into_iter();
        while let Some(tree) = trees.next() {
            let span = tree.span().byte_range();
            match tree {
                TokenTree::Ident(_) => self.push(Class::Word, span, context),
                TokenTree::Literal(_) => self.push(Class::Literal, span, context),
                TokenTree::Group(group) => self.push_group(group, span, context),
                // A doc comment comes as `#[doc = "…"]`, each part with the comment's span.
                TokenTree::Punct(_) if span.len() > 1 => {
                    trees.find(|tree| matches!(tree, TokenTree::Group(_)));
                    self.push(Class::DocComment, span, context);
                }
                TokenTree::Punct(quote) if quote.as_char() == '\'' => {
                    let name = trees.next().map_or(span.clone(), |name| name.span().byte_range());
                    self.push(Class::Lifetime, span.start..name.end, context);
                }
                TokenTree::Punct(mark) => {
                    let is_joint = mark.spacing() == Spacing::Joint;
                    if is_joint && self.source[span.start..].starts_with("::") {
                        trees.next();
                        self.push(Class::Punct, span.start..span.end + 1, context);
                    } else {
                        self.push(Class::Punct, span, context);
                    }
                }
            }
        }
    }

    fn push_group(&mut self, group: Group, span: Span, context: Context) {
        let opening = self.lexemes.len();
        let inside = Context {
            parent: opening,
            in_rules: context.in_rules || self.ends_with_macro_rules(),
            in_call: context.in_call || self.ends_with_macro_name(),
        };
        self.push(Class::Bracket, span.start..span.start + 1, context);
        // Once the group is dropped, its stream can be walked without being copied.
        let stream = group.stream();
        drop(group);
        self.push_stream(stream, inside);
        self.close(opening, span.end - 1..span.end, context);
    }

    fn close(&mut self, opening: usize, span: Span, context: Context) {
        let closing = self.lexemes.len();
        self.push(Class::Bracket, span, context);
        self.lexemes[opening].partner = closing;
        self.lexemes[closing].partner = opening;
    }

    fn push(&mut self, class: Class, span: Span, context: Context) {
        let in_use = self.lexemes.last().is_some_and(|previous| match self.text(previous) {
            // `use<T>` is a bound, not a declaration.
            "use" => &self.source[span.clone()] != "<",
            ";" => false,
            _ => previous.in_use,
        });
        let partner = self.lexemes.len();
        self.lexemes.push(Lexeme { class, span, partner, context, in_use });
    }

    /// `macro_rules! name` or `macro_rules! $name`.
    fn ends_with_macro_rules(&self) -> bool {
        let before_name = self.lexemes.iter().rev().skip(1).map(|lexeme| self.text(lexeme));
        before_name.skip_while(|&text| text == "$").take(2).eq(["!", "macro_rules"])
    }

    /// `name!`.
    fn ends_with_macro_name(&self) -> bool {
        let [.., name, mark] = &self.lexemes[..] else {
            return false;
        };
        self.text(mark) == "!" && name.class == Class::Word && can_end_path(self.text(name))
    }

    fn text(&self, lexeme: &Lexeme) -> &str {
        &self.source[lexeme.span.clone()]
    }
}
