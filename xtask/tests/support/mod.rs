//! Temporary workspaces, each written as one text, and xtask run inside them.

mod build_folder;
mod fixture;
mod outcome;
mod project;

#[cfg(unix)]
pub use self::fixture::as_in_a_terminal;
pub use self::fixture::Fixture;
pub use self::outcome::Outcome;
pub use self::project::project;
