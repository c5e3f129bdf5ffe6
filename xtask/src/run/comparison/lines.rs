//! Compares two outputs line by line, ignoring encoding, line ends and trailing white space.

use std::fmt;

use itertools::{EitherOrBoth, Itertools};
use serde::Deserialize;

use super::tolerance::Tolerance;
use crate::text;

/// A line that first differs past this column is shown from [`CONTEXT_CHARS`] before the place.
const FAR_COLUMN: usize = 60;
const CONTEXT_CHARS: usize = 20;

#[derive(Clone, Copy, Default)]
pub struct LineRules {
    pub spacing: Spacing,
    pub tolerance: Option<Tolerance>,
}

/// Whether `[1, 2]` is the same answer as `[1,2]`.
#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(from = "bool")]
pub enum Spacing {
    #[default]
    Exact,
    FreeInLists,
}

/// The first line on which two outputs differ.
pub struct Difference {
    line: usize,
    expected: Option<Place>,
    actual: Option<Place>,
}

/// A line, and how many of its characters come before the difference.
struct Place {
    text: String,
    column: usize,
}

impl LineRules {
    pub fn first_difference(&self, actual: &[u8], expected: &[u8]) -> Option<Difference> {
        if actual == expected {
            return None;
        }
        let actual = self.normalize(actual);
        let expected = self.normalize(expected);
        let pairs = actual.lines().zip_longest(expected.lines());
        for (line, pair) in (1..).zip(pairs) {
            let (actual, expected) = pair.map_any(str::trim_end, str::trim_end).left_and_right();
            let offsets = match (actual, expected) {
                (Some(actual), Some(expected)) => self.differing_offsets(actual, expected),
                _ => Some((0, 0)),
            };
            if let Some((in_actual, in_expected)) = offsets {
                let actual = actual.map(|text| Place::new(text, in_actual));
                let expected = expected.map(|text| Place::new(text, in_expected));
                return Some(Difference { line, expected, actual });
            }
        }
        None
    }

    fn normalize(&self, bytes: &[u8]) -> String {
        let text = text::readable(bytes);
        match self.spacing {
            Spacing::Exact => text.trim_end().to_owned(),
            Spacing::FreeInLists => tighten_lists(text.trim_end()),
        }
    }

    /// The byte offset in each line at which they first differ.
    fn differing_offsets(&self, actual: &str, expected: &str) -> Option<(usize, usize)> {
        if actual == expected {
            return None;
        }
        let Some(tolerance) = self.tolerance else {
            let same = actual.chars().zip(expected.chars()).take_while(|(a, b)| a == b);
            let offset = same.map(|(c, _)| c.len_utf8()).sum();
            return Some((offset, offset));
        };
        for pair in words(actual).into_iter().zip_longest(words(expected)) {
            match pair {
                EitherOrBoth::Both(a, b) if tolerance.admits(a.text, b.text) => {}
                EitherOrBoth::Both(a, b) => return Some((a.offset, b.offset)),
                EitherOrBoth::Left(extra) => return Some((extra.offset, expected.len())),
                EitherOrBoth::Right(missing) => return Some((actual.len(), missing.offset)),
            }
        }
        None
    }
}

struct Word<'a> {
    offset: usize,
    text: &'a str,
}

/// The words of a line. A list's brackets and commas are words, so that its numbers stand alone.
fn words(line: &str) -> Vec<Word<'_>> {
    let is_separator = |c: char| c.is_whitespace() || matches!(c, '[' | ',' | ']');
    let mut words = Vec::new();
    let mut start = 0;
    for (offset, separator) in line.match_indices(is_separator) {
        words.push(Word { offset: start, text: &line[start..offset] });
        words.push(Word { offset, text: separator.trim() });
        start = offset + separator.len();
    }
    words.push(Word { offset: start, text: &line[start..] });
    words.retain(|word| !word.text.is_empty());
    words
}

/// Drops the spaces beside a list's brackets and commas, but not those in `[1 6]`.
fn tighten_lists(text: &str) -> String {
    let is_space = |c: char| c.is_whitespace() && c != '\n';
    let mut tight = String::with_capacity(text.len());
    for c in text.chars() {
        if matches!(c, ',' | ']') {
            tight.truncate(tight.trim_end_matches(is_space).len());
        }
        if !(is_space(c) && tight.ends_with(['[', ','])) {
            tight.push(c);
        }
    }
    tight
}

impl From<bool> for Spacing {
    fn from(ignore_spaces: bool) -> Self {
        if ignore_spaces {
            Self::FreeInLists
        } else {
            Self::Exact
        }
    }
}

impl Place {
    fn new(text: &str, offset: usize) -> Self {
        Self { text: text.to_owned(), column: text[..offset].chars().count() }
    }

    fn excerpt(&self) -> String {
        if self.text.is_empty() {
            return "(empty line)".to_owned();
        }
        if self.column <= FAR_COLUMN {
            return text::excerpt(&self.text);
        }
        let rest: String = self.text.chars().skip(self.column - CONTEXT_CHARS).collect();
        format!("…{}", text::excerpt(&rest))
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let excerpt = |place: &Option<Place>| match place {
            Some(place) => place.excerpt(),
            None => "(end of output)".to_owned(),
        };
        let column = self.actual.as_ref().map_or(0, |place| place.column);
        writeln!(f, "line {}, column {}", self.line, column + 1)?;
        writeln!(f, "expected  {}", excerpt(&self.expected))?;
        write!(f, "got       {}", excerpt(&self.actual))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const EXACT: LineRules = LineRules { spacing: Spacing::Exact, tolerance: None };
    const LISTS: LineRules = LineRules { spacing: Spacing::FreeInLists, ..EXACT };
    const CLOSE: LineRules = LineRules { tolerance: Some(Tolerance(1e-6)), ..EXACT };

    fn accepts(rules: LineRules, expected: &str, actual: impl AsRef<[u8]>) -> bool {
        rules.first_difference(actual.as_ref(), expected.as_bytes()).is_none()
    }

    #[test]
    fn ignores_encoding_line_ends_and_trailing_space() {
        let units = || "\u{feff}답 1\r\n2\r\n".encode_utf16();
        for actual in [
            "답 1\n2".into(),
            "답 1 \t\r\n2\u{a0}\n\n\n".into(),
            "\u{feff}답 1\r2\r".into(),
            units().flat_map(u16::to_le_bytes).collect_vec(),
            units().flat_map(u16::to_be_bytes).collect_vec(),
        ] {
            assert!(accepts(EXACT, "답 1\n2\n", &actual), "{actual:?}");
        }
    }

    #[test]
    fn ignores_nothing_else() {
        let layouts = ["", "a 1", " a 1\n2", "\na 1\n2", "a  1\n2", "a 1\n\n2", "a 1 2"];
        let contents = ["A 1\n2", "a 1\n02", "a 1\n2\n3", "a 1\n2\0"];
        for actual in layouts.into_iter().chain(contents) {
            assert!(!accepts(EXACT, "a 1\n2\n", actual), "{actual:?}");
        }
        assert!(EXACT.first_difference(b"\xB0", b"\xB1").is_some());
    }

    #[test]
    fn spaces_in_a_list_are_free_only_on_request_and_never_join_numbers() {
        assert!(accepts(LISTS, "[4,16]", "[ 4 ,  16 ]"));
        assert!(!accepts(EXACT, "[4,16]", "[4, 16]"));
        for actual in ["[4,1 6]", " [4,16]", "[4,\n16]", "4,16"] {
            assert!(!accepts(LISTS, "[4,16]", actual), "{actual:?}");
        }
    }

    #[test]
    fn a_tolerance_is_absolute_or_relative_and_only_for_numbers() {
        let expected = "x 0 1000000\n[0.5]";
        for actual in ["x 0.0000009 1000000.9\n[0.5000001]", " x  -0.0 1e6\n[.5]"] {
            assert!(accepts(CLOSE, expected, actual), "{actual:?}");
        }
        let numbers = ["x 0.000002 1000000\n[0.5]", "x 0 1000002\n[0.5]", "x nan inf\n[0.5]"];
        let others = ["X 0 1000000\n[0.5]", "x 0 1000000 [0.5]", "x 0\n[0.5]", "x 0 1000000\n0.5"];
        for actual in numbers.into_iter().chain(others) {
            assert!(!accepts(CLOSE, expected, actual), "{actual:?}");
        }
    }

    #[test]
    fn a_long_line_is_shown_around_the_difference() {
        let line = |middle| format!("{0}{middle}{0}", "1,".repeat(500)).into_bytes();
        for rules in [EXACT, CLOSE] {
            let shown = rules.first_difference(&line("7"), &line("8")).unwrap().to_string();
            assert!(shown.starts_with("line 1, column 1001\n"), "{shown}");
            assert!(shown.contains(",71,") && shown.contains(",81,") && shown.len() < 300);
        }
    }
}
