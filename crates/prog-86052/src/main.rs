//! Programmers 86052, "빛의 경로 사이클": the lengths of all cycles of light on a torus.
//!
//! No cycle is walked. One sweep over the rows keeps the open ends of the pieces of path seen so
//! far and joins them at each turn; a piece joined to itself is a cycle. O(rows × columns).

use std::process::ExitCode;

use grid_core::{cycle_lengths, Optic, Output, Reader, Result, Tally};

#[cfg(feature = "cli")]
const HELP: &str = r#"Lists the lengths of all cycles of light, in ascending order, on a grid that wraps.

The input is the rows of the grid, as a list or bare: `S` lets light go straight,
`L` turns it left, and `R` turns it right.

    Input        Output
    ["R","R"]    [4,4]"#;

const LEGEND: [(char, Optic); 3] =
    [('S', Optic::Clear), ('L', Optic::TurnLeft), ('R', Optic::TurnRight)];

fn main() -> ExitCode {
    #[cfg(feature = "cli")]
    return grid_core::run(HELP, solve);
    #[cfg(not(feature = "cli"))]
    grid_core::submit(solve)
}

fn solve(input: &mut Reader, output: &mut Output) -> Result<()> {
    let grid = input.rows(&LEGEND)?;
    let tallies = cycle_lengths(&grid);
    #[cfg(feature = "cli")]
    output.draw(&grid_core::Picture::cycles(&grid, &tallies));
    let mut separator = '[';
    for Tally { length, count } in tallies {
        write!(output, "{separator}{length}");
        output.repeat(&format!(",{length}"), count - 1);
        separator = ',';
    }
    writeln!(output, "]");
    Ok(())
}
