//! A solution and its libraries as one source file.

pub mod cpp;
mod emit;
mod files;
mod inline;
mod items;
mod prune;
mod refusal;
mod request;
mod resolve;
mod source;
mod tokens;
mod toolchain;

pub use self::request::{Options, Solution};
pub use self::source::Bundle;
