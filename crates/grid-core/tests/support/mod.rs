use grid_core::Grid;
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
