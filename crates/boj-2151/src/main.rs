//! Baekjoon 2151, "거울 설치": the fewest mirrors that lead light from one door to the other.
//!
//! Search breadth first over straight stretches of the house, not over cells. Every turn then
//! costs exactly one mirror, so there is no table of costs and no deque: O(N²).

use std::process::ExitCode;

use grid_core::{mirrors_needed, Output, Reader, Result, Terrain};

#[cfg(feature = "cli")]
const HELP: &str = "Finds the fewest mirrors that lead light from one door of a house to the other.

The input is a size N and N rows of N cells: `#` is one of the two doors,
`.` is empty, `!` is a place where a mirror may go, and `*` is a wall.

    Input    Output
    3        1
    #.!
    .*.
    ..#";

const LEGEND: [(char, Terrain); 3] =
    [('.', Terrain::Open), ('!', Terrain::Socket), ('*', Terrain::Wall)];
const DOOR: (char, Terrain) = ('#', Terrain::Open);

fn main() -> ExitCode {
    #[cfg(feature = "cli")]
    return grid_core::run(HELP, solve);
    #[cfg(not(feature = "cli"))]
    grid_core::submit(solve)
}

fn solve(input: &mut Reader, output: &mut Output) -> Result<()> {
    let side = input.side()?;
    let (house, [from, to]) = input.marked_grid(side, side, &LEGEND, DOOR, "doors")?;
    input.finish()?;
    #[cfg(feature = "cli")]
    if output.is_drawing() {
        let doors = [from.position, to.position];
        let route = grid_core::fewest_mirrors(&house, from.position, to.position);
        output.draw(&grid_core::Picture::route(&house, doors, "door", route.as_ref()));
    }
    let Some(mirrors) = mirrors_needed(&house, from.position, to.position) else {
        let expected = format!("a door that mirrors can join to the door at {from}");
        return Err(to.error(expected, "one that its light cannot reach"));
    };
    writeln!(output, "{mirrors}");
    Ok(())
}
