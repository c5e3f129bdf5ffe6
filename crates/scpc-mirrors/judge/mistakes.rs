//! The usual mistakes in SCPC 2015 "방속의 거울", which `stress` must catch.
//!
//! The argument names the one to make. Without an argument, it lists them. Those whose names start
//! with `slow` give right answers, too late.

use std::{env, hint, io};

#[derive(Clone, Copy, PartialEq)]
enum Mistake {
    None,
    /// Counts a mirror again when the light meets its other face.
    CountsReflections,
    /// Takes `1` for `\` and `2` for `/`.
    SwappedMirrors,
    /// Looks for each mirror in a list of those met so far.
    ListOfMet,
    /// Copies the room at each mirror, as a C++ function does that takes it by value.
    CopiesRoom,
}

const MISTAKES: [(&str, Mistake); 5] = [
    ("none", Mistake::None),
    ("counts-reflections", Mistake::CountsReflections),
    ("swapped-mirrors", Mistake::SwappedMirrors),
    ("slow-list", Mistake::ListOfMet),
    ("slow-copies", Mistake::CopiesRoom),
];

fn main() {
    let Some(chosen) = env::args().nth(1) else {
        println!("{}", MISTAKES.map(|(name, _)| name).join(" "));
        return;
    };
    let (_, mistake) = MISTAKES.into_iter().find(|(name, _)| *name == chosen).expect("a mistake");
    let text = io::read_to_string(io::stdin()).expect("the input is text");
    let mut lines = text.lines().skip(1);
    let mut case = 0;
    while let Some(side) = lines.next() {
        let side = side.parse().expect("a room starts with its size");
        let room: Vec<&[u8]> = lines.by_ref().take(side).map(str::as_bytes).collect();
        case += 1;
        println!("Case #{case}\n{}", mirrors_met(&room, mistake));
    }
}

fn mirrors_met(room: &[&[u8]], mistake: Mistake) -> usize {
    let slash = if mistake == Mistake::SwappedMirrors { b'2' } else { b'1' };
    let mut is_met = vec![vec![false; room.len()]; room.len()];
    let mut met = Vec::new();
    let (mut row, mut column) = (0_usize, 0_usize);
    let (mut down, mut right) = (0_isize, 1_isize);
    while row < room.len() && column < room.len() {
        let cell = room[row][column];
        if cell != b'0' {
            let was_met = match mistake {
                Mistake::CountsReflections => false,
                Mistake::ListOfMet => met.contains(&(row, column)),
                Mistake::CopiesRoom => hint::black_box(is_met.clone())[row][column],
                _ => is_met[row][column],
            };
            if !was_met {
                met.push((row, column));
            }
            is_met[row][column] = true;
            (down, right) = if cell == slash { (-right, -down) } else { (right, down) };
        }
        // A step back from 0 wraps around to a huge index, which ends the loop too.
        row = row.wrapping_add_signed(down);
        column = column.wrapping_add_signed(right);
    }
    met.len()
}
