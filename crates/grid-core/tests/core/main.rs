//! The tests of grid-core, as one program, which builds quicker than several.
#![cfg(feature = "cli")]

mod builds;
mod examples;
mod light;
mod pastes;
mod pictures;
mod reads;
mod routes;
mod rules;
mod support;
