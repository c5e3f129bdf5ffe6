pub(super) const MAX_SIDE: usize = 1_000_000;
pub(super) const MAX_CELLS: usize = 100_000_000;
pub(super) const MAX_CASES: usize = 1_000_000;
