//! Baekjoon 21922, "학부 연구생 민상": how many seats in a lab does the wind reach?
//!
//! One flood from all the air conditioners at once: O(N × M).

use std::process::ExitCode;

use grid_core::{flood, Beam, Direction, Optic, Output, Reader, Result, Ways};

const HELP: &str = r"Counts the cells that wind from the air conditioners enters.

The input is a height N, a width M, and N rows of M cells. `0` is empty and `9` blows four ways.
`1` sends horizontal wind back and `2` vertical wind; `3` is the mirror `/` and `4` is `\`.";

/// Each digit is read as the character that looks like it.
const LEGEND: [(char, u8); 6] =
    [('0', b'.'), ('1', b'|'), ('2', b'-'), ('3', b'/'), ('4', b'\\'), ('9', FAN)];
const FAN: u8 = b'*';

fn main() -> ExitCode {
    grid_core::run(HELP, solve)
}

fn ways(cell: u8, beam: Beam) -> Ways {
    match cell {
        b'|' if beam.heading.is_horizontal() => Ways::one(beam.heading.reverse()),
        b'-' if !beam.heading.is_horizontal() => Ways::one(beam.heading.reverse()),
        b'/' => Optic::Slash.ways(beam),
        b'\\' => Optic::Backslash.ways(beam),
        _ => Ways::one(beam.heading),
    }
}

fn solve(input: &mut Reader, output: &mut Output) -> Result<()> {
    let (height, width) = (input.side()?, input.side()?);
    let lab = input.grid(height, width, &LEGEND)?;
    let gusts = |fan| Direction::ALL.map(|heading| Beam::new(fan, heading));
    let wind = flood(&lab, lab.positions_of(FAN).flat_map(gusts), ways);
    #[cfg(feature = "cli")]
    output.draw(
        &grid_core::Picture::new(&lab, char::from)
            .sources("air conditioner", || lab.positions_of(FAN))
            .light("wind", || wind.visits()),
    );
    writeln!(output, "{}", wind.count());
    Ok(())
}
