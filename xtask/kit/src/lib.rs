//! What a problem crate gives `cargo xtask`: its rules, a reference and generators.
//!
//! A problem implements [`Kit`] in an example named `PROBLEM-kit`, whose `main` calls [`serve`].
//! An example is no part of a submission, and a reference shares no code with the solvers.
//! `cargo xtask new` writes a whole kit to start from.

#![warn(missing_docs)]

mod board;
mod find;
mod kit;
#[doc(hidden)]
pub mod protocol;
mod scanner;
mod serve;
mod testing;

pub use fastrand::Rng;

pub use self::board::Board;
pub use self::kit::{Kit, Shape};
pub use self::scanner::Scanner;
pub use self::serve::serve;
pub use self::testing::{assert_solves, samples};
