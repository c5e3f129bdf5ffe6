//! The rules, the reference and the generators of Programmers 86052.

use std::collections::HashSet;
use std::fmt;
use std::process::ExitCode;

use judge_kit::{Board, Kit, Rng, Scanner, Shape};

const CELLS: &str = "SLR";
const MAX_SIDE: usize = 500;
/// What the cells of a generated grid are drawn from.
const MIXES: [&str; 5] = ["SLR", "LR", "SSSSLR", "SLRRRR", "SLLLLR"];

/// A row and a column, and the rows down and columns to the right that light moves from there.
type Light = ((usize, usize), (isize, isize));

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
        let mut seen = HashSet::new();
        let mut lengths = Vec::new();
        for place in self.0.places() {
            for heading in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
                let mut light = (place, heading);
                let mut length = 0;
                while seen.insert(light) {
                    light = self.step(light);
                    length += 1;
                }
                if length > 0 {
                    lengths.push(length);
                }
            }
        }
        lengths.sort_unstable();
        let lengths: Vec<_> = lengths.iter().map(usize::to_string).collect();
        format!("[{}]\n", lengths.join(","))
    }

    /// A third are thin. Lopsided mixes make cycles that are short, or never touch the border.
    fn generate(rng: &mut Rng, size: usize) -> Self {
        let thin = rng.usize(1..=2);
        let other = rng.usize(size.div_ceil(2)..=size);
        let (height, width) = match rng.u8(..6) {
            0 => (thin, size),
            1 => (size, thin),
            2 | 3 => (other, size),
            _ => (size, other),
        };
        let mix = MIXES[rng.usize(..MIXES.len())];
        Self(Board::random(rng, height, width, mix))
    }

    fn smaller(&self) -> impl Iterator<Item = Self> {
        self.0.cuts().chain(self.0.plainer(CELLS)).map(Self)
    }
}

impl Torus {
    fn step(&self, ((row, column), (down, right)): Light) -> Light {
        let row = (row as isize + down).rem_euclid(self.0.height() as isize);
        let column = (column as isize + right).rem_euclid(self.0.width() as isize);
        let place = (row as usize, column as usize);
        match self.0[place] {
            b'L' => (place, (-right, down)),
            b'R' => (place, (right, -down)),
            _ => (place, (down, right)),
        }
    }
}

impl fmt::Display for Torus {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let rows = self.0.to_string();
        let quoted: Vec<_> = rows.lines().map(|row| format!("\"{row}\"")).collect();
        writeln!(f, "[{}]", quoted.join(","))
    }
}

fn largest(rng: &mut Rng, mix: &str) -> Torus {
    Torus(Board::random(rng, MAX_SIDE, MAX_SIDE, mix))
}
