//! Running programs under limits, and judging what they did.

pub mod comparison;
pub mod jury;
pub mod limits;
pub mod lines;
pub mod outcome;
pub mod program;
pub mod rules;
pub mod source;
pub mod streams;
pub mod supervisor;
pub mod tolerance;
pub mod trace;
pub mod trusted;
pub mod validator_flags;
pub mod verdict;
