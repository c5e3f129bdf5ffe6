//! Light on grids: beams, cycles and fewest-mirror routes, and a reader for pasted input.
//!
//! | To | Use |
//! |---|---|
//! | read a [`Grid`] with your own legend | [`Reader`] |
//! | follow light step by step, to its exit or around a torus | [`trace`] |
//! | mark and count the optics that it meets | [`shine()`] |
//! | find the cycles of a torus | [`cycles()`], or [`cycle_lengths`] for speed |
//! | place the fewest mirrors between two cells | [`fewest_mirrors`] |
//! | make a program of it | `run`, with the feature `std` |
//! | draw the result | `Picture`, with the feature `cli` |
//!
//! A grid holds any type of cell. The algorithms ask only that it converts into an [`Optic`], or
//! into a [`Terrain`] where mirrors are still to be placed; [`Grid::map`] covers any other case.
//!
//! ```
//! use grid_core::{trace, Beam, Border, Direction, Optic, Position, Reader};
//!
//! let legend = [('.', Optic::Clear), ('/', Optic::Slash), ('\\', Optic::Backslash)];
//! let room = Reader::from_bytes(br"..\  /./")?.grid(2, 3, &legend)?;
//! let entry = Beam::new(Position::new(0, 0), Direction::Right);
//!
//! let exit = trace(&room, entry, Border::Open).last().unwrap();
//! assert_eq!((exit.position, exit.leaving), (Position::new(1, 0), Direction::Down));
//! # Ok::<(), grid_core::Error>(())
//! ```

#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_docs)]

extern crate alloc;
#[cfg(any(feature = "std", feature = "lean"))]
extern crate std;

// A submission has its parts in this order: the algorithms, their vocabulary, then the plumbing.
mod light;

mod beam;
mod direction;
mod grid;
mod optic;
mod ways;

mod input;

#[cfg(any(feature = "std", feature = "lean"))]
mod cli;
#[cfg(feature = "cli")]
mod draw;

pub use beam::Beam;
#[cfg(any(feature = "std", feature = "lean"))]
pub use cli::{run, submit, Output};
pub use direction::Direction;
#[cfg(feature = "cli")]
pub use draw::Picture;
pub use grid::{Border, Grid, Position};
pub use input::{Error, Mark, Reader, Result};
pub use light::MirrorCounter;
pub use light::{cheapest_costs, cheapest_path, Path};
pub use light::{cycle_lengths, Tally};
pub use light::{cycles, Cycle};
pub use light::{fewest_mirrors, Route, Terrain};
pub use light::{flood, Flood};
pub use light::{follow, follow_mut, End, Trail};
pub use light::{shine, Tracked};
pub use light::{trace, Step};
pub use optic::Optic;
pub use ways::{Visit, Ways};
