//! Running programs, and judging what they did.

pub mod process;
pub mod trusted;
pub mod verdict;
