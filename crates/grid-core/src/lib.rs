//! Light on grids.
