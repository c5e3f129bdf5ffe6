//! Baekjoon 2344, "거울": by which hole in the border does the light from each hole come out?
//!
//! Beams never merge, so all of them together enter each cell four times at most: O(N × M).

use std::collections::HashMap;
use std::process::ExitCode;

use grid_core::{follow, Beam, End, Optic, Output, Reader, Result};

const HELP: &str =
    "Lists, for each hole in the border of a box, the hole by which its light leaves.

The input is a height N, a width M, and N rows of M cells: `0` is empty and `1` is the mirror `/`.
Holes are numbered from 1, anticlockwise from the top of the left side.";

const LEGEND: [(char, Optic); 2] = [('0', Optic::Clear), ('1', Optic::Slash)];

fn main() -> ExitCode {
    grid_core::run(HELP, solve)
}

fn solve(input: &mut Reader, output: &mut Output) -> Result<()> {
    let (height, width) = (input.side()?, input.side()?);
    let grid = input.grid(height, width, &LEGEND)?;
    let holes: HashMap<Beam, usize> = grid.entries().zip(1..).collect();
    let exit_of = |entry| match follow(&grid, entry, Optic::ways).end() {
        End::Leaves { position, heading } => holes[&Beam::new(position, heading.reverse())],
        _ => unreachable!("among mirrors, light from outside always leaves"),
    };
    let exits: Vec<String> = grid.entries().map(|entry| exit_of(entry).to_string()).collect();
    #[cfg(feature = "cli")]
    output.draw(&picture(&grid, &exits));
    writeln!(output, "{}", exits.join(" "));
    Ok(())
}

/// The first three beams. All of them together would fill every row and column.
#[cfg(feature = "cli")]
fn picture<'a>(grid: &'a grid_core::Grid<Optic>, exits: &[String]) -> grid_core::Picture<'a> {
    let glyph = |optic| if optic == Optic::Slash { '/' } else { '.' };
    let mut picture = grid_core::Picture::new(grid, glyph);
    for (index, entry) in grid.entries().enumerate().take(3) {
        let name = format!("hole {} to {}", index + 1, exits[index]);
        picture = picture.light(name, move || follow(grid, entry, Optic::ways).visits());
    }
    picture.caption(format!("The first 3 of {} beams.", exits.len()))
}
