//! The solver against the brute force of the kit.

#[allow(dead_code)]
#[path = "../judge/kit.rs"]
mod kit;

use judge_kit::{assert_solves, samples, Board};
use kit::{path, Rooms};

const SOLVER: &str = env!("CARGO_BIN_EXE_scpc-mirrors");

#[test]
fn solves_every_room_up_to_side_3() {
    let all = (1..=3).flat_map(|side| Board::all(side, side, "012"));
    let rooms: Vec<_> = all.collect();
    assert_solves(SOLVER, rooms.chunks(20).map(|rooms| Rooms(rooms.into())));
}

#[test]
fn solves_generated_rooms() {
    assert_solves(SOLVER, samples::<Rooms>(1).take(600));
}

#[test]
fn most_generated_paths_are_long_enough_to_fill_half_the_room() {
    let rooms: Vec<_> = samples::<Rooms>(2).take(400).flat_map(|sample| sample.0).collect();
    let is_long = |room: &&Board| 2 * path(room).len() >= room.places().count();
    assert!(4 * rooms.iter().filter(is_long).count() > 3 * rooms.len());
}
