//! Bundles and judges the problems of a Cargo workspace.

fn main() {}
