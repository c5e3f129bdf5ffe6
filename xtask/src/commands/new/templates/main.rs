//! PROBLEM: for how many steps does light stay in a room of mirrors?
//!
//! This small problem shows where things go. Replace it with yours: here, in its picture and its kit.

#[cfg(feature = "cli")]
mod picture;

use std::process::ExitCode;

use grid_core::{follow, Beam, Direction, Optic, Output, Position, Reader, Result};

const LEGEND: [(char, Optic); 3] =
    [('.', Optic::Clear), ('/', Optic::Slash), ('\\', Optic::Backslash)];
const ENTRY: Beam = Beam::new(Position::new(0, 0), Direction::Right);

fn main() -> ExitCode {
    #[cfg(feature = "cli")]
    let solve = grid_core::Cli::new(picture::HELP).drawing(picture::draw).around(solve);
    grid_core::submit(solve)
}

fn solve(input: &mut Reader, output: &mut Output) -> Result<()> {
    let (height, width) = (input.side()?, input.side()?);
    let room = input.grid(height, width, &LEGEND)?;
    writeln!(output, "{}", follow(&room, ENTRY, Optic::ways).length());
    Ok(())
}
