//! The only code that touches arguments, files, streams and exit codes.

mod run;
mod submit;

mod output;

#[cfg(feature = "cli")]
mod arguments;
#[cfg(feature = "cli")]
mod gallery;
#[cfg(feature = "cli")]
mod program;

pub use self::output::Output;
pub use self::run::run;
pub use self::submit::submit;
