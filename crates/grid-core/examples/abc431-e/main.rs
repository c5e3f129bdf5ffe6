//! AtCoder ABC431 E, "Reflection on Grid": how few cells must change for light to cross a grid?
//!
//! Leaving a cell as it stands is free, and as another kind would costs 1: a cheapest path, in
//! O(H × W).

#[cfg(feature = "cli")]
mod picture;

use std::process::ExitCode;

use grid_core::Direction::Right;
use grid_core::{
    cheapest_path, Beam, Grid, Optic, Output, Path, Position, Reader, Result, Visit, Ways,
};

const LEGEND: [(char, Optic); 3] =
    [('A', Optic::Clear), ('B', Optic::Backslash), ('C', Optic::Slash)];

fn main() -> ExitCode {
    #[cfg(feature = "cli")]
    let solve = grid_core::Cli::new(include_str!("help.txt")).drawing(picture::draw).around(solve);
    grid_core::submit(solve)
}

fn solve(input: &mut Reader, output: &mut Output) -> Result<()> {
    input.each_case(|input, _| {
        let (height, width) = (input.side()?, input.side()?);
        let grid = input.grid(height, width, &LEGEND)?;
        writeln!(output, "{}", crossing(&grid).cost());
        Ok(())
    })
}

fn crossing(grid: &Grid<Optic>) -> Path {
    let entry = Beam::new(Position::new(0, 0), Right);
    let corner = Position::new(grid.height() - 1, grid.width() - 1);
    let is_goal = |visit: Visit| visit.position == corner && visit.leaving.contains(Right);
    cheapest_path(grid, [entry], ways, is_goal).expect("any cell may be changed")
}

fn ways(optic: Optic, beam: Beam) -> Ways {
    let changed = Ways::of([beam.heading.turn_left(), beam.heading, beam.heading.turn_right()]);
    optic.ways(beam).or(changed.costing(1))
}
