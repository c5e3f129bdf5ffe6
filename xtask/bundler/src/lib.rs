//! A solution and its libraries as one source file.

mod cargo;
pub mod cpp;
mod editions;
mod files;
mod format;
mod graph;
mod inline;
mod notices;
mod prune;
mod refusal;
mod request;
mod rustc;
mod source;
mod syntax;

pub use self::request::{Options, Solution};
pub use self::source::Bundle;
