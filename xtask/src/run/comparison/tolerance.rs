//! Numbers that are close enough, by the rule of online-judge-tools.

use std::str::FromStr;

use serde::Deserialize;

/// How far two numbers may differ, absolutely or relative to the larger.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "f64")]
pub struct Tolerance(pub f64);

impl Tolerance {
    /// Words that are not both numbers must be the same.
    pub fn admits(self, one: &str, other: &str) -> bool {
        let number = |word: &str| word.parse().ok().filter(|number: &f64| number.is_finite());
        match (number(one), number(other)) {
            (Some(a), Some(b)) => (a - b).abs() <= self.0 * a.abs().max(b.abs()).max(1.0),
            _ => one == other,
        }
    }
}

impl TryFrom<f64> for Tolerance {
    type Error = &'static str;

    fn try_from(number: f64) -> Result<Self, Self::Error> {
        if !number.is_finite() || number < 0.0 {
            return Err("a tolerance is a number that is not negative, such as 1e-6");
        }
        Ok(Self(number))
    }
}

impl FromStr for Tolerance {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().unwrap_or(f64::NAN).try_into()
    }
}
