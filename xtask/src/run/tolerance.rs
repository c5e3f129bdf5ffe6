//! Numbers that are close enough.

use std::fmt;

use serde::Deserialize;

/// How far two numbers may differ.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "f64")]
pub enum Tolerance {
    /// Absolutely or relative to the larger, as in online-judge-tools.
    Either(f64),
    /// Absolutely or relative to the expected one, as at Kattis.
    Separate { absolute: f64, relative: f64 },
}

impl Tolerance {
    /// Whether both words are numbers, and close enough.
    pub fn admits(self, actual: &str, expected: &str) -> bool {
        let number = |word: &str| word.parse().ok().filter(|number: &f64| number.is_finite());
        let (Some(actual), Some(expected)) = (number(actual), number(expected)) else {
            return false;
        };
        let allowed = match self {
            Self::Either(error) => error * actual.abs().max(expected.abs()).max(1.0),
            Self::Separate { absolute, relative } => absolute.max(relative * expected.abs()),
        };
        (actual - expected).abs() <= allowed
    }
}

impl fmt::Display for Tolerance {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Either(error) => write!(f, "{error:e}"),
            Self::Separate { absolute, relative } => {
                write!(f, "{absolute:e} absolute or {relative:e} relative")
            }
        }
    }
}

impl TryFrom<f64> for Tolerance {
    type Error = &'static str;

    fn try_from(number: f64) -> Result<Self, Self::Error> {
        if !(0.0..1.0).contains(&number) {
            return Err("a tolerance is at least 0 and less than 1, such as 1e-6");
        }
        Ok(Self::Either(number))
    }
}
