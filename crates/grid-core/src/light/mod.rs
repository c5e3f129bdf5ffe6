//! The algorithms.

mod cycles;
pub(crate) mod route;
mod shine;
mod sweep;
pub(crate) mod trace;

pub use self::cycles::{cycles, Cycle};
pub use self::route::{fewest_mirrors, Route, Terrain};
pub use self::shine::{shine, Tracked};
pub use self::sweep::{cycle_lengths, Tally};
pub use self::trace::{trace, Beam, Border, Step};
