//! AtCoder ABC317 E, "Avoid Eye Contact": how few steps lead to the goal, seen by nobody?
//!
//! One flood finds the cells that people see, and a search over the others does the rest: O(H × W).

use std::process::ExitCode;

use grid_core::Direction::{Down, Left, Right, Up};
use grid_core::{distances, flood, Beam, Direction, Grid, Output, Reader, Result, Ways};

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Empty,
    Start,
    Goal,
    Wall,
    Person(Direction),
}

const LEGEND: [(char, Cell); 8] = [
    ('.', Cell::Empty),
    ('S', Cell::Start),
    ('G', Cell::Goal),
    ('#', Cell::Wall),
    ('^', Cell::Person(Up)),
    ('>', Cell::Person(Right)),
    ('v', Cell::Person(Down)),
    ('<', Cell::Person(Left)),
];

fn main() -> ExitCode {
    grid_core::run(include_str!("help.txt"), solve)
}

fn solve(input: &mut Reader, output: &mut Output) -> Result<()> {
    let (height, width) = (input.side()?, input.side()?);
    let field = input.grid(height, width, &LEGEND)?;
    let goal = field.positions_of(Cell::Goal).next();
    let seen = flood(&field, gazes(&field), ways);
    let safe = || seen.map(|cell, is_seen| cell != Cell::Wall && !is_seen);
    let reached = || distances(safe(), field.positions_of(Cell::Start));
    #[cfg(feature = "cli")]
    output.draw(
        &grid_core::Picture::with_legend(&field, &LEGEND)
            .sources("person", || gazes(&field).map(|gaze| gaze.position))
            .light("gaze", || seen.visits())
            .marks("can be reached unseen", || reached().map(|(cell, _)| cell)),
    );
    match reached().find(|&(cell, _)| Some(cell) == goal) {
        Some((_, steps)) => writeln!(output, "{steps}"),
        None => writeln!(output, "-1"),
    }
    Ok(())
}

fn gazes(field: &Grid<Cell>) -> impl Iterator<Item = Beam> + '_ {
    field.positions().filter_map(|position| match field[position] {
        Cell::Person(heading) => Some(Beam::new(position, heading)),
        _ => None,
    })
}

fn ways(cell: Cell, beam: Beam) -> Ways {
    match cell {
        Cell::Wall => Ways::NONE,
        // One who looks the same way sees all that is behind, too.
        Cell::Person(heading) if heading != beam.heading => Ways::NONE,
        _ => Ways::one(beam.heading),
    }
}
