//! Baekjoon 3987, "보이저 1호": in which direction does a signal stay longest in a solar system?
//!
//! Follow each of the four signals until it leaves, falls into a black hole or loops: O(N × M).

use std::cmp::Reverse;
use std::process::ExitCode;

use grid_core::{follow, Beam, End, Grid, Optic, Output, Position, Reader, Result, Ways};

/// `None` is a black hole.
const LEGEND: [(char, Option<Optic>); 4] = [
    ('.', Some(Optic::Clear)),
    ('/', Some(Optic::Slash)),
    ('\\', Some(Optic::Backslash)),
    ('C', None),
];
const FOREVER: usize = usize::MAX;

fn main() -> ExitCode {
    grid_core::run(include_str!("help.txt"), solve)
}

fn solve(input: &mut Reader, output: &mut Output) -> Result<()> {
    let (system, probe) = read(input)?;
    let (signal, seconds) = longest_signal(&system, probe);
    #[cfg(feature = "cli")]
    output.draw(
        &grid_core::Picture::with_legend(&system, &LEGEND)
            .sources("probe", || [probe])
            .light("the longest signal", || follow(&system, signal, ways).visits()),
    );
    writeln!(output, "{}", ['U', 'R', 'D', 'L'][signal.heading as usize]);
    match seconds {
        FOREVER => writeln!(output, "Voyager"),
        _ => writeln!(output, "{seconds}"),
    }
    Ok(())
}

fn read(input: &mut Reader) -> Result<(Grid<Option<Optic>>, Position)> {
    let (height, width) = (input.side()?, input.side()?);
    let system = input.grid(height, width, &LEGEND)?;
    let row = input.number("a row", 1..=height)?;
    let column = input.number("a column", 1..=width)?;
    Ok((system, Position::new(row - 1, column - 1)))
}

fn longest_signal(system: &Grid<Option<Optic>>, probe: Position) -> (Beam, usize) {
    let timed = probe.beams().map(|signal| {
        let trail = follow(system, signal, ways);
        // Each visit is followed by a move, except the one to a black hole.
        match trail.end() {
            End::Loops { .. } => (signal, FOREVER),
            End::Stops(_) => (signal, trail.length() - 1),
            _ => (signal, trail.length()),
        }
    });
    // Of equals, `min_by_key` takes the first, as the problem does.
    timed.into_iter().min_by_key(|&(_, seconds)| Reverse(seconds)).unwrap()
}

fn ways(cell: Option<Optic>, beam: Beam) -> Ways {
    cell.map_or(Ways::NONE, |optic| optic.ways(beam))
}
