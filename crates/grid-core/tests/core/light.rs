//! Each fast algorithm against the plain one.

use std::collections::{BTreeMap, HashMap, HashSet};

use grid_core::Optic::{Backslash, Clear, Slash, TurnLeft, TurnRight};
use grid_core::Terrain::{Open, Socket, Wall};
use grid_core::{cheapest_path, cycle_lengths, cycles, distances, mirrors_needed, MirrorCounter};
use grid_core::{Beam, Border, Direction, Grid, Optic, Position, Tally, Terrain};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::support::{grids, optics_met, plain_trace, seeded};

const OPTICS: &[Optic] = &[Clear, Slash, Backslash, TurnLeft, TurnRight];
const TERRAINS: &[Terrain] = &[Socket, Socket, Socket, Open, Open, Wall];

fn pick_position<T>(grid: &Grid<T>, index: Index) -> Position {
    *index.get(&grid.positions().collect::<Vec<_>>())
}

fn walked_tallies(grid: &Grid<Optic>) -> Vec<Tally> {
    let mut counts = BTreeMap::new();
    for cycle in cycles(grid) {
        *counts.entry(cycle.length).or_default() += 1;
    }
    let tally = |(length, count)| Tally { length, count };
    counts.into_iter().map(tally).collect()
}

/// Relaxes every beam until none improves.
fn fewest_turns(grid: &Grid<Terrain>, from: Position, to: Position) -> Option<usize> {
    let mut turns = HashMap::new();
    let mut pending = Vec::from(Direction::ALL.map(|heading| (Beam::new(from, heading), 0)));
    while let Some((leaving, count)) = pending.pop() {
        if turns.get(&leaving).is_some_and(|&best| best <= count) {
            continue;
        }
        turns.insert(leaving, count);
        let heading = leaving.heading;
        let Some(position) = grid.neighbour(leaving.position, heading, Border::Open) else {
            continue;
        };
        let is_end = [from, to].contains(&position);
        let terrain = if is_end { Open } else { grid[position] };
        if terrain == Socket {
            let sideways = [heading.turn_left(), heading.turn_right()];
            pending.extend(sideways.map(|turned| (Beam::new(position, turned), count + 1)));
        }
        if terrain != Wall {
            pending.push((Beam::new(position, heading), count));
        }
    }
    let arrivals = turns.into_iter().filter(|(beam, _)| beam.position == to);
    arrivals.map(|(_, count)| count).min()
}

#[test]
fn every_optic_permutes_the_directions() {
    for optic in OPTICS {
        let deflected = HashSet::from(Direction::ALL.map(|heading| optic.deflect(heading)));
        assert_eq!(deflected.len(), 4, "{optic:?}");
    }
}

#[test]
fn a_grid_is_whole_rows() {
    assert_eq!(Grid::new(0, vec![1]), None);
    assert_eq!(Grid::new(2, Vec::<u8>::new()), None);
    assert_eq!(Grid::new(2, vec![1, 2, 3]), None);
}

#[test]
fn the_sweep_counts_cycles_of_over_a_thousand_steps() {
    let grid = Grid::new(1024, vec![Clear; 2048]).unwrap();
    let tallies = [(2, 2048), (1024, 4)].map(|(length, count)| Tally { length, count });
    assert_eq!(cycle_lengths(&grid), tallies);
}

/// The counter puts a long path aside, to step it in turn with others.
#[test]
fn the_counter_agrees_with_a_plain_trace_on_long_and_short_paths() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut counter = MirrorCounter::new(OPTICS);
    let mut expected = Vec::new();
    let mut long_paths = 0;
    for _ in 0..60 {
        let room = winding_room(random.usize(2..250), random.usize(1..250), &mut random);
        let optics = room.map(|&cell| OPTICS[usize::from(cell)]);
        let steps = plain_trace(&optics, from_left(0), Border::Open).len();
        long_paths += usize::from(steps > 10_000);
        expected.push(optics_met(&optics, from_left(0)));
        counter.add(room, 0);
    }
    assert!((15..45).contains(&long_paths), "{long_paths}");
    assert_eq!(counter.finish(), expected);
}

#[test]
#[should_panic(expected = "a cell is no optic")]
fn the_counter_refuses_a_cell_outside_its_legend() {
    MirrorCounter::new(&[Clear, Slash]).add(Grid::new(2, vec![0, 9]).unwrap(), 0);
}

/// Indices into `OPTICS` that lead light down and up the columns, until a stray mirror may divert it.
fn winding_room(height: usize, width: usize, random: &mut fastrand::Rng) -> Grid<u8> {
    let mut room = Grid::from_fn(height, width, |position| {
        let is_at_end = position.row == 0 || position.row == height - 1;
        if is_at_end {
            2 - position.column as u8 % 2
        } else {
            0
        }
    });
    room[Position::new(random.usize(..height), random.usize(..width))] = random.u8(..3);
    room
}

fn from_left(row: usize) -> Beam {
    Beam::new(Position::new(row, 0), Direction::Right)
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn the_counter_agrees_with_a_plain_trace_each_time(room in grids(&[0u8, 1, 2, 3, 4], 9), row: Index) {
        let row = row.index(room.height());
        let met = optics_met(&room.map(|&cell| OPTICS[usize::from(cell)]), from_left(row));
        let mut counter = MirrorCounter::new(OPTICS);
        counter.add(room.clone(), row);
        counter.add(room, row);
        prop_assert_eq!(counter.finish(), [met, met]);
    }

    #[test]
    fn the_cycles_hold_every_beam_once(grid in grids(OPTICS, 6)) {
        let mut beams = HashSet::new();
        for cycle in cycles(&grid) {
            let traced = plain_trace(&grid, cycle.start, Border::Wrap);
            prop_assert_eq!(traced.len(), cycle.length);
            prop_assert!(traced.into_iter().all(|beam| beams.insert(beam)));
        }
        prop_assert_eq!(beams.len(), 4 * grid.height() * grid.width());
    }

    #[test]
    fn the_distances_are_those_that_relaxing_finds(open in grids(&[true, true, false], 7), starts: [Index; 2]) {
        let starts = starts.map(|start| pick_position(&open, start));
        let mut plain = HashMap::new();
        let mut pending = Vec::from(starts.map(|start| (start, 0)));
        while let Some((cell, steps)) = pending.pop() {
            if open[cell] && plain.get(&cell).map_or(true, |&best| steps < best) {
                plain.insert(cell, steps);
                pending.extend(open.neighbours(cell).map(|next| (next, steps + 1)));
            }
        }
        let reached: Vec<_> = distances(open, starts).collect();
        prop_assert!(reached.windows(2).all(|pair| pair[0].1 <= pair[1].1));
        prop_assert_eq!(reached.len(), plain.len());
        prop_assert_eq!(reached.into_iter().collect::<HashMap<_, _>>(), plain);
    }

    #[test]
    fn the_sweep_finds_the_cycles_that_walking_does(grid in prop_oneof![40 => grids(OPTICS, 24), 1 => grids(OPTICS, 150)]) {
        prop_assert_eq!(cycle_lengths(&grid), walked_tallies(&grid));
    }

    #[test]
    fn a_route_is_shortest_and_can_be_built(grid in prop_oneof![9 => grids(TERRAINS, 9), 1 => grids(TERRAINS, 35)], ends: [Index; 2]) {
        let [from, to] = ends.map(|end| pick_position(&grid, end));
        let count = mirrors_needed(&grid, from, to);
        prop_assert_eq!(count, fewest_turns(&grid, from, to));

        let mut grid = grid;
        grid[from] = Open;
        let route = cheapest_path(&grid, from.beams(), Terrain::ways, |visit| visit.position == to);
        prop_assert_eq!(route.as_ref().map(|route| route.cost() as usize), count);
        let Some(route) = route else { return Ok(()) };

        // A mirror stands where the route turns, so the route must not pass there again.
        let cells: Vec<Position> = route.visits().map(|visit| visit.position).collect();
        for turn in route.visits().filter(|visit| visit.turns()) {
            prop_assert_eq!(grid[turn.position], Socket);
            prop_assert_eq!(cells.iter().filter(|&&cell| cell == turn.position).count(), 1);
        }
    }
}
