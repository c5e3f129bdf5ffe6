//! Reads a posted answer. Nothing marks its end, so it is taken to have the form of the right one.

use std::ops::Range;

use grid_core::paste::{after_any, Fence, Trust, COPY};
use itertools::Itertools;

use crate::text;

/// What may stand between a label and its value.
const FILLER_SIGNS: [&str; 4] = ["->", "- ", "**", "__"];
const FILLER_CHARACTERS: &str = ":=>〉→|`\"')]";
const FILLER_WORDS: [&str; 3] = ["is", "be", "should"];

/// An answer, reduced to its values.
pub struct Answer(Vec<Value>);

/// A list, a number or a word.
struct Value {
    /// A list is in square brackets here, and has no spaces around its items.
    text: String,
    span: Range<usize>,
    /// Whether `Case #1` or the like stood before it. Posts often leave that out.
    starts_case: bool,
}

impl Answer {
    pub fn of(text: &str) -> Self {
        Self(values(text, 0).collect())
    }

    /// Stands in for a right answer that is unknown.
    pub fn one_number() -> Self {
        Self::of("0")
    }

    /// The answer that `text` starts with, unless `text` is prose. It has as many values as
    /// `right` at most, and then any that are marked as further cases.
    pub fn posted(text: &str, right: &Self) -> Option<Self> {
        let mut posted = Vec::new();
        for (index, value) in values(text, filler_length(text)).enumerate() {
            let belongs = match right.0.get(index) {
                Some(like) => is_numeric(&value.text) == is_numeric(&like.text),
                None => value.starts_case,
            };
            if !belongs {
                break;
            }
            posted.push(value);
        }
        (!posted.is_empty()).then_some(Self(posted))
    }

    /// Where it ends in the text that it was read from.
    pub fn end(&self) -> usize {
        self.0.last().map_or(0, |value| value.span.end)
    }

    pub fn extend(&mut self, more: Self) {
        self.0.extend(more.0);
    }

    pub fn has_values_of(&self, other: &Self) -> bool {
        self.texts().eq(other.texts())
    }

    /// `output` with these values in place of its own, if it has as many.
    pub fn laid_out_as(&self, output: &str) -> Option<String> {
        let places = Self::of(output).0;
        if places.len() != self.0.len() {
            return None;
        }
        let mut text = String::new();
        let mut copied = 0;
        for (place, value) in places.iter().zip(self.texts()) {
            text += &output[copied..place.span.start];
            text += value;
            copied = place.span.end;
        }
        Some(text + &output[copied..])
    }

    pub fn excerpt(&self) -> String {
        text::excerpt(&self.texts().join(" "))
    }

    fn texts(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|value| value.text.as_str())
    }
}

/// Whether the text after a label looks like an answer. After the heading of a table's last
/// column comes an input instead, which is a list of strings.
pub fn could_start(text: &str) -> bool {
    let first = values(text, filler_length(text)).next();
    first.is_some_and(|value| is_numeric(&value.text) && !value.text.contains(char::is_alphabetic))
}

/// The text after a label, from its first value up to a blank line or the end of a code fence.
pub fn paragraph(text: &str) -> &str {
    let text = &text[filler_length(text)..];
    let text = text.split_once("\n\n").map_or(text, |(first, _)| first);
    text.split_once("```").map_or(text, |(first, _)| first)
}

/// Whether `word` starts as a number or a list does.
pub fn is_numeric(word: &str) -> bool {
    let unsigned = word.trim_start_matches(['`', '>', '-']);
    unsigned.starts_with(|c: char| c.is_ascii_digit() || c == '[' || c == '{')
}

/// The length of the punctuation and small words that `text` starts with.
fn filler_length(text: &str) -> usize {
    let mut rest = text.trim_start();
    while let Some(shorter) = strip_filler(rest) {
        rest = shorter.trim_start();
    }
    text.len() - rest.len()
}

fn strip_filler(text: &str) -> Option<&str> {
    if let Some(fence) = Fence::open(text, Trust::Pasted) {
        return Some(fence.rest);
    }
    if text.starts_with("--") {
        return Some(text.trim_start_matches('-'));
    }
    let after_word = after_any(text, &FILLER_WORDS).or_else(|| after_any(text, COPY));
    if after_word.is_some_and(|rest| !rest.starts_with(char::is_alphanumeric)) {
        return after_word;
    }
    after_any(text, &FILLER_SIGNS).or_else(|| text.strip_prefix(|c| FILLER_CHARACTERS.contains(c)))
}

fn values(text: &str, start: usize) -> impl Iterator<Item = Value> + '_ {
    let is_gap = |c: char| c.is_whitespace() || c == '>' || c == '`';
    let mut rest = &text[start..];
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(is_gap);
        let after_case = strip_case_number(rest);
        rest = after_case.unwrap_or(rest).trim_start_matches(is_gap);
        if rest.is_empty() {
            return None;
        }
        let start = text.len() - rest.len();
        rest = after_value(rest);
        let span = start..text.len() - rest.len();
        let text = normalized(&text[span.clone()]);
        Some(Value { text, span, starts_case: after_case.is_some() })
    })
}

fn strip_case_number(text: &str) -> Option<&str> {
    let number = after_any(text, &["case #", "case#"])?;
    let rest = after_digits(number)?;
    Some(rest.strip_prefix(':').unwrap_or(rest))
}

/// What follows the list, the number or the word that `text` starts with.
fn after_value(text: &str) -> &str {
    let items = text.strip_prefix(['[', '{']);
    if let Some((_, rest)) = items.and_then(|items| items.split_once([']', '}'])) {
        return rest;
    }
    if let Some(rest) = after_number(text) {
        return rest;
    }
    // Only ASCII, since Korean attaches its endings to a value, as in `YES입니다`.
    let is_in_word = |c: char| c.is_ascii_alphanumeric() || c == '_';
    if text.starts_with(is_in_word) {
        return text.trim_start_matches(is_in_word);
    }
    text.trim_start_matches(|c: char| !c.is_whitespace())
}

fn after_number(text: &str) -> Option<&str> {
    let rest = after_digits(text.strip_prefix('-').unwrap_or(text))?;
    let rest = rest.strip_prefix('.').and_then(after_digits).unwrap_or(rest);
    let exponent = rest.strip_prefix(['e', 'E']).map(|rest| rest.trim_start_matches(['-', '+']));
    Some(exponent.and_then(after_digits).unwrap_or(rest))
}

/// What follows the digits that `text` starts with, if there are any.
fn after_digits(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    (rest.len() < text.len()).then_some(rest)
}

fn normalized(value: &str) -> String {
    let items = value.strip_prefix(['[', '{']).and_then(|rest| rest.strip_suffix([']', '}']));
    match items {
        Some(items) if items.contains(char::is_whitespace) => {
            format!("[{}]", items.split(',').map(str::trim).join(","))
        }
        Some(items) => format!("[{items}]"),
        None => value.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_posted_answer_has_the_form_of_the_right_one() {
        for (text, right, expected) in [
            (": 3\n2 ## ..", "1", Some("3")),
            ("** should be `-0.5e-3`.", "1", Some("-0.5e-3")),
            (" 1입니다", "1", Some("1")),
            ("\n```text\n{ 1, 2 }\n```", "[4]", Some("[1,2]")),
            (": 1 2 3", "Case #1\n1\nCase #2\n1\n", Some("1 2")),
            ("\nCase #1\n3\nCase #2: 0\n1", "Case #1\n3\n", Some("3 0")),
            (" is wrong", "1", None),
            ("", "1", None),
        ] {
            let posted = Answer::posted(text, &Answer::of(right));
            assert_eq!(posted.map(|answer| answer.excerpt()).as_deref(), expected, "{text}");
        }
    }

    #[test]
    fn posted_values_take_the_layout_of_an_output() {
        let output = "Case #1\n0.30\nCase #2\n1.00\n";
        assert_eq!(Answer::of(".3 1").laid_out_as(output).unwrap(), "Case #1\n.3\nCase #2\n1\n");
        assert_eq!(Answer::of("0.3").laid_out_as(output), None);
    }

    #[test]
    fn a_list_of_strings_is_no_answer() {
        assert!(could_start(" | [16]"));
        assert!(!could_start("\n[\"SL\"]"));
    }
}
