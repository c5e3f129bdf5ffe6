//! The rules, the reference and the generators of Programmers 86052.

use std::collections::HashSet;
use std::fmt;
use std::process::ExitCode;

use judge_kit::{Board, Kit, Rng, Scanner, Shape};

const CELLS: &str = "SLR";
const MAX_SIDE: usize = 500;

pub struct Torus(pub Board);

fn main() -> ExitCode {
    judge_kit::serve::<Torus>()
}

impl Kit for Torus {
    const LARGEST: &'static [Shape<Self>] = &[
        ("random-slr", |rng| largest(rng, "SLR")),
        ("random-lr", |rng| largest(rng, "LR")),
        ("all-s", |rng| largest(rng, "S")),
        ("all-r", |rng| largest(rng, "R")),
    ];

    fn read(text: &mut Scanner) -> Result<Self, String> {
        text.rows(MAX_SIDE, CELLS).map(Self)
    }

    /// Walks from every cell in every direction, until the light is where it has been before.
    fn reference(&self) -> String {
        let board = &self.0;
        let wrap = |at: usize, by: isize, side: usize| (at as isize + by).rem_euclid(side as isize);
        let (mut seen, mut lengths) = (HashSet::new(), Vec::new());
        for start in board.places() {
            for (mut down, mut right) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
                let ((mut row, mut column), before) = (start, seen.len());
                while seen.insert((row, column, down, right)) {
                    row = wrap(row, down, board.height()) as usize;
                    column = wrap(column, right, board.width()) as usize;
                    (down, right) = match board[(row, column)] {
                        b'L' => (-right, down),
                        b'R' => (right, -down),
                        _ => (down, right),
                    };
                }
                lengths.extend(Some(seen.len() - before).filter(|&length| length > 0));
            }
        }
        lengths.sort_unstable();
        let lengths: Vec<_> = lengths.iter().map(usize::to_string).collect();
        format!("[{}]\n", lengths.join(","))
    }

    /// A third are thin. Lopsided mixes make cycles that are short, or never touch the border.
    fn generate(rng: &mut Rng, size: usize) -> Self {
        let (thin, other) = (rng.usize(1..=2), rng.usize(size.div_ceil(2)..=size));
        let (height, width) = match rng.u8(..6) {
            0 => (thin, size),
            1 => (size, thin),
            2 | 3 => (other, size),
            _ => (size, other),
        };
        let mix = ["SLR", "LR", "SSSSLR", "SLRRRR", "SLLLLR"][rng.usize(..5)];
        Self(Board::random(rng, height, width, mix))
    }

    fn smaller(&self) -> impl Iterator<Item = Self> {
        self.0.cuts().chain(self.0.plainer(CELLS)).map(Self)
    }
}

impl fmt::Display for Torus {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let rows = self.0.to_string();
        writeln!(f, r#"["{}"]"#, rows.trim_end().replace('\n', r#"",""#))
    }
}

fn largest(rng: &mut Rng, mix: &str) -> Torus {
    Torus(Board::random(rng, MAX_SIDE, MAX_SIDE, mix))
}
