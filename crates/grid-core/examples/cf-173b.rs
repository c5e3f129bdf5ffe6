//! Codeforces 173B, "Chamber of Secrets": how few magic columns lead a gaze across a chamber?
//!
//! Passing a column is free, and leaving it any other way costs 1: a cheapest path, in O(n × m).

use std::process::ExitCode;

use grid_core::Direction::Left;
use grid_core::{cheapest_path, Beam, Output, Position, Reader, Result, Visit, Ways};

const HELP: &str =
    "Finds the fewest columns to make magic so that light crosses the chamber, or -1.

The input is a height n, a width m, and n rows of m cells: `.` is empty and `#` is a column.
Light enters the bottom right heading left, and must leave the top left heading left.";

const LEGEND: [(char, bool); 2] = [('.', false), ('#', true)];

fn main() -> ExitCode {
    grid_core::run(HELP, solve)
}

fn ways(is_column: bool, beam: Beam) -> Ways {
    let straight = Ways::one(beam.heading);
    if is_column {
        straight.or(Ways::ALL.costing(1))
    } else {
        straight
    }
}

fn solve(input: &mut Reader, output: &mut Output) -> Result<()> {
    let (height, width) = (input.side()?, input.side()?);
    let chamber = input.grid(height, width, &LEGEND)?;
    let gaze = Beam::new(Position::new(height - 1, width - 1), Left);
    let door = Position::new(0, 0);
    let is_goal = |visit: Visit| visit.position == door && visit.leaving.contains(Left);
    let path = cheapest_path(&chamber, [gaze], ways, is_goal);
    #[cfg(feature = "cli")]
    {
        let picture = grid_core::Picture::with_legend(&chamber, &LEGEND);
        output.draw(&match &path {
            Some(path) => picture.light("gaze", || path.visits()).marks("magic", || {
                path.visits().filter(|visit| visit.turns()).map(|visit| visit.position)
            }),
            None => picture.light("all that the gaze can reach", || {
                grid_core::flood(&chamber, [gaze], ways).visits()
            }),
        });
    }
    match path {
        Some(path) => writeln!(output, "{}", path.cost()),
        None => writeln!(output, "-1"),
    }
    Ok(())
}
