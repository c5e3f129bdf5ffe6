//! Programmers 86052, "빛의 경로 사이클": the lengths of all cycles of light on a torus.
//!
//! No cycle is walked. One sweep over the rows keeps the open ends of the pieces of path seen so
//! far and joins them at each turn; a piece joined to itself is a cycle. O(rows × columns).

#[cfg(feature = "cli")]
mod picture;

use std::process::ExitCode;

use grid_core::{cycle_lengths, Optic, Output, Reader, Result, Tally};

const LEGEND: [(char, Optic); 3] =
    [('S', Optic::Clear), ('L', Optic::TurnLeft), ('R', Optic::TurnRight)];

fn main() -> ExitCode {
    #[cfg(feature = "cli")]
    let solve =
        grid_core::Cli::new(include_str!("help.txt")).strict().drawing(picture::draw).around(solve);
    grid_core::submit(solve)
}

fn solve(input: &mut Reader, output: &mut Output) -> Result<()> {
    let mut separator = '[';
    for Tally { length, count } in cycle_lengths(&input.rows(&LEGEND)?) {
        write!(output, "{separator}{length}");
        output.repeat(&format!(",{length}"), count - 1);
        separator = ',';
    }
    writeln!(output, "]");
    Ok(())
}
