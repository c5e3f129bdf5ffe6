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

/// What the digits 0, 1 and 2 stand for.
const OPTICS: [Optic; 3] = [Optic::Clear, Optic::Slash, Optic::Backslash];
#[cfg(feature = "cli")]
const ENTRY: Beam = Beam::new(Position::new(0, 0), Direction::Right);

fn main() -> ExitCode {
    #[cfg(feature = "cli")]
    return grid_core::run(HELP, solve);
    #[cfg(not(feature = "cli"))]
    grid_core::submit(solve)
}

fn solve(input: &mut Reader, output: &mut Output) -> Result<()> {
    let mut counter = MirrorCounter::new(&OPTICS);
    input.each_case(|input, _| {
        let side = input.side()?;
        let room = input.digit_grid(side, side, 2)?;
        #[cfg(feature = "cli")]
        if output.is_drawing() {
            let optics = room.map(|&digit| OPTICS[usize::from(digit)]);
            output.draw_later(&Picture::beam(&optics, ENTRY));
        }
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
