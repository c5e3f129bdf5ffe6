//! AtCoder ABC182 E, "Akari": how many cells do the bulbs light?
//!
//! One flood from all the bulbs at once, in which a beam ends where another has gone: O(H × W).

use std::process::ExitCode;

use grid_core::{flood, Beam, Grid, Output, Position, Reader, Result, Ways};

const BULB: u8 = b'*';
const BLOCK: u8 = b'#';

fn main() -> ExitCode {
    grid_core::run(include_str!("help.txt"), solve)
}

fn solve(input: &mut Reader, output: &mut Output) -> Result<()> {
    let room = read(input)?;
    let lit = flood(&room, room.positions_of(BULB).flat_map(Position::beams), ways);
    #[cfg(feature = "cli")]
    output.draw(
        &grid_core::Picture::new(&room, char::from)
            .sources("bulb", || room.positions_of(BULB))
            .light("light", || lit.visits()),
    );
    writeln!(output, "{}", lit.cells().filter(|&cell| cell != BLOCK).count());
    Ok(())
}

fn read(input: &mut Reader) -> Result<Grid<u8>> {
    let (height, width) = (input.side()?, input.side()?);
    let (bulbs, blocks): (usize, usize) = (input.int()?, input.int()?);
    let mut room = Grid::filled(height, width, b'.');
    for (cell, count) in [(BULB, bulbs), (BLOCK, blocks)] {
        for _ in 0..count {
            let row = input.number("a row", 1..=height)?;
            let column = input.number("a column", 1..=width)?;
            room[Position::new(row - 1, column - 1)] = cell;
        }
    }
    Ok(room)
}

fn ways(cell: u8, beam: Beam) -> Ways {
    match cell {
        BLOCK => Ways::NONE,
        _ => Ways::one(beam.heading),
    }
}
