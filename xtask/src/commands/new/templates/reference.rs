//! The solver against the brute force of the kit.

#[allow(dead_code)]
#[path = "../judge/kit.rs"]
mod kit;

use judge_kit::{assert_solves, samples};

const SOLVER: &str = env!("CARGO_BIN_EXE_PROBLEM");

#[test]
fn solves_generated_inputs() {
    assert_solves(SOLVER, samples::<kit::Input>(1).take(300));
}
