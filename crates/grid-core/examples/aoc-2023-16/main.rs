//! Advent of Code 2023, day 16: how many tiles does a beam light, among mirrors and splitters?
//!
//! One flood for each entry from the border: O(cells) each.

use std::process::ExitCode;

use grid_core::Direction::{Down, Left, Right, Up};
use grid_core::{flood, Beam, Optic, Output, Position, Reader, Result, Ways};

#[derive(Clone, Copy, PartialEq)]
enum Tile {
    Optic(Optic),
    VerticalSplitter,
    HorizontalSplitter,
}

const LEGEND: [(char, Tile); 5] = [
    ('.', Tile::Optic(Optic::Clear)),
    ('/', Tile::Optic(Optic::Slash)),
    ('\\', Tile::Optic(Optic::Backslash)),
    ('|', Tile::VerticalSplitter),
    ('-', Tile::HorizontalSplitter),
];
const TOP_LEFT: Beam = Beam::new(Position::new(0, 0), Right);

fn main() -> ExitCode {
    grid_core::run(include_str!("help.txt"), solve)
}

fn solve(input: &mut Reader, output: &mut Output) -> Result<()> {
    let floor = input.rows(&LEGEND)?;
    let lit = flood(&floor, [TOP_LEFT], ways);
    #[cfg(feature = "cli")]
    output.draw(
        &grid_core::Picture::with_legend(&floor, &LEGEND)
            .light("beam", || lit.visits())
            .caption(format_args!("Tiles lit from the top left: {}.", lit.count())),
    );
    let most = floor.entries().map(|entry| flood(&floor, [entry], ways).count()).max().unwrap_or(0);
    writeln!(output, "{}\n{most}", lit.count());
    Ok(())
}

fn ways(tile: Tile, beam: Beam) -> Ways {
    match tile {
        Tile::Optic(optic) => optic.ways(beam),
        Tile::VerticalSplitter if beam.heading.is_horizontal() => Ways::of([Up, Down]),
        Tile::HorizontalSplitter if !beam.heading.is_horizontal() => Ways::of([Left, Right]),
        _ => Ways::one(beam.heading),
    }
}
