//! Codeforces 173B, "Chamber of Secrets": how few magic columns lead a gaze across a chamber?
//!
//! Passing a column is free, and leaving it any other way costs 1: a cheapest path, in O(n × m).

#[cfg(feature = "cli")]
mod picture;

use std::process::ExitCode;

use grid_core::Direction::Left;
use grid_core::{cheapest_path, Beam, Grid, Output, Path, Position, Reader, Result, Visit, Ways};

const LEGEND: [(char, bool); 2] = [('.', false), ('#', true)];

fn main() -> ExitCode {
    #[cfg(feature = "cli")]
    let solve = grid_core::Cli::new(include_str!("help.txt")).drawing(picture::draw).around(solve);
    grid_core::submit(solve)
}

fn solve(input: &mut Reader, output: &mut Output) -> Result<()> {
    let (height, width) = (input.side()?, input.side()?);
    let chamber = input.grid(height, width, &LEGEND)?;
    match crossing(&chamber, Beam::new(Position::new(height - 1, width - 1), Left)) {
        Some(path) => writeln!(output, "{}", path.cost()),
        None => writeln!(output, "-1"),
    }
    Ok(())
}

fn crossing(chamber: &Grid<bool>, gaze: Beam) -> Option<Path> {
    let door = Position::new(0, 0);
    let is_goal = |visit: Visit| visit.position == door && visit.leaving.contains(Left);
    cheapest_path(chamber, [gaze], ways, is_goal)
}

fn ways(is_column: bool, beam: Beam) -> Ways {
    let straight = Ways::one(beam.heading);
    if is_column {
        straight.or(Ways::ALL.costing(1))
    } else {
        straight
    }
}
