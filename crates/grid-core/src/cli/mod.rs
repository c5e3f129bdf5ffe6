//! The only code that touches arguments, files, streams and exit codes.

mod submit;

mod output;

#[cfg(feature = "cli")]
mod arguments;
#[cfg(feature = "cli")]
mod command;
#[cfg(feature = "cli")]
mod gallery;

#[cfg(feature = "cli")]
pub use self::command::Cli;
pub use self::output::Output;
pub use self::submit::{run, submit, with_files};
