//! Baekjoon 3987, "보이저 1호": in which direction does a signal stay longest in a solar system?
//!
//! Follow each of the four signals until it leaves, falls into a black hole or loops: O(N × M).

use std::process::ExitCode;

use grid_core::{follow, Beam, Direction, End, Optic, Output, Position, Reader, Result, Ways};

const HELP: &str = r"Finds the direction in which a probe's signal lasts longest, and for how long.

The input is a height N, a width M, N rows of M cells, and the probe's row and column from 1.
`.` is empty, `/` and `\` are planets that reflect, and `C` is a black hole.";

/// `None` is a black hole.
const LEGEND: [(char, Option<Optic>); 4] = [
    ('.', Some(Optic::Clear)),
    ('/', Some(Optic::Slash)),
    ('\\', Some(Optic::Backslash)),
    ('C', None),
];
const FOREVER: usize = usize::MAX;

fn main() -> ExitCode {
    grid_core::run(HELP, solve)
}

fn ways(cell: Option<Optic>, beam: Beam) -> Ways {
    cell.map_or(Ways::NONE, |optic| optic.ways(beam))
}

fn solve(input: &mut Reader, output: &mut Output) -> Result<()> {
    let (height, width) = (input.side()?, input.side()?);
    let system = input.grid(height, width, &LEGEND)?;
    let row = input.number("a row", 1..=height)?;
    let column = input.number("a column", 1..=width)?;
    let probe = Position::new(row - 1, column - 1);

    let signals = Direction::ALL.map(|heading| follow(&system, Beam::new(probe, heading), ways));
    // Each visit is followed by a move, except the one to a black hole.
    let seconds = signals.map(|signal| match signal.end() {
        End::Loops { .. } => FOREVER,
        End::Stops(_) => signal.length() - 1,
        _ => signal.length(),
    });
    // Of equals, `min_by_key` takes the first, as the problem does.
    let best = (0..4).min_by_key(|&index| std::cmp::Reverse(seconds[index])).unwrap();
    #[cfg(feature = "cli")]
    output.draw(
        &grid_core::Picture::with_legend(&system, &LEGEND)
            .sources("probe", || [probe])
            .light("the longest signal", || signals[best].visits()),
    );
    writeln!(output, "{}", ['U', 'R', 'D', 'L'][best]);
    match seconds[best] {
        FOREVER => writeln!(output, "Voyager"),
        time => writeln!(output, "{time}"),
    }
    Ok(())
}
