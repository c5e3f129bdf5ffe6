//! Compares two outputs as text. It decodes neither, since no judge does.

use std::{fmt, iter};

use itertools::{EitherOrBoth, Itertools};
use serde::Deserialize;

use crate::run::tolerance::Tolerance;
use crate::text;

/// A line that first differs past this column is shown from [`CONTEXT_CHARS`] before the place.
const FAR_COLUMN: usize = 60;
const CONTEXT_CHARS: usize = 20;

#[derive(Clone, Copy, Default)]
pub struct LineRules {
    pub spacing: Spacing,
    /// Takes `[1, 2]` for `[1,2]`.
    pub ignores_spaces_in_lists: bool,
    pub tolerance: Option<Tolerance>,
    pub ignores_case: bool,
}

/// Which differences in white space are let pass.
#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(from = "bool")]
pub enum Spacing {
    /// None at all.
    Identical,
    /// Those at the end of a line or of the output.
    #[default]
    FreeAtEnds,
    /// All, line breaks too.
    Free,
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
        match self.spacing {
            Spacing::FreeAtEnds => self.by_lines(actual.trim_end(), expected.trim_end()),
            // Most right outputs differ only at the ends of lines, which is far quicker to see.
            Spacing::Free if Self::default().by_lines(&actual, &expected).is_none() => None,
            Spacing::Identical | Spacing::Free => self.by_runs(&actual, &expected),
        }
    }

    fn by_runs(&self, actual: &str, expected: &str) -> Option<Difference> {
        let counts =
            |run: &Word| self.spacing == Spacing::Identical || !run.text.starts_with(is_blank);
        let pairs = runs(actual).filter(counts).zip_longest(runs(expected).filter(counts));
        let (in_actual, in_expected) = self.first_differing(pairs)?.left_and_right();
        let offset = in_actual.as_ref().map_or(actual.len(), |word| word.offset);
        Some(Difference {
            line: actual[..offset].matches('\n').count() + 1,
            expected: in_expected.map(|word| Place::within(expected, word.offset)),
            actual: in_actual.map(|word| Place::within(actual, word.offset)),
        })
    }

    fn by_lines(&self, actual: &str, expected: &str) -> Option<Difference> {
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
        let mut text = text::lossless(bytes);
        // There the same program ends its lines otherwise than on the judge.
        if cfg!(windows) {
            text = text.replace("\r\n", "\n");
        }
        if self.ignores_spaces_in_lists {
            text = tighten_lists(&text);
        }
        text
    }

    /// The byte offset in each line at which they first differ.
    fn differing_offsets(&self, actual: &str, expected: &str) -> Option<(usize, usize)> {
        if actual == expected {
            return None;
        }
        if self.tolerance.is_some() {
            let pairs = words(actual).into_iter().zip_longest(words(expected));
            let (a, b) =
                self.first_differing(pairs)?.map_any(|a| a.offset, |b| b.offset).left_and_right();
            return Some((a.unwrap_or(actual.len()), b.unwrap_or(expected.len())));
        }
        let is_same =
            |(a, b): &(char, char)| a == b || self.ignores_case && a.eq_ignore_ascii_case(b);
        let same = actual.chars().zip(expected.chars()).take_while(is_same);
        let offset = same.map(|(c, _)| c.len_utf8()).sum();
        (offset < actual.len().max(expected.len())).then_some((offset, offset))
    }

    /// Each pair is an actual word and the expected one.
    fn first_differing<'a>(
        &self,
        mut pairs: impl Iterator<Item = EitherOrBoth<Word<'a>>>,
    ) -> Option<EitherOrBoth<Word<'a>>> {
        pairs.find(|pair| !matches!(pair, EitherOrBoth::Both(a, b) if self.agree(a.text, b.text)))
    }

    fn agree(&self, actual: &str, expected: &str) -> bool {
        actual == expected
            || self.ignores_case && actual.eq_ignore_ascii_case(expected)
            || self.tolerance.is_some_and(|tolerance| tolerance.admits(actual, expected))
    }
}

struct Word<'a> {
    offset: usize,
    text: &'a str,
}

fn is_blank(c: char) -> bool {
    c.is_ascii_whitespace()
}

/// The words of a text, and the white space between them.
fn runs(text: &str) -> impl Iterator<Item = Word<'_>> {
    let mut offset = 0;
    iter::from_fn(move || {
        let rest = &text[offset..];
        let is_space = is_blank(rest.chars().next()?);
        let length = rest.find(|c| is_blank(c) != is_space).unwrap_or(rest.len());
        let run = Word { offset, text: &rest[..length] };
        offset += length;
        Some(run)
    })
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
    fn from(is_by_words: bool) -> Self {
        if is_by_words {
            Self::Free
        } else {
            Self::FreeAtEnds
        }
    }
}

impl Place {
    fn new(text: &str, offset: usize) -> Self {
        Self { text: text.to_owned(), column: text[..offset].chars().count() }
    }

    /// The line of `text` in which `offset` is.
    fn within(text: &str, offset: usize) -> Self {
        let start = text[..offset].rfind('\n').map_or(0, |index| index + 1);
        Self::new(text[start..].lines().next().unwrap_or_default(), offset - start)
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

    const EXACT: LineRules = LineRules {
        spacing: Spacing::FreeAtEnds,
        ignores_spaces_in_lists: false,
        tolerance: None,
        ignores_case: false,
    };
    const LISTS: LineRules = LineRules { ignores_spaces_in_lists: true, ..EXACT };
    const CLOSE: LineRules = LineRules { tolerance: Some(Tolerance::Either(1e-6)), ..EXACT };

    fn accepts(rules: LineRules, expected: &str, actual: impl AsRef<[u8]>) -> bool {
        rules.first_difference(actual.as_ref(), expected.as_bytes()).is_none()
    }

    #[test]
    fn ignores_trailing_space_and_decodes_nothing() {
        for actual in ["답 1\n2", "답 1 \t\r\n2\r\n\n\n"] {
            assert!(accepts(EXACT, "답 1\n2\n", actual), "{actual:?}");
        }
        let utf_16 = "\u{feff}답 1\n2\n".encode_utf16().flat_map(u16::to_le_bytes).collect_vec();
        for actual in [utf_16, "\u{feff}답 1\n2\n".into(), "답 1\r2\r".into()] {
            assert!(!accepts(EXACT, "답 1\n2\n", &actual), "{actual:?}");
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
    fn the_case_of_letters_is_free_only_on_request() {
        let rules = LineRules { ignores_case: true, ..EXACT };
        assert!(accepts(rules, "YES 답\nNo", "yes 답\nNO"));
        assert!(!accepts(rules, "YES", "ye") && !accepts(rules, "YES", "yess"));
    }

    #[test]
    fn white_space_may_be_all_free_or_all_fixed() {
        let tolerance = Some(Tolerance::Separate { absolute: 0.0, relative: 0.1 });
        let free = LineRules { spacing: Spacing::Free, tolerance, ..EXACT };
        assert!(accepts(free, "a 100\n", "\n a\n\n109"));
        let shown = free.first_difference(b"a\nb 111", b"a b 100").unwrap().to_string();
        assert_eq!(shown, "line 2, column 3\nexpected  a b 100\ngot       b 111");

        let fixed = LineRules { spacing: Spacing::Identical, ..free };
        assert!(accepts(fixed, "a 100\n", "a 101\n"));
        for actual in ["a  100\n", "a 100", "a 100 \n", "a 100\n\n"] {
            assert!(!accepts(fixed, "a 100\n", actual), "{actual:?}");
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
