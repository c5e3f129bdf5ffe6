//! The algorithms.

mod cheapest;
mod counter;
mod cycles;
mod flood;
mod follow;
mod radix_heap;
mod route;
mod shine;
mod sweep;
mod trace;

pub use self::cheapest::{cheapest_costs, cheapest_path, Path};
pub use self::counter::MirrorCounter;
pub use self::cycles::{cycles, Cycle};
pub use self::flood::{flood, Flood};
pub use self::follow::{follow, follow_mut, End, Trail};
pub use self::route::{fewest_mirrors, mirrors_needed, Route, Terrain};
pub use self::shine::{shine, Tracked};
pub use self::sweep::{cycle_lengths, Tally};
pub use self::trace::{trace, Step};
