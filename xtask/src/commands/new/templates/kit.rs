//! The rules, the reference and the generators of PROBLEM. None of this is submitted.

use std::fmt;
use std::process::ExitCode;

use judge_kit::{Board, Kit, Rng, Scanner, Shape};

/// The plainest first, which is what shrinking aims for.
const CELLS: &str = r"./\";
const MAX_SIDE: usize = 1000;

pub struct Input(Board);

fn main() -> ExitCode {
    judge_kit::serve::<Input>()
}

impl Kit for Input {
    /// The largest inputs, for `bench` and the end of `stress`.
    const LARGEST: &'static [Shape<Self>] =
        &[("random", |rng| Self(Board::random(rng, MAX_SIDE, MAX_SIDE, CELLS)))];

    /// The rules: refuse whatever the statement rules out.
    fn read(text: &mut Scanner) -> Result<Self, String> {
        let height = text.number("the height H", 1..=MAX_SIDE)?;
        let width = text.number("the width W", 1..=MAX_SIDE)?;
        text.grid(height, width, CELLS).map(Self)
    }

    /// The reference: as plain as can be, with no code from the solution.
    fn reference(&self) -> String {
        let mut next = Some((0, 0));
        let (mut down, mut right) = (0, 1);
        let mut steps = 0;
        while let Some(at) = next {
            (down, right) = match self.0[at] {
                b'/' => (-right, -down),
                b'\\' => (right, down),
                _ => (down, right),
            };
            next = self.0.step(at, (down, right));
            steps += 1;
        }
        format!("{steps}\n")
    }

    /// The generator: small and legal, and as hard as you can make it.
    fn generate(rng: &mut Rng, size: usize) -> Self {
        let (height, width) = (rng.usize(1..=size), rng.usize(1..=size));
        Self(Board::random(rng, height, width, CELLS))
    }

    /// The steps by which a counterexample shrinks.
    fn smaller(&self) -> impl Iterator<Item = Self> {
        self.0.cuts().chain(self.0.plainer(CELLS)).map(Self)
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}\n{}", self.0.height(), self.0.width(), self.0)
    }
}
