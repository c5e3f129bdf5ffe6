//! Changes by span, which leave the author's comments and layout as they are.

use proc_macro2::TokenStream;

use super::attributes::first_item;
use super::list::Tokens;
use super::source::Source;
use super::spans::{indentation, line_before, Span};

pub struct Edits<'a> {
    tokens: &'a Tokens<'a>,
    replacements: Vec<(Span, Source)>,
}

impl<'a> Edits<'a> {
    pub fn new(tokens: &'a Tokens<'a>) -> Self {
        Self { tokens, replacements: Vec::new() }
    }

    pub fn replace(&mut self, span: Span, text: impl Into<Source>) {
        self.replacements.push((span, text.into()));
    }

    pub fn insert(&mut self, byte: usize, text: impl Into<Source>) {
        self.replace(byte..byte, text);
    }

    /// Adds a line above the code at `byte` and its comment.
    pub fn insert_line(&mut self, byte: usize, line: impl Into<Source>) {
        match self.line_start(byte) {
            Some(start) => {
                let line = line.into().between(self.indentation(byte), "\n");
                self.insert(self.comment_start(start), line);
            }
            None => self.insert(byte, line.into().between("", " ")),
        }
    }

    /// Adds a paragraph before the first item, below the comment and attributes that open the file.
    pub fn insert_after_opening(&mut self, text: impl Into<Source>) {
        let paragraph = text.into().between("", "\n");
        let first = first_item(self.tokens.root());
        if first.previous() == self.tokens.root() {
            // Without inner docs, even a comment right above the first item may be the opening.
            self.insert(first.span().start, paragraph.between("", "\n"));
        } else {
            self.insert_line(first.span().start, paragraph);
        }
    }

    /// Takes out some tokens, and their lines if nothing else is on them.
    pub fn erase(&mut self, span: Span) {
        let rest = self.rest_of_line(span.end);
        match self.line_start(span.start) {
            Some(start) if rest.trim().is_empty() => self.replace(start..span.end + rest.len(), ""),
            _ => {
                let spaces = rest.len() - rest.trim_start_matches(' ').len();
                self.replace(span.start..span.end + spaces, "");
            }
        }
    }

    /// Takes out an item or a statement, with the comments above and beside it.
    pub fn remove(&mut self, span: Span) {
        let rest = self.rest_of_line(span.end);
        match self.line_start(span.start) {
            Some(start) if is_trivia(rest) => {
                self.replace(self.comment_start(start)..span.end + rest.len(), "");
            }
            _ => self.erase(span),
        }
    }

    /// The white space that begins this byte's line.
    pub fn indentation(&self, byte: usize) -> &'a str {
        indentation(self.tokens.source, byte)
    }

    pub fn is_empty(&self) -> bool {
        self.replacements.is_empty()
    }

    pub fn apply(self) -> String {
        let source = Source::from(self.tokens.source);
        self.apply_to(&source).text
    }

    /// `source` is what the tokens were read from.
    pub fn apply_to(self, source: &Source) -> Source {
        source.spliced(self.replacements)
    }

    /// The text of a span that holds all the edits.
    pub fn apply_within(self, span: Span) -> String {
        let shifted = self
            .replacements
            .into_iter()
            .map(|(edited, text)| (edited.start - span.start..edited.end - span.start, text));
        Source::from(&self.tokens.source[span.clone()]).spliced(shifted.collect()).text
    }

    /// With its line end.
    fn rest_of_line(&self, byte: usize) -> &'a str {
        let mut lines = self.tokens.source[byte..].split_inclusive('\n');
        lines.next().unwrap_or_default()
    }

    /// Where this byte's line starts, if only white space lies between.
    fn line_start(&self, byte: usize) -> Option<usize> {
        let before = self.tokens.source[..byte].trim_end_matches([' ', '\t']);
        (before.is_empty() || before.ends_with('\n')).then_some(before.len())
    }

    /// Where the comments directly above a line start, or else the line itself.
    fn comment_start(&self, line_start: usize) -> usize {
        let end_of_code = self.tokens.at_byte(line_start).gap().start.min(line_start);
        let mut start = line_start;
        let mut candidate = line_start;
        while candidate > end_of_code {
            let above = line_before(self.tokens.source, candidate - 1);
            candidate -= above.len() + 1;
            if candidate < end_of_code {
                break;
            }
            // Otherwise the line is part of a block comment that starts further up.
            if is_trivia(&self.tokens.source[end_of_code..candidate]) {
                if above.trim().is_empty() {
                    break;
                }
                start = candidate;
            }
        }
        start
    }
}

/// Whether the text is nothing but white space and whole plain comments.
fn is_trivia(text: &str) -> bool {
    text.trim().is_empty() || text.parse::<TokenStream>().is_ok_and(|tokens| tokens.is_empty())
}
