//! Advent of Code 2024, day 16: what is a route's least cost, and which cells lie on such a route?
//!
//! A route costs the same backwards, so one search from the end tells what is left to pay anywhere.
//! Light from the start that takes only the cheapest ways then floods just those routes: O(cells).

use std::process::ExitCode;

use grid_core::{cheapest_beam_costs, flood, Beam, Direction, Output, Reader, Result, Ways};

const LEGEND: [(char, char); 4] = [('.', '.'), ('#', '#'), ('S', 'S'), ('E', 'E')];
const STEP: u32 = 1;
const TURN: u32 = 1000;

/// What it costs to come from the end into a cell, for each heading.
type FromEnd = [Option<u64>; 4];

fn main() -> ExitCode {
    grid_core::run(include_str!("help.txt"), solve)
}

fn solve(input: &mut Reader, output: &mut Output) -> Result<()> {
    let maze = input.rows(&LEGEND)?;
    let [starts, ends] = ['S', 'E'].map(|cell| Vec::from_iter(maze.positions_of(cell)));
    let (&[start], &[end]) = (&starts[..], &ends[..]) else {
        return Err(input.error("one S and one E", format!("{} and {}", starts.len(), ends.len())));
    };
    let from_end = cheapest_beam_costs(&maze, end.beams(), ways);
    let Some(cost) = least_cost(from_end[start], Direction::Right) else {
        return Err(input.error("a route from S to E", "none"));
    };
    let routes = flood(&from_end, [Beam::new(start, Direction::Right)], cheapest_ways);
    #[cfg(feature = "cli")]
    output.draw(&grid_core::Picture::new(&maze, |cell| cell).light("routes", || routes.visits()));
    writeln!(output, "{cost}\n{}", routes.count());
    Ok(())
}

fn ways(cell: char, beam: Beam) -> Ways {
    if cell == '#' {
        return Ways::NONE;
    }
    let ways = Direction::ALL.map(|way| Ways::one(way).costing(turning(beam.heading, way) + STEP));
    ways.into_iter().fold(Ways::NONE, Ways::or)
}

fn turning(heading: Direction, way: Direction) -> u32 {
    match way {
        _ if way == heading => 0,
        _ if way == heading.reverse() => 2 * TURN,
        _ => TURN,
    }
}

/// The cost of turning to `way` in a cell, and going on from there to the end.
fn cost_by(from_end: FromEnd, heading: Direction, way: Direction) -> Option<u64> {
    Some(u64::from(turning(heading, way)) + from_end[way.reverse() as usize]?)
}

fn least_cost(from_end: FromEnd, heading: Direction) -> Option<u64> {
    Direction::ALL.into_iter().filter_map(|way| cost_by(from_end, heading, way)).min()
}

fn cheapest_ways(from_end: FromEnd, beam: Beam) -> Ways {
    let least = least_cost(from_end, beam.heading);
    let is_cheapest = |&way: &Direction| cost_by(from_end, beam.heading, way) == least;
    match least {
        Some(0) => Ways::NONE,
        _ => Ways::of(Direction::ALL.into_iter().filter(is_cheapest)),
    }
}
