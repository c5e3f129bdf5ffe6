//! The only code that runs cargo or rustc.

pub mod cargo;
mod messages;
pub mod rustc;
pub mod workspace;

pub use messages::Build;
