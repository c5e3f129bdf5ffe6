//! A module for each command.

pub mod bench;
pub mod bundle;
pub mod import;
pub mod judge;
mod line;
pub mod listen;
pub mod new;
mod report;
mod rules;
pub mod run;
mod solution;
pub mod stress;
