//! The solver against the brute force of the kit.

#[allow(dead_code)]
#[path = "../judge/kit.rs"]
mod kit;

use judge_kit::{assert_solves, samples, Board};
use kit::Torus;

const SOLVER: &str = env!("CARGO_BIN_EXE_prog-86052");

#[test]
fn solves_every_grid_of_up_to_6_cells() {
    for height in 1..=6 {
        for width in 1..=6 / height {
            assert_solves(SOLVER, Board::all(height, width, "SLR").map(Torus));
        }
    }
}

#[test]
fn solves_generated_grids() {
    assert_solves(SOLVER, samples::<Torus>(1).take(600));
}
