//! Random grids, and the plain methods that several tests compare with.

use std::collections::HashSet;

use grid_core::{Beam, Border, Grid, Optic};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Grids with sides of up to `most`. Each has its own mix of `kinds`, so some are sparse.
pub fn grids<T>(kinds: &'static [T], most: usize) -> impl Strategy<Value = Grid<T>>
where
    T: Copy + std::fmt::Debug,
{
    let mix = prop::collection::vec(prop::sample::select(kinds), 1..8);
    (1..=most, 1..=most, mix).prop_flat_map(|(height, width, mix)| {
        prop::collection::vec(prop::sample::select(mix), height * width)
            .prop_map(move |cells| Grid::new(width, cells).unwrap())
    })
}

/// The beams of light among optics, until it leaves or is back at its start.
pub fn plain_trace(grid: &Grid<Optic>, start: Beam, border: Border) -> Vec<Beam> {
    let next = |beam: &Beam| {
        let heading = grid[beam.position].deflect(beam.heading);
        let next = Beam::new(grid.neighbour(beam.position, heading, border)?, heading);
        (next != start).then_some(next)
    };
    std::iter::successors(Some(start), next).collect()
}

/// How many different optics the light meets.
pub fn optics_met(grid: &Grid<Optic>, start: Beam) -> usize {
    let cells = plain_trace(grid, start, Border::Open).into_iter().map(|beam| beam.position);
    cells.filter(|&cell| grid[cell] != Optic::Clear).collect::<HashSet<_>>().len()
}
