//! A module for each command.

pub mod bench;
pub mod bundle;
pub mod import;
pub mod judge;
pub mod listen;
pub mod new;
mod report;
mod rules;
mod solution;
pub mod stress;
