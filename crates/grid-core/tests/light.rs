//! Each fast algorithm against the plain one.

mod support;

use std::collections::{BTreeMap, HashMap, HashSet};

use grid_core::Optic::{Backslash, Clear, Slash, TurnLeft, TurnRight};
use grid_core::Terrain::{Open, Socket, Wall};
use grid_core::{
    cycle_lengths, cycles, fewest_mirrors, mirrors_needed, shine, trace, MirrorCounter,
};
use grid_core::{Beam, Border, Direction, Grid, Optic, Position, Tally, Terrain, Tracked};
use proptest::prelude::*;
use proptest::sample::Index;
use support::{grids, seeded};

const OPTICS: &[Optic] = &[Clear, Slash, Backslash, TurnLeft, TurnRight];
const TERRAINS: &[Terrain] = &[Socket, Socket, Socket, Open, Open, Wall];

fn pick_position<T>(grid: &Grid<T>, index: Index) -> Position {
    *index.get(&grid.positions().collect::<Vec<_>>())
}

fn pick_beam<T>(grid: &Grid<T>, (cell, heading): (Index, Index)) -> Beam {
    Beam::new(pick_position(grid, cell), *heading.get(&Direction::ALL))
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
    let clear = grid.map(|_| Clear);
    let mut turns = HashMap::new();
    let mut pending = Vec::from(Direction::ALL.map(|heading| (Beam::new(from, heading), 0)));
    while let Some((leaving, count)) = pending.pop() {
        if turns.get(&leaving).is_some_and(|&best| best <= count) {
            continue;
        }
        turns.insert(leaving, count);
        let Some(next) = trace(&clear, leaving, Border::Open).nth(1) else {
            continue;
        };
        let (position, heading) = (next.position, next.entering);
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
fn the_counter_gives_what_shine_gives_on_long_and_short_paths() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut counter = MirrorCounter::new(OPTICS);
    let mut expected = Vec::new();
    let mut long_paths = 0;
    for _ in 0..60 {
        let room = winding_room(random.usize(2..250), random.usize(1..250), &mut random);
        let optics = room.map(|&cell| OPTICS[usize::from(cell)]);
        let steps = trace(&optics, from_left(0), Border::Open).count();
        long_paths += usize::from(steps > 10_000);
        expected.push(shine(&mut optics.map(|&optic| Tracked::new(optic)), from_left(0)));
        counter.add(room, 0);
    }
    assert!((15..45).contains(&long_paths), "{long_paths}");
    assert_eq!(counter.finish(), expected);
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
    fn shine_marks_what_trace_meets(grid in grids(OPTICS, 9), picks: [(Index, Index); 2]) {
        let mut tracked = grid.map(|&optic| Tracked::new(optic));
        let mut met = HashSet::new();
        for entry in picks.map(|pick| pick_beam(&grid, pick)) {
            let fresh = trace(&grid, entry, Border::Open)
                .filter(|step| grid[step.position] != Clear && met.insert(step.position))
                .count();
            prop_assert_eq!(shine(&mut tracked, entry), fresh);
        }
        for position in grid.positions() {
            prop_assert_eq!(tracked[position].is_met(), met.contains(&position));
            prop_assert_eq!(Optic::from(tracked[position]), grid[position]);
        }
    }

    #[test]
    fn the_counter_gives_what_shine_gives(room in grids(&[0u8, 1, 2, 3, 4], 9), row: Index) {
        let row = row.index(room.height());
        let mut tracked = room.map(|&cell| Tracked::new(OPTICS[usize::from(cell)]));
        let mut counter = MirrorCounter::new(OPTICS);
        counter.add(room, row);
        prop_assert_eq!(counter.finish(), [shine(&mut tracked, from_left(row))]);
    }

    #[test]
    fn the_cycles_hold_every_beam_once(grid in grids(OPTICS, 6)) {
        let mut beams = HashSet::new();
        for cycle in cycles(&grid) {
            prop_assert_eq!(trace(&grid, cycle.start, Border::Wrap).count(), cycle.length);
            for step in trace(&grid, cycle.start, Border::Wrap) {
                prop_assert!(beams.insert((step.position, step.entering)));
            }
        }
        prop_assert_eq!(beams.len(), 4 * grid.height() * grid.width());
    }

    #[test]
    fn the_sweep_finds_the_cycles_that_walking_does(grid in prop_oneof![40 => grids(OPTICS, 24), 1 => grids(OPTICS, 150)]) {
        prop_assert_eq!(cycle_lengths(&grid), walked_tallies(&grid));
    }

    #[test]
    fn a_route_is_shortest_and_can_be_built(grid in prop_oneof![9 => grids(TERRAINS, 9), 1 => grids(TERRAINS, 35)], ends: [Index; 2]) {
        let [from, to] = ends.map(|end| pick_position(&grid, end));
        let route = fewest_mirrors(&grid, from, to);
        let count = route.as_ref().map(|route| route.mirrors.len());
        prop_assert_eq!(count, fewest_turns(&grid, from, to));
        prop_assert_eq!(count, mirrors_needed(&grid, from, to));
        let Some(route) = route else { return Ok(()) };

        let mut optics = grid.map(|_| Clear);
        for &(position, mirror) in &route.mirrors {
            prop_assert_eq!(grid[position], Socket);
            optics[position] = mirror;
        }
        let path: Vec<_> = trace(&optics, route.start, Border::Open).map(|step| step.position).collect();
        let arrival = path.iter().position(|&cell| cell == to).expect("the light arrives");
        let path = &path[..arrival];
        prop_assert_eq!(route.start.position, from);
        prop_assert!(path.iter().all(|&cell| cell == from || grid[cell] != Wall));
        let met = path.iter().map(|&cell| (cell, optics[cell])).filter(|&(_, optic)| optic != Clear);
        prop_assert_eq!(met.collect::<Vec<_>>(), route.mirrors);
    }
}
