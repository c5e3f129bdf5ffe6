//! SCPC 2015 round 1, "방속의 거울": how many mirrors does the light meet?
//!
//! Follow the beam and mark each mirror in its cell, so a mirror met on both faces counts once.
//! Light that came in from outside cannot loop, and it passes a cell twice at most: O(N²).

use std::process::ExitCode;

#[cfg(feature = "cli")]
use grid_core::{Beam, Direction, Picture, Position};
use grid_core::{MirrorCounter, Optic, Output, Reader, Result};

#[cfg(feature = "cli")]
const HELP: &str = r"Counts the mirrors met by light that enters a room at the top left, heading right.

The input is the number of cases, then for each a size N and N rows of N cells:
`0` is empty, `1` is the mirror `/`, and `2` is the mirror `\`.

    Input    Output
    1        Case #1
    2        3
    02
    11";

const LEGEND: [(char, Optic); 3] =
    [('0', Optic::Clear), ('1', Optic::Slash), ('2', Optic::Backslash)];
#[cfg(feature = "cli")]
const ENTRY: Beam = Beam::new(Position::new(0, 0), Direction::Right);

fn main() -> ExitCode {
    #[cfg(feature = "cli")]
    return grid_core::run(HELP, solve);
    #[cfg(not(feature = "cli"))]
    grid_core::submit(solve)
}

fn solve(input: &mut Reader, output: &mut Output) -> Result<()> {
    let mut counter = MirrorCounter::new();
    input.each_case(|input, _| {
        let side = input.side()?;
        let room = input.grid(side, side, &LEGEND)?;
        #[cfg(feature = "cli")]
        output.draw_later(&Picture::beam(&room, ENTRY));
        counter.add(room, 0);
        Ok(())
    })?;
    for (case, met) in (1..).zip(counter.finish()) {
        #[cfg(feature = "cli")]
        output.draw_next();
        writeln!(output, "Case #{case}\n{met}");
    }
    Ok(())
}
