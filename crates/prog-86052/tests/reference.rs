//! The solver against the brute force of the kit.

#[allow(dead_code)]
#[path = "../examples/prog-86052-kit.rs"]
mod kit;

use kit::Torus;
use xtask::{assert_solves, samples, Board};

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
