//! Source as a flat list of tokens, which reaches where a syntax tree cannot: into macros.

use std::ops::{Index, Range};

use proc_macro2::{Spacing, TokenStream, TokenTree};

use super::{is_among, Span};

pub struct Tokens<'a> {
    pub source: &'a str,
    list: Vec<Token>,
}

#[derive(Clone, Default)]
pub struct Token {
    pub class: Class,
    pub span: Span,
    /// The opening bracket around it.
    pub parent: Option<usize>,
    /// Whether it is in the body of a `macro_rules!`.
    pub in_rules: bool,
    /// Whether it is in the arguments of a macro call.
    pub in_call: bool,
    /// Whether it is in a `use` declaration, after the keyword.
    pub in_use: bool,
    /// Its closing bracket, or else itself.
    pub last: usize,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Class {
    Word,
    Lifetime,
    Literal,
    /// One character, or `::`.
    #[default]
    Punct,
    Bracket,
    DocComment,
}

impl<'a> Tokens<'a> {
    pub fn new(source: &'a str) -> syn::Result<Self> {
        let list = Vec::new();
        let mut tokens = Self { source, list };
        tokens.flatten(source.parse()?, &Token::default());
        Ok(tokens)
    }

    fn flatten(&mut self, stream: TokenStream, context: &Token) {
        let mut trees = stream.into_iter().peekable();
        while let Some(tree) = trees.next() {
            let mut span = tree.span().byte_range();
            let class = match &tree {
                TokenTree::Ident(_) => Class::Word,
                TokenTree::Literal(_) => Class::Literal,
                TokenTree::Group(group) => {
                    self.flatten_group(group.stream(), span, context);
                    continue;
                }
                // The lexer turns a doc comment into `#[doc = "…"]`, all with the comment's span.
                TokenTree::Punct(_) if span.len() > 1 => {
                    trees.find(|tree| matches!(tree, TokenTree::Group(_)));
                    Class::DocComment
                }
                TokenTree::Punct(punct) => {
                    let lifetime = punct.as_char() == '\'';
                    let path = self.source[span.start..].starts_with("::");
                    let joint = punct.spacing() == Spacing::Joint;
                    if let Some(rest) = trees.next_if(|_| lifetime || path && joint) {
                        span.end = rest.span().byte_range().end;
                    }
                    if lifetime {
                        Class::Lifetime
                    } else {
                        Class::Punct
                    }
                }
            };
            self.push(class, span, context);
        }
    }

    fn flatten_group(&mut self, stream: TokenStream, span: Span, context: &Token) {
        let open = self.len();
        let defines = |back| self.are(open.wrapping_sub(back), &["macro_rules", "!"]);
        let calls = self.before(open) == "!" && self.is_identifier(open.wrapping_sub(2));
        let inside = Token {
            parent: Some(open),
            in_rules: context.in_rules || defines(3) || defines(4),
            in_call: context.in_call || calls,
            ..Token::default()
        };
        self.push(Class::Bracket, span.start..span.start + 1, context);
        self.flatten(stream, &inside);
        self.list[open].last = self.len();
        self.push(Class::Bracket, span.end - 1..span.end, context);
    }

    fn push(&mut self, class: Class, span: Span, context: &Token) {
        let last = self.len().wrapping_sub(1);
        let was_in_use = self.list.last().is_some_and(|token| token.in_use);
        // `use<T>` is a bound, not a declaration.
        let begins = self.text(last) == "use" && &self.source[span.clone()] != "<";
        self.list.push(Token {
            in_use: begins || was_in_use && self.text(last) != ";",
            class,
            span,
            last: self.len(),
            ..*context
        });
    }

    pub fn len(&self) -> usize {
        self.list.len()
    }

    /// A token's text; empty beyond either end.
    pub fn text(&self, at: usize) -> &'a str {
        (self.list.get(at)).map_or("", |token| &self.source[token.span.clone()])
    }

    pub fn before(&self, at: usize) -> &'a str {
        self.text(at.wrapping_sub(1))
    }

    /// Whether the tokens from `at` on have these texts.
    pub fn are(&self, at: usize, texts: &[&str]) -> bool {
        (texts.iter().enumerate()).all(|(step, text)| self.text(at.wrapping_add(step)) == *text)
    }

    /// Each place where tokens with these texts begin.
    pub fn find<'b>(&'b self, texts: &'b [&str]) -> impl Iterator<Item = usize> + 'b {
        (0..self.len()).filter(|&at| self.are(at, texts))
    }

    /// A token's text without the `r#` of a raw identifier.
    pub fn name(&self, at: usize) -> &'a str {
        self.text(at).trim_start_matches("r#")
    }

    /// Whether this is a word that can end a path, and so no keyword that begins something.
    pub fn is_identifier(&self, at: usize) -> bool {
        const KEYWORDS: &str = "as break const dyn else for if impl in let match move mut pub \
            return use where while";
        let is_word = |token: &Token| token.class == Class::Word;
        self.list.get(at).is_some_and(is_word) && !is_among(self.text(at), KEYWORDS)
    }

    /// The opening bracket of the arguments, if a macro's name is here.
    pub fn call(&self, at: usize) -> Option<usize> {
        let is_call = self.text(at.wrapping_add(1)) == "!" && self.is_identifier(at);
        (is_call && matches!(self.text(at + 2), "(" | "[" | "{")).then(|| at + 2)
    }

    /// Whether the tokens hold a `$`, as those of a macro's definition can.
    pub fn has_variable(&self, mut tokens: Range<usize>) -> bool {
        tokens.any(|at| self.text(at) == "$")
    }

    /// The value of a string literal.
    pub fn string(&self, at: usize) -> Option<String> {
        let literal = syn::parse_str::<syn::LitStr>(self.text(at));
        literal.ok().map(|literal| literal.value())
    }

    /// The name of the module whose body opens here.
    pub fn module(&self, open: usize) -> Option<&'a str> {
        let keyword = open.wrapping_sub(2 + usize::from(self.text(open.wrapping_sub(2)) == "$"));
        (self.text(open) == "{" && self.text(keyword) == "mod").then(|| self.before(open))
    }

    /// Where the name is of the outermost macro whose definition holds this token.
    pub fn definition(&self, at: usize) -> Option<usize> {
        let body = self.ancestors(at).find(|&open| !self[open].in_rules)?;
        self[at].in_rules.then(|| body - 1)
    }

    /// The names of the macros whose arguments hold this token.
    pub fn callers(&self, at: usize) -> impl Iterator<Item = &'a str> + '_ {
        let names = self.ancestors(at).map(|open| open.wrapping_sub(2));
        (names.filter(|&name| self.call(name).is_some())).map(|name| self.name(name))
    }

    /// Whether a path could begin here: no `::`, `.` or `$` leads up to it.
    pub fn starts_path(&self, at: usize) -> bool {
        let is_range = self.are(at.wrapping_sub(2), &[".", "."]);
        is_range || !matches!(self.before(at), "::" | "." | "$")
    }

    /// The line of a token, counted from 1.
    pub fn line(&self, at: usize) -> usize {
        1 + self.source[..self[at].span.start].matches('\n').count()
    }

    /// The opening brackets around a token, innermost first.
    pub fn ancestors(&self, at: usize) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(self[at].parent, |&open| self[open].parent)
    }

    /// What the commas separate within a bracket.
    pub fn arguments(&self, open: usize) -> Vec<Range<usize>> {
        let (mut arguments, mut start, close) = (Vec::new(), open + 1, self[open].last);
        for at in open + 1..=close {
            let ends = at == close || self.text(at) == "," && self[at].parent == Some(open);
            if ends && start < at {
                arguments.push(start..at);
            }
            start = if ends { at + 1 } else { start };
        }
        arguments
    }

    pub fn span(&self, tokens: Range<usize>) -> Span {
        self[tokens.start].span.start..self[tokens.end - 1].span.end
    }

    pub fn slice(&self, tokens: Range<usize>) -> &'a str {
        &self.source[self.span(tokens)]
    }

    /// The first token that ends after this byte.
    pub fn at_byte(&self, byte: usize) -> usize {
        self.list.partition_point(|token| token.span.end <= byte)
    }

    /// The white space and comments before a token, or at the end of the source.
    pub fn gap(&self, at: usize) -> Span {
        let start = at.checked_sub(1).map_or(0, |at| self[at].span.end);
        start..(self.list.get(at)).map_or(self.source.len(), |token| token.span.start)
    }

    /// Whether this byte lies in a literal, where white space is data.
    pub fn in_literal(&self, byte: usize) -> bool {
        let token = self.list.get(self.at_byte(byte));
        // A macro is given a doc comment as a string.
        let is_data =
            |it: &Token| it.class == Class::Literal || it.class == Class::DocComment && it.in_call;
        token.is_some_and(|token| is_data(token) && token.span.start < byte)
    }
}

impl Index<usize> for Tokens<'_> {
    type Output = Token;

    fn index(&self, at: usize) -> &Token {
        &self.list[at]
    }
}

/// Whether these punctuation marks, written together, are one token to the compiler.
pub fn is_operator(marks: &str) -> bool {
    const OPERATORS: &str =
        ":: -> <- => == != <= >= && || << >> += -= *= /= %= ^= &= |= <<= >>= .. ... ..=";
    is_among(marks, OPERATORS)
}
