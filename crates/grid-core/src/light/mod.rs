//! The algorithms. `follow`, `flood` and `dijkstra` take any rule, and share the loop in `walk`.

mod cheapest;
mod counter;
mod cycles;
mod dijkstra;
mod distances;
mod flood;
mod follow;
mod stretches;
mod sweep;
mod walk;

pub use self::cheapest::{cheapest_beam_costs, cheapest_costs, cheapest_path, Path};
pub use self::counter::MirrorCounter;
pub use self::cycles::{cycles, Cycle};
pub use self::distances::distances;
pub use self::flood::{flood, Flood};
pub use self::follow::{follow, follow_mut, End, Trail};
pub use self::stretches::{mirrors_needed, Terrain};
pub use self::sweep::{cycle_lengths, Tally};
