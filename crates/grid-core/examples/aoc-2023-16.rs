//! Advent of Code 2023, day 16: how many tiles does a beam light, among mirrors and splitters?
//!
//! One flood for each entry from the border: O(cells) each.

use std::process::ExitCode;

use grid_core::Direction::{Down, Left, Right, Up};
use grid_core::{flood, Beam, Optic, Output, Position, Reader, Result, Ways};

const HELP: &str = r"Counts the tiles lit from the top left, then the most for any entry.

The input is rows of cells: `.` is empty, `/` and `\` are mirrors, and `|` and `-` are splitters.";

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

fn main() -> ExitCode {
    grid_core::run(HELP, solve)
}

fn ways(tile: Tile, beam: Beam) -> Ways {
    match tile {
        Tile::Optic(optic) => optic.ways(beam),
        Tile::VerticalSplitter if beam.heading.is_horizontal() => Ways::of([Up, Down]),
        Tile::HorizontalSplitter if !beam.heading.is_horizontal() => Ways::of([Left, Right]),
        _ => Ways::one(beam.heading),
    }
}

fn solve(input: &mut Reader, output: &mut Output) -> Result<()> {
    let floor = input.rows(&LEGEND)?;
    let lit_by = |entry| flood(&floor, [entry], ways);
    let first = lit_by(Beam::new(Position::new(0, 0), Right));
    let most = floor.entries().map(|entry| lit_by(entry).count()).max().unwrap_or(0);
    #[cfg(feature = "cli")]
    output.draw(
        &grid_core::Picture::with_legend(&floor, &LEGEND)
            .light("beam", || first.visits())
            .caption(format_args!("Tiles lit from the top left: {}.", first.count())),
    );
    writeln!(output, "{}\n{most}", first.count());
    Ok(())
}
