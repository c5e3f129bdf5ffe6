//! Whether an output is a right answer.

use std::fmt;

use anyhow::Result;

use crate::run::jury::Jury;
use crate::run::lines::{Difference, LineRules, Spacing};
use crate::run::outcome::End;
use crate::run::tolerance::Tolerance;
use crate::text;

const USUAL_TOLERANCES: [f64; 4] = [1e-9, 1e-6, 1e-4, 1e-3];

#[derive(Clone)]
pub enum Comparison {
    Lines(LineRules),
    Checker(Box<Jury>),
}

/// Why an output is wrong.
pub enum Mismatch {
    Differs(Difference),
    /// It opened a file for its answer, which the judge does not read, and then ended so.
    Misplaced(End),
    Rejected {
        by: String,
        complaint: String,
    },
}

impl Comparison {
    /// Why `actual` is a wrong answer to `input`, if it is. A checker that fails is an error.
    pub fn mismatch(
        &self,
        input: &[u8],
        actual: &[u8],
        expected: &[u8],
    ) -> Result<Option<Mismatch>> {
        Ok(match self {
            Self::Lines(rules) => rules.first_difference(actual, expected).map(Mismatch::Differs),
            Self::Checker(checker) => {
                let complaint = checker.check(input, actual, expected)?;
                complaint
                    .map(|complaint| Mismatch::Rejected { by: checker.name.clone(), complaint })
            }
        })
    }

    /// The flag under which a wrong answer would be right, if the two are that close.
    pub fn advice(&self, actual: &[u8], expected: &[u8]) -> Option<String> {
        let Self::Lines(rules) = *self else {
            return None;
        };
        let accepts = |rules: LineRules| rules.first_difference(actual, expected).is_none();
        let advice = |difference: &str, flag: &str| {
            Some(format!("{difference}; if the judge allows that, pass {flag}"))
        };
        if accepts(LineRules { ignores_case: true, ..rules }) {
            return advice("only the case of letters differs", "--ignore-case");
        }
        if accepts(LineRules { spacing: Spacing::Free, ..rules }) {
            return advice("only the spacing differs", "--words");
        }
        if !differ_in_a_fraction(actual, expected) {
            return None;
        }
        let within = |&error: &f64| {
            accepts(LineRules { tolerance: Some(Tolerance::Either(error)), ..rules })
        };
        let error = USUAL_TOLERANCES.into_iter().find(within)?;
        advice("the numbers are close", &format!("--tolerance {error:e}"))
    }

    /// Whether an input has only one right answer.
    pub fn is_exact(&self) -> bool {
        matches!(self, Self::Lines(LineRules { tolerance: None, .. }))
    }
}

/// Whether the first words that differ have a decimal point. Large integers that differ by one
/// are close too, and are simply wrong.
fn differ_in_a_fraction(actual: &[u8], expected: &[u8]) -> bool {
    let actual = text::lossless(actual);
    let expected = text::lossless(expected);
    let mut pairs = actual.split_whitespace().zip(expected.split_whitespace());
    pairs.find(|(a, b)| a != b).is_some_and(|(a, b)| a.contains('.') || b.contains('.'))
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Differs(difference) => write!(f, "{difference}"),
            Self::Misplaced(end) => {
                write!(f, "it turned to a file for its answer, and then: {end}")
            }
            Self::Rejected { by, complaint } => write!(f, "rejected by the {by}, with {complaint}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_near_miss_names_its_flag() {
        let advice = |actual: &str, expected: &str| {
            Comparison::Lines(LineRules::default()).advice(actual.as_bytes(), expected.as_bytes())
        };
        assert!(advice("Yes", "YES").unwrap().ends_with("--ignore-case"));
        assert!(advice("1\n2", "1 2").unwrap().ends_with("--words"));
        assert!(advice("1 0.3333333", "1 0.333333333").unwrap().ends_with("--tolerance 1e-6"));
        for (actual, expected) in [("1000000001", "1000000000"), ("0.5", "0.6"), ("12", "1 2")] {
            assert_eq!(advice(actual, expected), None, "{actual}");
        }
    }
}
