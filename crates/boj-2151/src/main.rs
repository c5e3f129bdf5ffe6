//! Baekjoon 2151, "거울 설치": the fewest mirrors that lead light between two doors.
//!
//! A mirror lights its whole stretch, from wall to wall, so search breadth first over those: O(N²).

#[cfg(feature = "cli")]
mod picture;

use std::process::ExitCode;

use grid_core::{mirrors_needed, Output, Reader, Result, Terrain};

const LEGEND: [(char, Terrain); 3] =
    [('.', Terrain::Open), ('!', Terrain::Socket), ('*', Terrain::Wall)];
const DOOR: (char, Terrain) = ('#', Terrain::Open);

fn main() -> ExitCode {
    #[cfg(feature = "cli")]
    let solve =
        grid_core::Cli::new(include_str!("help.txt")).strict().drawing(picture::draw).around(solve);
    grid_core::submit(solve)
}

fn solve(input: &mut Reader, output: &mut Output) -> Result<()> {
    let side = input.side()?;
    let (house, [from, to]) = input.marked_grid(side, side, &LEGEND, DOOR, "doors")?;
    let Some(mirrors) = mirrors_needed(&house, from.position, to.position) else {
        return Err(to.error("a door that light can reach", "one that it cannot"));
    };
    writeln!(output, "{mirrors}");
    Ok(())
}
