//! Baekjoon 6087, "레이저 통신": the fewest mirrors that lead a laser between two stations.
//!
//! Any empty cell may hold a mirror, and `mirrors_needed` does the rest: O(W × H).

use std::process::ExitCode;

use grid_core::{mirrors_needed, Output, Reader, Result, Terrain};

const LEGEND: [(char, Terrain); 2] = [('.', Terrain::Socket), ('*', Terrain::Wall)];
const STATION: (char, Terrain) = ('C', Terrain::Open);

fn main() -> ExitCode {
    grid_core::run(include_str!("help.txt"), solve)
}

fn solve(input: &mut Reader, output: &mut Output) -> Result<()> {
    let (width, height) = (input.side()?, input.side()?);
    let (map, [from, to]) = input.marked_grid(height, width, &LEGEND, STATION, "stations")?;
    #[cfg(feature = "cli")]
    output.draw(&grid_core::Picture::route(&map, [from.position, to.position], "station"));
    let Some(mirrors) = mirrors_needed(&map, from.position, to.position) else {
        return Err(to.error("a station that the laser can reach", "one that it cannot"));
    };
    writeln!(output, "{mirrors}");
    Ok(())
}
