//! The only code that runs cargo or rustc.

pub mod cargo;
pub mod rustc;
