//! Temporary workspaces, each written as one text, and xtask run inside them.

// Each test file uses its own part of this.
#![allow(dead_code, unused_imports)]

mod build_folder;
mod fixture;
mod outcome;
mod project;

#[cfg(unix)]
pub use self::fixture::as_in_a_terminal;
pub use self::fixture::Fixture;
pub use self::outcome::Outcome;
pub use self::project::project;
