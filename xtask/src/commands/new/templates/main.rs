//! PROBLEM: for how many steps does light stay in a room of mirrors?
//!
//! This small problem shows where things go. Replace it with yours, here and in the kit.

use std::process::ExitCode;

use grid_core::{follow, Beam, Direction, Optic, Output, Position, Reader, Result};

#[cfg(feature = "cli")]
const HELP: &str = r"Counts the steps of light that enters a room at the top left, heading right.

The input is a height H, a width W, and H rows of W cells: `.` is empty, `/` and `\` are mirrors.

    Input    Output
    2 3      6
    ..\
    /./";

const LEGEND: [(char, Optic); 3] =
    [('.', Optic::Clear), ('/', Optic::Slash), ('\\', Optic::Backslash)];

fn main() -> ExitCode {
    #[cfg(feature = "cli")]
    return grid_core::run(HELP, solve);
    #[cfg(not(feature = "cli"))]
    grid_core::submit(solve)
}

fn solve(input: &mut Reader, output: &mut Output) -> Result<()> {
    let (height, width) = (input.side()?, input.side()?);
    let room = input.grid(height, width, &LEGEND)?;
    let entry = Beam::new(Position::new(0, 0), Direction::Right);
    let trail = follow(&room, entry, Optic::ways);
    // What `--show` and `--svg` draw. A submission is built without it.
    #[cfg(feature = "cli")]
    output.draw(&grid_core::Picture::with_legend(&room, &LEGEND).light("beam", || trail.visits()));
    writeln!(output, "{}", trail.length());
    Ok(())
}
