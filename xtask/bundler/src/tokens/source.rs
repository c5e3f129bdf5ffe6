//! A text whose refusals move with their code when it is edited, and go when that is removed.

use std::cmp::Reverse;

use super::spans::Span;
use crate::refusal::{Condition, Refusal};

#[derive(Clone, Default, PartialEq)]
pub struct Source {
    pub text: String,
    /// Each with the byte where its code is.
    refusals: Vec<(usize, Refusal)>,
}

impl Source {
    pub fn refusals(&self) -> &[(usize, Refusal)] {
        &self.refusals
    }

    /// The first refusal that waits for this condition.
    pub fn refusal(&self, condition: Condition) -> Option<&Refusal> {
        let mut refusals = self.refusals.iter().map(|(_, refusal)| refusal);
        refusals.find(|refusal| refusal.condition == condition)
    }

    /// Fails with the first refusal that waits for this condition, which the caller knows to hold.
    pub fn refuse(&self, condition: Condition) -> Result<(), Refusal> {
        self.refusal(condition).cloned().map_or(Ok(()), Err)
    }

    pub fn push(&mut self, more: impl Into<Self>) {
        let more = more.into();
        let start = self.text.len();
        self.text += &more.text;
        let refusals = more.refusals.into_iter();
        self.refusals.extend(refusals.map(|(byte, refusal)| (start + byte, refusal)));
    }

    pub fn between(self, before: &str, after: &str) -> Self {
        let mut whole = Self::from(before);
        whole.push(self);
        whole.push(after);
        whole
    }

    /// Takes on the refusals of the code that this source is to replace.
    pub fn adopt_refusals(&mut self, other: &Self, replaced: Span) {
        let inside = other.refusals.iter().filter(|(byte, _)| replaced.contains(byte));
        // Inside its first token or right after it, they go when the code does.
        let byte = self.text.find(char::is_whitespace).unwrap_or(0);
        self.refusals.extend(inside.map(|(_, refusal)| (byte, refusal.clone())));
    }

    /// Makes the replacements. One that lies within another is dropped with the text around it.
    pub fn spliced(&self, mut replacements: Vec<(Span, Self)>) -> Self {
        let refusals = self.refusals.iter().cloned();
        replacements.extend(refusals.map(|(byte, refusal)| (byte..byte, refusal.into())));
        // At one place, insertions come first, and then the longest replacement. A refusal comes
        // after any text that is inserted, to stay with its code.
        replacements.sort_by_key(|(span, new)| {
            (span.start, !span.is_empty(), Reverse(span.end), new.text.is_empty())
        });
        let mut result = Self::default();
        let mut done = 0;
        for (span, new) in replacements {
            if span.start >= done {
                result.text += &self.text[done..span.start];
                result.push(new);
            }
            done = done.max(span.end);
        }
        result.text += &self.text[done..];
        result
    }
}

impl From<String> for Source {
    fn from(text: String) -> Self {
        Self { text, refusals: Vec::new() }
    }
}

impl From<&str> for Source {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<Refusal> for Source {
    fn from(refusal: Refusal) -> Self {
        Self { text: String::new(), refusals: vec![(0, refusal)] }
    }
}

/// [`Source::spliced`], for plain text.
pub fn splice(text: &str, replacements: Vec<(Span, String)>) -> String {
    let replacements = replacements.into_iter().map(|(span, new)| (span, new.into()));
    Source::from(text).spliced(replacements.collect()).text
}
