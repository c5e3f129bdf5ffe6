//! Whether a run gave the expected answer, and if not, why.

use std::fmt;

use itertools::Itertools;
use serde::Deserialize;

use crate::run::process::{End, Run};
use crate::text;

/// Whether `[1, 2]` is the same answer as `[1,2]`.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(from = "bool")]
pub enum Spacing {
    #[default]
    Exact,
    FreeInLists,
}

/// A judge's verdict. It displays as the reason, in a few lines.
pub enum Verdict {
    Accepted,
    WrongAnswer(Difference),
    RuntimeError {
        end: End,
        stderr: String,
    },
    TimeLimitExceeded(End),
    /// A wrong answer too, but one that is not worth comparing.
    Flooded,
}

/// The first line on which two outputs differ. A side is `None` past its last line.
pub struct Difference {
    line: usize,
    expected: Option<String>,
    actual: Option<String>,
}

impl Verdict {
    pub fn of(run: &Run, expected: &[u8], spacing: Spacing) -> Self {
        Self::of_failure(run).unwrap_or_else(|| {
            compare(expected, &run.stdout, spacing).map_or(Self::Accepted, Self::WrongAnswer)
        })
    }

    /// The verdict on a run that did not end well, whatever it printed.
    pub fn of_failure(run: &Run) -> Option<Self> {
        Some(match run.end {
            End::Exited(status) if status.success() => return None,
            end @ End::Exited(_) => Self::RuntimeError { end, stderr: text::readable(&run.stderr) },
            end @ End::TimedOut(_) => Self::TimeLimitExceeded(end),
            End::Flooded => Self::Flooded,
        })
    }

    pub fn is_accepted(&self) -> bool {
        matches!(self, Self::Accepted)
    }

    pub fn code(&self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer(_) | Self::Flooded => "WA",
            Self::RuntimeError { .. } => "RE",
            Self::TimeLimitExceeded(_) => "TLE",
        }
    }
}

/// Compares two outputs, ignoring encoding, line-end style and trailing white space.
pub fn compare(expected: &[u8], actual: &[u8], spacing: Spacing) -> Option<Difference> {
    let [expected, actual] = [expected, actual].map(|bytes| spacing.normalize(bytes));
    let pairs = expected.lines().zip_longest(actual.lines());
    (1..).zip(pairs).find_map(|(line, pair)| {
        let (expected, actual) = pair.map_any(str::trim_end, str::trim_end).left_and_right();
        (expected != actual).then(|| Difference {
            line,
            expected: expected.map(str::to_owned),
            actual: actual.map(str::to_owned),
        })
    })
}

impl Spacing {
    fn normalize(self, bytes: &[u8]) -> String {
        let text = text::readable(bytes);
        match self {
            Self::Exact => text.trim_end().to_owned(),
            Self::FreeInLists => tighten_lists(text.trim_end()),
        }
    }
}

/// Drops the spaces beside a list's brackets and commas, but not those in `[1 6]`.
fn tighten_lists(text: &str) -> String {
    let mut tight = String::with_capacity(text.len());
    for c in text.chars() {
        let is_space = |c: char| c.is_whitespace() && c != '\n';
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

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Accepted => Ok(()),
            Self::WrongAnswer(difference) => write!(f, "{difference}"),
            Self::RuntimeError { end, stderr } => {
                write!(f, "{end}")?;
                // The cause of a crash is the last thing written.
                let lines = stderr.lines().flat_map(text::wrapped);
                lines.tail(5).try_for_each(|line| write!(f, "\n{}", text::excerpt(line)))
            }
            Self::TimeLimitExceeded(end) => write!(f, "{end}"),
            Self::Flooded => write!(f, "{}", End::Flooded),
        }
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let sides = [&self.expected, &self.actual];
        let [expected, actual] = sides.map(|side| side.as_deref().unwrap_or("").chars());
        let same = expected.zip(actual).take_while(|(a, b)| a == b).count();
        // A long line is shown from just before the difference.
        let skipped = if same > 60 { same - 20 } else { 0 };
        let [expected, actual] = sides.map(|side| match side.as_deref() {
            None => "(end of output)".to_owned(),
            Some("") => "(empty line)".to_owned(),
            Some(line) if skipped == 0 => text::excerpt(line),
            Some(line) => {
                let rest: String = line.chars().skip(skipped).collect();
                format!("…{}", text::excerpt(&rest))
            }
        });
        writeln!(f, "line {}, column {}", self.line, same + 1)?;
        write!(f, "expected  {expected}\ngot       {actual}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn same(expected: &str, actual: impl AsRef<[u8]>, spacing: Spacing) -> bool {
        compare(expected.as_bytes(), actual.as_ref(), spacing).is_none()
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
            assert!(same("답 1\n2\n", &actual, Spacing::Exact), "{actual:?}");
        }
    }

    #[test]
    fn ignores_nothing_else() {
        for actual in [
            "",
            "a 1",
            " a 1\n2",
            "\na 1\n2",
            "a  1\n2",
            "A 1\n2",
            "a 1\n\n2",
            "a 1 2",
            "a 1\n02",
            "a 1\n2\n3",
            "a 1\n2\0",
        ] {
            assert!(!same("a 1\n2\n", actual, Spacing::Exact), "{actual:?}");
        }
        assert!(compare(b"\xB0", b"\xB1", Spacing::Exact).is_some());
    }

    #[test]
    fn spaces_in_a_list_are_free_only_on_request_and_never_join_numbers() {
        assert!(same("[4,16]", "[ 4 ,  16 ]", Spacing::FreeInLists));
        assert!(!same("[4,16]", "[4, 16]", Spacing::Exact));
        for actual in ["[4,1 6]", " [4,16]", "[4,\n16]", "4,16"] {
            assert!(!same("[4,16]", actual, Spacing::FreeInLists), "{actual:?}");
        }
    }

    #[test]
    fn a_long_line_is_shown_around_the_difference() {
        let line = |middle| format!("{0}{middle}{0}", "1,".repeat(500)).into_bytes();
        let difference = compare(&line("7"), &line("8"), Spacing::Exact).unwrap();
        let shown = difference.to_string();
        assert!(shown.starts_with("line 1, column 1001\n"), "{shown}");
        assert!(shown.contains(",71,") && shown.contains(",81,") && shown.len() < 300);
    }
}
