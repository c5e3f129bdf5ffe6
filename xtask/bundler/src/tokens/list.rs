//! The list of a source's tokens, a cursor into it, and a run of neighbouring tokens.

use std::iter::successors;

use super::lexer::{can_end_path, lex, Class, Lexeme};
use super::spans::{line_before, Span};

pub struct Tokens<'a> {
    pub source: &'a str,
    lexemes: Vec<Lexeme>,
}

/// A cursor. A step past either end of the source gives a token whose text is empty.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    tokens: &'a Tokens<'a>,
    index: usize,
}

/// The tokens from `first` up to, and without, `end`.
#[derive(Clone, Copy)]
pub struct Run<'a> {
    pub first: Token<'a>,
    pub end: Token<'a>,
}

impl<'a> Tokens<'a> {
    pub fn new(source: &'a str) -> syn::Result<Self> {
        Ok(Self { source, lexemes: lex(source)? })
    }

    /// An empty opening bracket before the source, which is the parent of its top level.
    pub fn root(&self) -> Token<'_> {
        Token { tokens: self, index: 0 }
    }

    pub fn all(&self) -> impl DoubleEndedIterator<Item = Token<'_>> {
        self.root().inside().tokens()
    }

    /// The first token that ends after this byte.
    pub fn at_byte(&self, byte: usize) -> Token<'_> {
        let index = self.lexemes.partition_point(|lexeme| lexeme.span.end <= byte);
        self.root().at(index)
    }
}

/// What a token is.
impl<'a> Token<'a> {
    pub fn class(self) -> Class {
        self.lexeme().class
    }

    pub fn text(self) -> &'a str {
        &self.tokens.source[self.span()]
    }

    /// Its text without the `r#` of a raw identifier.
    pub fn name(self) -> &'a str {
        let text = self.text();
        text.strip_prefix("r#").unwrap_or(text)
    }

    pub fn is(self, text: &str) -> bool {
        self.text() == text
    }

    pub fn is_any(self, texts: &[&str]) -> bool {
        texts.contains(&self.text())
    }

    /// Whether it is a word that can end a path.
    pub fn is_identifier(self) -> bool {
        self.class() == Class::Word && can_end_path(self.text())
    }

    pub fn is_doc_comment(self) -> bool {
        self.class() == Class::DocComment
    }

    pub fn is_inner_doc_comment(self) -> bool {
        self.text().starts_with("//!") || self.text().starts_with("/*!")
    }

    /// The value of a string literal.
    pub fn string(self) -> Option<String> {
        let literal: syn::LitStr = syn::parse_str(self.text()).ok()?;
        Some(literal.value())
    }

    fn lexeme(self) -> &'a Lexeme {
        &self.tokens.lexemes[self.index]
    }
}

/// Where a token is.
impl<'a> Token<'a> {
    pub fn span(self) -> Span {
        self.lexeme().span.clone()
    }

    /// The white space and the comments before it.
    pub fn gap(self) -> Span {
        self.previous().span().end..self.span().start
    }

    /// Counted from 1.
    pub fn line(self) -> usize {
        1 + self.tokens.source[..self.span().start].matches('\n').count()
    }

    /// Counted from 1, in characters.
    pub fn column(self) -> usize {
        1 + line_before(self.tokens.source, self.span().start).chars().count()
    }

    /// Whether it is in the body of a `macro_rules!`.
    pub fn in_rules(self) -> bool {
        self.lexeme().context.in_rules
    }

    /// Whether it is in the arguments of a macro call.
    pub fn in_call(self) -> bool {
        self.lexeme().context.in_call
    }

    pub fn in_macro(self) -> bool {
        self.in_rules() || self.in_call()
    }

    /// Whether it is in a `use` declaration, after the keyword.
    pub fn in_use(self) -> bool {
        self.lexeme().in_use
    }

    /// Whether no bracket is around it.
    pub fn is_top_level(self) -> bool {
        self.parent() == self.tokens.root()
    }

    /// Whether the tokens from this one on have these texts.
    pub fn begins(self, texts: &[&str]) -> bool {
        let onwards = successors(Some(self), |token| Some(token.next()));
        onwards.zip(texts).all(|(token, text)| token.is(text))
    }

    /// Whether the tokens right before this one have these texts.
    pub fn follows(self, texts: &[&str]) -> bool {
        let backwards = successors(Some(self.previous()), |token| Some(token.previous()));
        backwards.zip(texts.iter().rev()).all(|(token, text)| token.is(text))
    }

    /// Whether a path could begin here: no `::`, `$` or `.` leads up to it, but for a range's.
    pub fn starts_path(self) -> bool {
        !self.previous().is_any(&["::", "$", "."]) || self.follows(&[".", "."])
    }
}

/// The ways from a token to others.
impl<'a> Token<'a> {
    pub fn next(self) -> Self {
        self.at(self.index + 1)
    }

    pub fn previous(self) -> Self {
        self.at(self.index.saturating_sub(1))
    }

    /// The bracket that closes this one, or else the token itself.
    pub fn closing(self) -> Self {
        self.at(self.index.max(self.lexeme().partner))
    }

    /// The bracket that opens this one, or else the token itself.
    pub fn opening(self) -> Self {
        self.at(self.index.min(self.lexeme().partner))
    }

    /// The opening bracket around it.
    pub fn parent(self) -> Self {
        self.at(self.lexeme().context.parent)
    }

    /// The opening brackets around it, innermost first, without the root.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        let parents = successors(Some(self.parent()), |token| Some(token.parent()));
        parents.take_while(|token| token.index > 0)
    }

    /// The last name of the path that begins with this one.
    pub fn end_of_path(self) -> Self {
        let mut name = if self.is("::") { self.next() } else { self };
        while name.is_identifier() && name.next().is("::") && name.next().next().is_identifier() {
            name = name.next().next();
        }
        name
    }

    /// An empty opening bracket before the whole source.
    pub fn root(self) -> Self {
        self.at(0)
    }

    pub fn alone(self) -> Run<'a> {
        self.through(self)
    }

    pub fn through(self, last: Self) -> Run<'a> {
        self.until(last.next())
    }

    pub fn until(self, end: Self) -> Run<'a> {
        Run { first: self, end }
    }

    /// Everything between this opening bracket and its closing one.
    pub fn inside(self) -> Run<'a> {
        self.next().until(self.closing())
    }

    /// The tokens directly inside this opening bracket. Each inner group counts as its opening.
    pub fn children(self) -> impl Iterator<Item = Self> {
        let siblings = successors(Some(self.next()), |token| Some(token.closing().next()));
        siblings.take_while(move |token| token.index < self.closing().index)
    }

    /// What the commas separate inside this opening bracket.
    pub fn arguments(self) -> Vec<Run<'a>> {
        let commas = self.children().filter(|token| token.is(","));
        let mut arguments = Vec::new();
        let mut first = self.next();
        for end in commas.chain([self.closing()]) {
            if first.index < end.index {
                arguments.push(first.until(end));
            }
            first = end.next();
        }
        arguments
    }

    fn at(self, index: usize) -> Self {
        Self { index: index.min(self.tokens.lexemes.len() - 1), ..self }
    }
}

impl PartialEq for Token<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl<'a> Run<'a> {
    pub fn tokens(self) -> impl DoubleEndedIterator<Item = Token<'a>> {
        (self.first.index..self.end.index).map(move |index| self.first.at(index))
    }

    pub fn last(self) -> Token<'a> {
        self.end.previous()
    }

    pub fn span(self) -> Span {
        let start = self.first.span().start;
        start..start.max(self.last().span().end)
    }

    /// The source of the tokens, with whatever is between them.
    pub fn text(self) -> &'a str {
        &self.first.tokens.source[self.span()]
    }

    /// Whether it holds a `$`, as the rules of a macro can.
    pub fn has_variable(self) -> bool {
        self.tokens().any(|token| token.is("$"))
    }
}
