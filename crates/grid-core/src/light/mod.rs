//! The algorithms. `follow`, `flood` and `dijkstra` take any rule, and share the loop in `walk`.

pub mod cheapest;
pub mod counter;
pub mod cycles;
mod dijkstra;
pub mod distances;
pub mod flood;
pub mod follow;
pub mod stretches;
pub mod sweep;
mod walk;
