//! The solver against the brute force of the kit.

#[allow(dead_code)]
#[path = "../judge/kit.rs"]
mod kit;

use judge_kit::{assert_solves, samples, Board, Kit};
use kit::House;

const SOLVER: &str = env!("CARGO_BIN_EXE_boj-2151");

fn all_legal(side: usize, cells: &str) -> impl Iterator<Item = House> + '_ {
    Board::all(side, side, cells).filter_map(|board| House::new(board).ok())
}

#[test]
fn solves_every_house_of_side_2() {
    assert_solves(SOLVER, all_legal(2, "#.!*"));
}

#[test]
fn solves_every_house_of_side_3_made_of_sockets_and_walls() {
    assert_solves(SOLVER, all_legal(3, "#!*"));
}

#[test]
fn solves_generated_houses() {
    assert_solves(SOLVER, samples::<House>(1).take(600));
}

#[test]
fn most_generated_houses_need_three_mirrors_or_more() {
    let answers = samples::<House>(2).take(400).map(|house| house.reference());
    let hard = answers.filter(|answer| answer.trim().parse::<u32>().unwrap() >= 3);
    assert!(hard.count() > 280);
}
