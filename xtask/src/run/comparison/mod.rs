//! Whether an output is a right answer.

mod checker;
mod lines;
mod tolerance;

use std::fmt;

use anyhow::Result;

pub use self::checker::Checker;
use self::lines::Difference;
pub use self::lines::{LineRules, Spacing};
pub use self::tolerance::Tolerance;

pub enum Comparison {
    Lines(LineRules),
    Checker(Checker),
}

/// Why an output is wrong.
pub enum Mismatch {
    Differs(Difference),
    /// What the checker said.
    Rejected(String),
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
                checker.complaint(input, actual, expected)?.map(Mismatch::Rejected)
            }
        })
    }

    /// Whether an input has only one right answer.
    pub fn is_exact(&self) -> bool {
        matches!(self, Self::Lines(LineRules { tolerance: None, .. }))
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Differs(difference) => write!(f, "{difference}"),
            Self::Rejected(complaint) => write!(f, "rejected by the checker, with {complaint}"),
        }
    }
}
