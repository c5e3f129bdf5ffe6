//! What a problem crate gives `cargo xtask stress`, `import` and `bench`.
//!
//! A problem implements [`Kit`] in an example named `PROBLEM-kit`, whose `main` calls [`serve`].
//! An example is no part of a submission, and nothing here shares code with the solvers.
//! `cargo xtask new` writes a whole kit to start from.

#![warn(missing_docs)]

mod kit;

pub use fastrand::Rng;

#[doc(hidden)]
pub use kit::protocol;
pub use kit::{assert_solves, samples, serve, Board, Kit, Scanner, Shape};
