//! Baekjoon 6087, "레이저 통신": the fewest mirrors that lead a laser between two stations.
//!
//! Any empty cell may hold a mirror, and `fewest_mirrors` does the rest: O(W × H).

use std::process::ExitCode;

use grid_core::{fewest_mirrors, Output, Reader, Result, Terrain};

const HELP: &str = "Finds the fewest mirrors that lead a laser from one `C` to the other.

The input is a width W, a height H, and H rows of W cells: `.` may hold a mirror, `*` is a wall.";

const LEGEND: [(char, Terrain); 2] = [('.', Terrain::Socket), ('*', Terrain::Wall)];
const STATION: (char, Terrain) = ('C', Terrain::Open);

fn main() -> ExitCode {
    grid_core::run(HELP, solve)
}

fn solve(input: &mut Reader, output: &mut Output) -> Result<()> {
    let (width, height) = (input.side()?, input.side()?);
    let (map, [from, to]) = input.marked_grid(height, width, &LEGEND, STATION, "stations")?;
    let route = fewest_mirrors(&map, from.position, to.position);
    #[cfg(feature = "cli")]
    output.draw(&grid_core::Picture::route(
        &map,
        [from.position, to.position],
        "station",
        route.as_ref(),
    ));
    let route = route
        .ok_or_else(|| to.error("a station that the laser can reach", "one that it cannot"))?;
    writeln!(output, "{}", route.mirrors.len());
    Ok(())
}
