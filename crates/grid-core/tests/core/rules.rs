//! Moving about, and each algorithm that takes a rule, against a plain method on random rules.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;
use grid_core::Direction::{Down, Left, Right, Up};
use grid_core::{cheapest_beam_costs, cheapest_costs, cheapest_path, flood, follow, follow_mut};
use grid_core::{Beam, Border, Direction, End, Grid, Optic, Position, Visit, Ways};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::support::{grids, plain_trace, seeded};

const OPTICS: &[Optic] =
    &[Optic::Clear, Optic::Slash, Optic::Backslash, Optic::TurnLeft, Optic::TurnRight];

/// A rule as plain data, which the plain methods read without the help of `Ways`.
struct Maze {
    grid: Grid<()>,
    exits: HashMap<Beam, Exits>,
}

struct Exits {
    costs: Vec<(Direction, u32)>,
    origin: Position,
    border: Border,
}

impl Maze {
    /// Each maze has its own costs, borders, and share of cells that do not have exactly one way.
    fn random(rng: &mut Rng) -> Self {
        let grid = Grid::filled(rng.usize(1..6), rng.usize(1..6), ());
        let irregular_share = rng.choice([0.0, 0.1, 0.9]).unwrap();
        let highest_cost = rng.choice([0, 1, 9, u32::MAX]).unwrap();
        let borders =
            [(); 2].map(|()| rng.choice([Border::Open, Border::Wrap, Border::Reflect]).unwrap());
        let mut exits = HashMap::new();
        for beam in all_beams(&grid) {
            let count = if rng.f64() < irregular_share { rng.usize(0..5) } else { 1 };
            let mut way = |_| {
                let turned = rng.choice(Direction::ALL).unwrap();
                (if rng.bool() { beam.heading } else { turned }, rng.u32(0..=highest_cost))
            };
            let costs = (0..count).map(&mut way).collect();
            let jumps = rng.f64() < 0.1;
            let origin = if jumps { random_beam(&grid, rng).position } else { beam.position };
            let border = rng.choice(borders).unwrap();
            exits.insert(beam, Exits { costs, origin, border });
        }
        Self { grid, exits }
    }

    fn ways(&self, beam: Beam) -> Ways {
        let exits = &self.exits[&beam];
        let mut ways = Ways::NONE;
        for &(direction, cost) in &exits.costs {
            ways = ways.or(Ways::one(direction).costing(cost));
        }
        if exits.origin != beam.position {
            ways = ways.leaving_from(exits.origin);
        }
        match exits.border {
            Border::Open => ways,
            Border::Wrap => ways.wrapping(),
            Border::Reflect => ways.reflecting(),
        }
    }

    fn next(&self, beam: Beam, heading: Direction) -> Option<Beam> {
        let exits = &self.exits[&beam];
        match plain_neighbour(&self.grid, exits.origin, heading, Border::Open) {
            None if exits.border == Border::Reflect => {
                Some(Beam::new(exits.origin, heading.reverse()))
            }
            _ => Some(Beam::new(
                plain_neighbour(&self.grid, exits.origin, heading, exits.border)?,
                heading,
            )),
        }
    }

    /// Keeps every beam in a list, and looks there for a loop.
    fn follow(&self, start: Beam) -> (Vec<Beam>, End) {
        let mut beams = vec![start];
        loop {
            let beam = beams[beams.len() - 1];
            let exits = &self.exits[&beam];
            let Some(&(heading, _)) = exits.costs.first() else {
                return (beams, End::Stops(beam));
            };
            if exits.costs.iter().any(|&(other, _)| other != heading) {
                return (beams, End::Splits(beam));
            }
            let Some(next) = self.next(beam, heading) else {
                return (beams, End::Leaves { position: exits.origin, heading });
            };
            if let Some(index) = beams.iter().position(|&earlier| earlier == next) {
                let period = beams.len() - index;
                return (beams, End::Loops { period });
            }
            beams.push(next);
        }
    }

    /// Relaxes every beam until none improves.
    fn costs(&self, starts: &[Beam]) -> HashMap<Beam, u64> {
        let mut costs: HashMap<Beam, u64> = starts.iter().map(|&start| (start, 0)).collect();
        loop {
            let before = costs.clone();
            for (&beam, &so_far) in &before {
                for &(heading, cost) in &self.exits[&beam].costs {
                    if let Some(next) = self.next(beam, heading) {
                        let best = costs.entry(next).or_insert(u64::MAX);
                        *best = (so_far + u64::from(cost)).min(*best);
                    }
                }
            }
            if costs == before {
                return costs;
            }
        }
    }

    /// The least cost of going `heading` from `beam`.
    fn cost(&self, beam: Beam, heading: Direction) -> Option<u64> {
        let ways = self.exits[&beam].costs.iter().filter(|&&(direction, _)| direction == heading);
        ways.map(|&(_, cost)| u64::from(cost)).min()
    }
}

fn plain_neighbour<T>(
    grid: &Grid<T>,
    from: Position,
    direction: Direction,
    border: Border,
) -> Option<Position> {
    let (height, width) = (grid.height() as isize, grid.width() as isize);
    let row = from.row as isize + isize::from(direction == Down) - isize::from(direction == Up);
    let column =
        from.column as isize + isize::from(direction == Right) - isize::from(direction == Left);
    let is_inside = (0..height).contains(&row) && (0..width).contains(&column);
    if !is_inside && border == Border::Open {
        return None;
    }
    Some(Position::new(row.rem_euclid(height) as usize, column.rem_euclid(width) as usize))
}

fn all_beams<T>(grid: &Grid<T>) -> Vec<Beam> {
    grid.positions().flat_map(Position::beams).collect()
}

fn random_beam<T>(grid: &Grid<T>, rng: &mut Rng) -> Beam {
    rng.choice(all_beams(grid)).unwrap()
}

/// Calls `check` with thousands of mazes, each with up to three starts.
fn for_random_mazes(check: impl Fn(&Maze, &[Beam], &mut Rng)) {
    let mut rng = Rng::with_seed(1);
    for _ in 0..3000 {
        let maze = Maze::random(&mut rng);
        let starts: Vec<Beam> =
            (0..rng.usize(0..4)).map(|_| random_beam(&maze.grid, &mut rng)).collect();
        check(&maze, &starts, &mut rng);
    }
}

#[test]
fn follow_ends_as_a_list_of_beams_does() {
    for_random_mazes(|maze, starts, _| {
        for &start in starts {
            let (beams, end) = maze.follow(start);
            let trail = follow(&maze.grid, start, |_, beam| maze.ways(beam));
            assert_eq!((trail.end(), trail.length()), (end, beams.len()));
            assert_eq!(trail.visits().map(Visit::beam).collect::<Vec<_>>(), beams);
            let mut folded = Vec::new();
            trail.visits().for_each(|visit| folded.push(visit));
            assert!(trail.visits().eq(folded) && trail.visits().count() == beams.len());
            assert_eq!(trail.turns(), trail.visits().filter(|visit| visit.turns()).count());
            assert!(trail.visits().all(|visit| visit.is_start == (visit.beam() == start)));

            let mut grid = maze.grid.clone();
            let mut visits = follow_mut(&mut grid, start, |_, beam| maze.ways(beam));
            assert!(visits.by_ref().take(beams.len()).eq(trail.visits()));
            assert_eq!(visits.next().is_some(), matches!(end, End::Loops { .. }));
        }
    });
}

#[test]
fn follow_mut_changes_only_the_cells_that_it_has_visited() {
    let mut grid = Grid::filled(1, 3, 0);
    let count_and_wrap = |times: &mut u32, beam: Beam| {
        *times += 1;
        Ways::one(beam.heading).wrapping()
    };
    let start = Beam::new(Position::new(0, 0), Right);
    assert_eq!(follow_mut(&mut grid, start, count_and_wrap).take(4).count(), 4);
    assert_eq!(grid.to_text(" "), "2 1 1\n");
}

#[test]
fn a_flood_reaches_every_beam_that_has_a_cost() {
    for_random_mazes(|maze, starts, _| {
        let beams: HashSet<Beam> = maze.costs(starts).into_keys().collect();
        let cells: HashSet<Position> = beams.iter().map(|beam| beam.position).collect();
        let lit = flood(&maze.grid, starts.iter().copied(), |_, beam| maze.ways(beam));
        assert_eq!([lit.count(), lit.cells().count()], [cells.len(); 2]);
        assert_eq!(lit.map(|_, is_lit| is_lit).positions_of(true).collect::<HashSet<_>>(), cells);
        assert!(maze.grid.positions().all(|cell| lit.contains(cell) == cells.contains(&cell)));
        assert_eq!(lit.visits().count(), beams.len());
        assert_eq!(lit.visits().map(Visit::beam).collect::<HashSet<_>>(), beams);
        for visit in lit.visits() {
            assert_eq!(visit.leaving, maze.ways(visit.beam()));
            assert_eq!(visit.is_start, starts.contains(&visit.beam()));
        }
    });
}

#[test]
fn the_cheapest_costs_are_those_that_relaxing_finds() {
    for_random_mazes(|maze, starts, _| {
        let plain = maze.costs(starts);
        let rule = |_, beam| maze.ways(beam);
        let costs = cheapest_costs(&maze.grid, starts.iter().copied(), rule);
        let beam_costs = cheapest_beam_costs(&maze.grid, starts.iter().copied(), rule);
        for cell in maze.grid.positions() {
            let by_heading = cell.beams().map(|beam| plain.get(&beam).copied());
            assert_eq!(beam_costs[cell], by_heading);
            assert_eq!(costs[cell], by_heading.into_iter().flatten().min());
        }
    });
}

#[test]
fn the_cheapest_path_is_cheapest_and_can_be_walked() {
    for_random_mazes(|maze, starts, rng| {
        // One goal is to enter a cell, and the other to leave a cell in one direction.
        let entrance = random_beam(&maze.grid, rng);
        let exit = random_beam(&maze.grid, rng);
        let is_goal = |visit: Visit| {
            visit.beam() == entrance
                || (visit.position == exit.position && visit.leaving.contains(exit.heading))
        };
        let plain = maze.costs(starts);
        let leaving = |beam| Some(plain.get(&beam)? + maze.cost(beam, exit.heading)?);
        let totals = exit.position.beams().into_iter().filter_map(leaving);
        let least = totals.chain(plain.get(&entrance).copied()).min();

        let rule = |_, beam| maze.ways(beam);
        let path = cheapest_path(&maze.grid, starts.iter().copied(), rule, is_goal);
        assert_eq!(path.as_ref().map(|path| path.cost()), least);
        let Some(path) = path else { return };

        let visits: Vec<Visit> = path.visits().collect();
        assert!(starts.contains(&visits[0].beam()) && is_goal(visits[visits.len() - 1]));
        let mut paid = 0;
        for (index, &visit) in visits.iter().enumerate() {
            assert_eq!(visit.is_start, index == 0);
            for heading in visit.leaving.directions() {
                assert_eq!(maze.cost(visit.beam(), heading), Some(visit.leaving.cost().into()));
                paid += u64::from(visit.leaving.cost());
            }
            if let Some(&next) = visits.get(index + 1) {
                let beams = visit.leaving.directions().map(|way| maze.next(visit.beam(), way));
                assert!(beams.eq([Some(next.beam())]));
            }
        }
        assert_eq!(paid, path.cost());
    });
}

#[test]
fn the_methods_of_ways_may_be_called_in_any_order() {
    let (up, down) = (Ways::one(Up), Ways::one(Down).costing(2));
    let origin = Position::new(1, 1);
    let joined = up.or(down).leaving_from(origin).wrapping();
    assert_eq!(up.wrapping().or(down.leaving_from(origin)), joined);
    assert_eq!(down.leaving_from(origin).wrapping().or(up), joined);
    assert_ne!(up.or(down), joined);
}

#[test]
fn a_flood_sets_out_from_starts_all_over_a_large_grid() {
    let mut rng = Rng::with_seed(1);
    let walls = Grid::from_fn(40, 33, |_| rng.f64() < 0.2);
    let starts: Vec<Beam> = (0..100).map(|_| random_beam(&walls, &mut rng)).collect();
    let ways = |is_wall, beam: Beam| if is_wall { Ways::NONE } else { Ways::one(beam.heading) };
    let trails = starts.iter().flat_map(|&start| follow(&walls, start, ways).visits());
    let lit = flood(&walls, starts.iter().copied(), ways);
    assert_eq!(
        lit.visits().map(Visit::beam).collect::<HashSet<_>>(),
        trails.map(Visit::beam).collect()
    );
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn the_entries_are_the_beams_with_no_cell_behind(grid in grids(OPTICS, 6)) {
        let mut from_outside = HashSet::new();
        for beam in all_beams(&grid) {
            let back = beam.heading.reverse();
            for border in [Border::Open, Border::Wrap] {
                let behind = grid.neighbour(beam.position, back, border);
                prop_assert_eq!(behind, plain_neighbour(&grid, beam.position, back, border));
                if behind.is_none() {
                    from_outside.insert(beam);
                }
            }
        }
        prop_assert_eq!(grid.entries().count(), from_outside.len());
        prop_assert_eq!(grid.entries().collect::<HashSet<_>>(), from_outside);
    }

    #[test]
    fn cells_around_are_found_only_inside(grid in grids(OPTICS, 4), down in -5..5isize, right in -5..5isize) {
        let rows: Vec<&[Optic]> = grid.rows().collect();
        let plain_get = |row: isize, column: isize| {
            rows.get(usize::try_from(row).ok()?)?.get(usize::try_from(column).ok()?)
        };
        for cell in grid.positions() {
            let plain = plain_get(cell.row as isize + down, cell.column as isize + right);
            prop_assert_eq!(grid.get(cell.shifted(down, right)), plain);
            let sides = Direction::ALL.map(|way| plain_neighbour(&grid, cell, way, Border::Open));
            prop_assert!(grid.neighbours(cell).eq(sides.into_iter().flatten()));
        }
    }

    #[test]
    fn cells_are_found_row_by_row(grid in grids(OPTICS, 15)) {
        let is_slash = |&position: &Position| grid[position] == Optic::Slash;
        prop_assert!(grid.positions_of(Optic::Slash).eq(grid.positions().filter(is_slash)));
        prop_assert_eq!(&Grid::from_fn(grid.height(), grid.width(), |cell| grid[cell]), &grid);
    }

    #[test]
    fn the_rule_of_optics_follows_their_trace(grid in grids(OPTICS, 6), start: Index) {
        let start = *start.get(&all_beams(&grid));
        let beams = follow(&grid, start, Optic::ways).visits().map(Visit::beam);
        prop_assert!(beams.eq(plain_trace(&grid, start, Border::Open)));
    }
}
