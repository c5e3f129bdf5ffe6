//! SCPC 2015 round 1, "방속의 거울": how many mirrors does the light meet?
//!
//! Follow the beam and mark each mirror in its cell, so a mirror met on both faces counts once.
//! Light that came in from outside cannot loop, and it passes a cell twice at most: O(N²).

use std::process::ExitCode;

use grid_core::{shine, Beam, Direction, Optic, Output, Position, Reader, Result, Tracked};

const HELP: &str = r"Counts the mirrors met by light that enters a room at the top left, heading right.

The input is the number of cases, then for each a size N and N rows of N cells:
`0` is empty, `1` is the mirror `/`, and `2` is the mirror `\`.

    Input    Output
    1        Case #1
    2        3
    02
    11";

const LEGEND: [(char, Tracked); 3] = [
    ('0', Tracked::new(Optic::Clear)),
    ('1', Tracked::new(Optic::Slash)),
    ('2', Tracked::new(Optic::Backslash)),
];
const ENTRY: Beam = Beam::new(Position::new(0, 0), Direction::Right);

fn main() -> ExitCode {
    grid_core::run(HELP, solve)
}

fn solve(input: &mut Reader, output: &mut Output) -> Result<()> {
    input.each_case(|input, case| {
        let side = input.side()?;
        let mut room = input.grid(side, side, &LEGEND)?;
        let met = shine(&mut room, ENTRY);
        #[cfg(feature = "cli")]
        output.draw(&grid_core::Picture::beam(&room, ENTRY));
        writeln!(output, "Case #{case}\n{met}");
        Ok(())
    })
}
