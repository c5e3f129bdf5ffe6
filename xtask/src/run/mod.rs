//! Running programs under limits, and judging what they did.

pub mod comparison;
pub mod judge;
pub mod limits;
pub mod outcome;
pub mod program;
pub mod source;
pub mod supervisor;
pub mod trusted;
pub mod verdict;
