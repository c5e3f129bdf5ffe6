//! Finding problems, and their settings, cases and kits.

pub mod kit_program;
pub mod settings;
pub mod testdata;
pub mod workspace;
