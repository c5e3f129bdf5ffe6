//! Baekjoon 2344, "거울": by which hole in the border does the light from each hole come out?
//!
//! Beams never merge, so all of them together enter each cell four times at most: O(N × M).

#[cfg(feature = "cli")]
mod picture;

use std::collections::HashMap;
use std::process::ExitCode;

use grid_core::{follow, Beam, End, Grid, Optic, Output, Reader, Result};

const LEGEND: [(char, Optic); 2] = [('0', Optic::Clear), ('1', Optic::Slash)];

fn main() -> ExitCode {
    #[cfg(feature = "cli")]
    let solve = grid_core::Cli::new(include_str!("help.txt")).drawing(picture::draw).around(solve);
    grid_core::submit(solve)
}

fn solve(input: &mut Reader, output: &mut Output) -> Result<()> {
    let (height, width) = (input.side()?, input.side()?);
    let grid = input.grid(height, width, &LEGEND)?;
    writeln!(output, "{}", exits(&grid).join(" "));
    Ok(())
}

fn exits(grid: &Grid<Optic>) -> Vec<String> {
    let holes: HashMap<Beam, usize> = grid.entries().zip(1..).collect();
    let exit_of = |entry| match follow(grid, entry, Optic::ways).end() {
        End::Leaves { position, heading } => holes[&Beam::new(position, heading.reverse())],
        _ => unreachable!("among mirrors, light from outside always leaves"),
    };
    grid.entries().map(|entry| exit_of(entry).to_string()).collect()
}
