//! How much time, memory, stack and output a run may use.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// The most that a program may print as its answer, unless its problem says otherwise.
pub const OUTPUT_LIMIT: Mebibytes = Mebibytes(64.0);

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Limits {
    /// CPU time, of all threads and child processes together.
    pub time: Seconds,
    /// Peak resident memory.
    pub memory: Mebibytes,
    /// `None` leaves the stack as the system sets it.
    pub stack: Option<Mebibytes>,
    pub output: Mebibytes,
}

impl Limits {
    /// Stops a program that sleeps or waits, yet leaves room for a busy machine.
    pub fn wall_time(&self) -> Seconds {
        Seconds(3.0 * self.time.0 + 2.0)
    }
}

#[derive(Clone, Copy, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(try_from = "f64")]
pub struct Seconds(pub f64);

#[derive(Clone, Copy, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(try_from = "f64")]
pub struct Mebibytes(pub f64);

impl Seconds {
    pub fn of(duration: Duration) -> Self {
        Self(duration.as_secs_f64())
    }
}

impl Mebibytes {
    const BYTES: f64 = 1024.0 * 1024.0;

    pub fn of(bytes: u64) -> Self {
        Self(bytes as f64 / Self::BYTES)
    }

    pub fn bytes(self) -> u64 {
        (self.0 * Self::BYTES) as u64
    }
}

/// Whether a number can be a limit. The upper bound keeps sums and products of limits finite.
fn is_limit(number: f64) -> bool {
    number > 0.0 && number < 1e100
}

impl TryFrom<f64> for Seconds {
    type Error = &'static str;

    fn try_from(number: f64) -> Result<Self, Self::Error> {
        if !is_limit(number) {
            return Err("a time limit is a positive number of seconds, such as 2 or 0.5");
        }
        Ok(Self(number))
    }
}

impl TryFrom<f64> for Mebibytes {
    type Error = &'static str;

    fn try_from(number: f64) -> Result<Self, Self::Error> {
        if !is_limit(number) {
            return Err("a memory or stack limit is a positive number of MiB, such as 256");
        }
        Ok(Self(number))
    }
}

/// A limit or a tolerance as it is typed. What is no number gets the same message as a wrong one.
pub fn parse<T: TryFrom<f64, Error = &'static str>>(text: &str) -> Result<T, &'static str> {
    text.parse().unwrap_or(f64::NAN).try_into()
}

/// Hides the error of binary arithmetic, as in 3 × 0.1.
fn rounded(number: f64) -> f64 {
    (number * 1e6).round() / 1e6
}

impl fmt::Display for Seconds {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} s", rounded(self.0))
    }
}

impl fmt::Display for Mebibytes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} MiB", rounded(self.0))
    }
}
