//! Changes by span, which leave the author's comments and layout as they are.

use std::cmp::Reverse;

use super::{Span, Tokens};

pub struct Edits<'a> {
    tokens: &'a Tokens<'a>,
    list: Vec<(Span, String)>,
}

impl<'a> Edits<'a> {
    pub fn new(tokens: &'a Tokens<'a>) -> Self {
        let list = Vec::new();
        Self { tokens, list }
    }

    pub fn replace(&mut self, span: Span, text: impl Into<String>) {
        self.list.push((span, text.into()));
    }

    pub fn insert(&mut self, byte: usize, text: impl Into<String>) {
        self.replace(byte..byte, text);
    }

    /// Adds a line above the code at `byte` and its comment.
    pub fn insert_line(&mut self, byte: usize, line: &str) {
        match self.line_start(byte) {
            Some(start) => {
                let line = format!("{}{line}\n", self.indentation(byte));
                self.insert(self.comment_start(start), line);
            }
            None => self.insert(byte, format!("{line} ")),
        }
    }

    /// Takes out some tokens, and their lines if nothing else is on them.
    pub fn erase(&mut self, span: Span) {
        let rest = self.rest_of_line(span.end);
        let span = match self.line_start(span.start) {
            Some(start) if rest.trim().is_empty() => start..span.end + rest.len(),
            _ => span.start..span.end + rest.len() - rest.trim_start_matches(' ').len(),
        };
        self.replace(span, "");
    }

    /// Takes out an item or a statement, with the comments above and beside it.
    pub fn remove(&mut self, span: Span) {
        let rest = self.rest_of_line(span.end);
        let ends_line = rest.trim().is_empty() || is_comment(rest);
        match self.line_start(span.start).filter(|_| ends_line) {
            Some(start) => self.replace(self.comment_start(start)..span.end + rest.len(), ""),
            None => self.erase(span),
        }
    }

    /// The white space that begins the line of this byte.
    pub fn indentation(&self, byte: usize) -> &'a str {
        let line = self.line_up_to(byte);
        &line[..line.len() - line.trim_start().len()]
    }

    pub fn apply(self) -> String {
        splice(self.tokens.source, self.list)
    }

    fn line_up_to(&self, byte: usize) -> &'a str {
        let before = &self.tokens.source[..byte];
        before.rsplit_once('\n').map_or(before, |(_, line)| line)
    }

    fn rest_of_line(&self, byte: usize) -> &'a str {
        let mut lines = self.tokens.source[byte..].split_inclusive('\n');
        lines.next().unwrap_or_default()
    }

    /// Where this byte's line starts, if only white space lies between.
    fn line_start(&self, byte: usize) -> Option<usize> {
        let line = self.line_up_to(byte);
        line.trim().is_empty().then(|| byte - line.len())
    }

    /// Where the comment directly above a line starts.
    fn comment_start(&self, mut line: usize) -> usize {
        let gap = self.tokens.gap(self.tokens.at_byte(line));
        while line > gap.start {
            let above = self.line_up_to(line - 1);
            if line - 1 - above.len() < gap.start || !is_comment(above) {
                break;
            }
            line -= above.len() + 1;
        }
        line
    }
}

/// Whether a line is a plain comment: no doc comment, nor the end of a block comment.
fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    let is_doc = line.starts_with("///") && !line.starts_with("////") || line.starts_with("//!");
    line.starts_with("//") && !is_doc && !line.contains("*/") && !line.contains("/*")
}

/// Makes the replacements. One that lies within another is dropped with the text around it.
pub fn splice(source: &str, mut replacements: Vec<(Span, String)>) -> String {
    replacements.sort_by_key(|(span, _)| (span.start, !span.is_empty(), Reverse(span.end)));
    let (mut result, mut done) = (String::new(), 0);
    for (span, text) in replacements {
        if span.start >= done {
            result += &source[done..span.start];
            result += &text;
        }
        done = done.max(span.end);
    }
    result + &source[done..]
}
