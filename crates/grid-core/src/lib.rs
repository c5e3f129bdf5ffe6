//! Light on grids: where it goes, what it reaches, and the cheapest way to lead it.
//!
//! # From a question to its function
//!
//! | The problem asks | Use |
//! |---|---|
//! | where a beam comes out, or whether it stops or loops | [`follow()`], then [`Trail::end`] |
//! | how many steps or turns it takes | [`Trail::length`], [`Trail::turns`], [`Trail::visits`] |
//! | the same for every beam from outside | [`Grid::entries`] |
//! | the same among mirrors that turn or break | [`follow_mut`] |
//! | which cells are lit, with splitters or many lamps | [`flood()`], then [`Flood::count`] or [`Flood::cells`] |
//! | the least cost of leading light to a goal, and the path | [`cheapest_path`] |
//! | the least cost or time to every cell | [`cheapest_costs`] |
//! | the same for each heading, or all cheapest paths | [`cheapest_beam_costs`] |
//!
//! These take a grid of any cells and a *rule*: a function that gives the [`Ways`] in which a
//! [`Beam`] leaves a cell. Walls, splitters, costs, wormholes and a border that wraps or reflects
//! are all said there, so **to add an optic, add an arm to your rule**. A rule may look
//! [ahead](Grid::ahead). [`Optic::ways`] and [`Terrain::ways`] are rules as they stand.
//!
//! Some questions have a faster or shorter answer:
//!
//! | The problem asks | Use |
//! |---|---|
//! | the fewest steps to cells, whatever the heading | [`distances()`] |
//! | how many mirrors a beam meets, in each of many large grids | [`MirrorCounter`] |
//! | the cycles of a grid of [`Optic`]s that wraps, or just their lengths | [`cycles()`], [`cycle_lengths`] |
//! | how few mirrors lead light between two cells of [`Terrain`] | [`mirrors_needed`] |
//!
//! # Around the algorithm
//!
//! | To | Use |
//! |---|---|
//! | read numbers, words, cases and grids | [`Reader`] |
//! | make a grid, find cells in it, or print it | [`Grid::filled`], [`Grid::positions_of`], [`Grid::to_text`] |
//! | look around a cell, even past the border | [`Grid::neighbours`], [`Grid::get`] |
//! | make a program of it | `run` or `submit`, with the feature `lean` |
//! | draw the result | `Picture` and `Cli`, with the feature `cli` |
//!
//! ```
//! use grid_core::{flood, follow, Beam, Direction::*, End, Optic, Position, Reader, Ways};
//!
//! fn ways(cell: char, beam: Beam) -> Ways {
//!     match cell {
//!         '\\' => Optic::Backslash.ways(beam),
//!         '-' if !beam.heading.is_horizontal() => Ways::of([Left, Right]),
//!         '#' => Ways::NONE,
//!         _ => Ways::one(beam.heading),
//!     }
//! }
//!
//! let room = Reader::from_bytes(br"..\.  .#-.")?.char_grid(2, 4)?;
//! let entry = Beam::new(Position::new(0, 0), Right);
//!
//! let at_splitter = Beam::new(Position::new(1, 2), Down);
//! assert_eq!(follow(&room, entry, ways).end(), End::Splits(at_splitter));
//! assert_eq!(flood(&room, [entry], ways).count(), 6);
//! # Ok::<(), grid_core::Error>(())
//! ```
//!
//! The crate's `examples/` solves ten judge problems this way, each with its picture.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

// A submission has its parts in this order: the algorithms, their vocabulary, then the plumbing.
mod light;

mod beam;
mod direction;
mod grid;
mod optic;
mod ways;

mod input;

#[cfg(feature = "lean")]
mod cli;
#[cfg(feature = "cli")]
mod draw;

pub use beam::Beam;
#[cfg(feature = "lean")]
pub use cli::{run, submit, with_files, Output};
pub use direction::Direction;
pub use grid::{Border, Grid, Position};
#[cfg(feature = "std")]
#[doc(hidden)]
pub use input::paste;
pub use input::{Error, Mark, Reader, Result};
pub use light::cheapest::{cheapest_beam_costs, cheapest_costs, cheapest_path, Path};
pub use light::counter::MirrorCounter;
pub use light::cycles::{cycles, Cycle};
pub use light::distances::distances;
pub use light::flood::{flood, Flood};
pub use light::follow::{follow, follow_mut, End, Trail};
pub use light::stretches::{mirrors_needed, Terrain};
pub use light::sweep::{cycle_lengths, Tally};
pub use optic::Optic;
pub use ways::{Visit, Ways};
#[cfg(feature = "cli")]
pub use {cli::Cli, draw::Picture};
