//! AtCoder ABC431 E, "Reflection on Grid": how few cells must change for light to cross a grid?
//!
//! Leaving a cell as it stands is free, and as another kind would costs 1: a cheapest path, in
//! O(H × W).

use std::process::ExitCode;

use grid_core::Direction::Right;
use grid_core::{cheapest_path, Beam, Optic, Output, Position, Reader, Result, Visit, Ways};
#[cfg(feature = "cli")]
use grid_core::{Grid, Path, Picture};

const HELP: &str = r"Finds the fewest cells to change so that light crosses the grid.

The input is the number of cases, then for each a height H, a width W, and H rows of W cells:
`A` is empty, `B` is the mirror `\`, and `C` is `/`. Light enters the top left heading right, and
must leave the bottom right heading right.";

const LEGEND: [(char, Optic); 3] =
    [('A', Optic::Clear), ('B', Optic::Backslash), ('C', Optic::Slash)];
const ENTRY: Beam = Beam::new(Position::new(0, 0), Right);

fn main() -> ExitCode {
    grid_core::run(HELP, solve)
}

fn ways(optic: Optic, beam: Beam) -> Ways {
    let changed = Ways::of([beam.heading.turn_left(), beam.heading, beam.heading.turn_right()]);
    optic.ways(beam).or(changed.costing(1))
}

fn solve(input: &mut Reader, output: &mut Output) -> Result<()> {
    input.each_case(|input, _| {
        let (height, width) = (input.side()?, input.side()?);
        let grid = input.grid(height, width, &LEGEND)?;
        let corner = Position::new(height - 1, width - 1);
        let is_goal = |visit: Visit| visit.position == corner && visit.leaving.contains(Right);
        let path = cheapest_path(&grid, [ENTRY], ways, is_goal).expect("any cell may be changed");
        #[cfg(feature = "cli")]
        output.draw(&picture(&grid, &path));
        writeln!(output, "{}", path.cost());
        Ok(())
    })
}

#[cfg(feature = "cli")]
fn picture<'a>(grid: &'a Grid<Optic>, path: &'a Path) -> Picture<'a> {
    const GLYPHS: [(char, Optic); 3] =
        [('.', Optic::Clear), ('\\', Optic::Backslash), ('/', Optic::Slash)];
    let changes = || path.visits().filter(|visit| visit.leaving.cost() > 0);
    Picture::with_legend(grid, &GLYPHS)
        .light("beam", || path.visits())
        .marks("must be changed", move || changes().map(|visit| visit.position))
}
