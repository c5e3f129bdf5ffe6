//! The rules, the reference and the generators of SCPC 2015 "방속의 거울".

use std::collections::HashSet;
use std::fmt;
use std::ops::Range;
use std::process::ExitCode;

use judge_kit::{Board, Kit, Rng, Scanner, Shape};

const CELLS: &str = "012";
const SLASH: u8 = b'1';
const BACKSLASH: u8 = b'2';
const MAX_CASES: usize = 20;
const MAX_SIDE: usize = 1000;

pub struct Rooms(pub Vec<Board>);

fn main() -> ExitCode {
    judge_kit::serve::<Rooms>()
}

impl Kit for Rooms {
    const LARGEST: &'static [Shape<Self>] = &[
        ("random", |rng| largest(|side| Board::random(rng, side, side, CELLS))),
        ("empty", |_| largest(|side| Board::from_fn(side, side, |_, _| b'0'))),
        ("long-irregular", |rng| largest(|side| around_a_tree(side, |count| rng.usize(..count)))),
        ("long-regular", |_| largest(|side| around_a_tree(side, |count| count - 1))),
    ];

    fn read(text: &mut Scanner) -> Result<Self, String> {
        let mut rooms = Vec::new();
        for case in 1..=text.number("the number of cases T", 1..=MAX_CASES)? {
            let side = text.number("the size N", 1..=MAX_SIDE);
            let room = side.and_then(|side| text.grid(side, side, CELLS));
            rooms.push(room.map_err(|fault| format!("room {case}: {fault}"))?);
        }
        Ok(Self(rooms))
    }

    /// Collects the places of the mirrors on the path in a set.
    fn reference(&self) -> String {
        let mut output = String::new();
        for (case, room) in (1..).zip(&self.0) {
            let met: HashSet<_> = path(room).into_iter().filter(|&at| room[at] != b'0').collect();
            output += &format!("Case #{case}\n{}\n", met.len());
        }
        output
    }

    /// Several rooms of mixed sizes, so that what one case leaves behind can spoil the next.
    fn generate(rng: &mut Rng, size: usize) -> Self {
        let count = if rng.u8(..20) == 0 { MAX_CASES } else { 3 };
        let rooms = (0..rng.usize(1..=count)).map(|_| {
            let side = rng.usize(size.div_ceil(2)..=size);
            match rng.u8(..8) {
                0 => Board::random(rng, side, side, CELLS),
                1 => around_a_tree(side, |count| rng.usize(..count)),
                _ => winding(rng, side),
            }
        });
        Self(rooms.collect())
    }

    /// Drops half of the rooms, then one room, and then makes one room simpler.
    fn smaller(&self) -> impl Iterator<Item = Self> {
        let count = self.0.len();
        let mut cuts = vec![count / 2..count, 0..count / 2];
        cuts.extend((0..count).map(|index| index..index + 1));
        cuts.retain(|cut| !cut.is_empty());
        let fewer = cuts.into_iter().map(|cut| self.without(cut));
        let simpler = self.0.iter().enumerate().flat_map(move |(index, room)| {
            let rooms = room.square_cuts().chain(room.plainer(CELLS));
            rooms.map(move |room| self.with_room(index, room))
        });
        fewer.chain(simpler)
    }
}

impl Rooms {
    fn without(&self, cut: Range<usize>) -> Self {
        let mut rooms = self.0.clone();
        rooms.drain(cut);
        Self(rooms)
    }

    fn with_room(&self, index: usize, room: Board) -> Self {
        let mut rooms = self.0.clone();
        rooms[index] = room;
        Self(rooms)
    }
}

impl fmt::Display for Rooms {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}", self.0.len())?;
        for room in &self.0 {
            write!(f, "{}\n{room}", room.height())?;
        }
        Ok(())
    }
}

/// Every cell that the light enters, as often as it does.
pub fn path(room: &Board) -> Vec<(usize, usize)> {
    let mut next = Some((0, 0));
    let (mut down, mut right) = (0, 1);
    let mut path = Vec::new();
    while let Some(at) = next {
        path.push(at);
        (down, right) = match room[at] {
            SLASH => (-right, -down),
            BACKSLASH => (right, down),
            _ => (down, right),
        };
        next = room.step(at, (down, right));
    }
    path
}

/// Light soon leaves a random room, so this changes cells on its path while that is no shorter.
fn winding(rng: &mut Rng, side: usize) -> Board {
    let mut room = Board::random(rng, side, side, CELLS);
    let mut longest = path(&room);
    for _ in 0..10 * side {
        let at = longest[rng.usize(..longest.len())];
        let before = room[at];
        room[at] = rng.u8(b'0'..=b'2');
        let changed = path(&room);
        if changed.len() >= longest.len() {
            longest = changed;
        } else {
            room[at] = before;
        }
    }
    room
}

/// A room full of mirrors, in which the light meets nearly all of them on both faces.
///
/// A mirror joins two corners of its cell. At first all join corners whose row and column add up
/// to an even number, which cages each odd corner. Then a tree is grown over the odd corners
/// inside, from the one below the entrance, and the light must feel its way all around that tree.
/// `pick` chooses which of so many waiting branches grows next.
fn around_a_tree(side: usize, mut pick: impl FnMut(usize) -> usize) -> Board {
    let caging =
        |row: usize, column: usize| if (row + column) % 2 == 0 { BACKSLASH } else { SLASH };
    let mut room = Board::from_fn(side, side, caging);
    let mut in_tree = vec![false; side * side];
    let mut branches = vec![((1, 0), (2, 1))];
    while !branches.is_empty() {
        let (from, to) = branches.swap_remove(pick(branches.len()));
        let (row, column) = to;
        let is_inside = (1..side).contains(&row) && (1..side).contains(&column);
        if !is_inside || in_tree[row * side + column] {
            continue;
        }
        in_tree[row * side + column] = true;
        let is_falling = (row > from.0) == (column > from.1);
        room[(row.min(from.0), column.min(from.1))] = if is_falling { BACKSLASH } else { SLASH };
        for row in [row - 1, row + 1] {
            branches.extend([(to, (row, column - 1)), (to, (row, column + 1))]);
        }
    }
    room
}

fn largest(mut room: impl FnMut(usize) -> Board) -> Rooms {
    Rooms((0..MAX_CASES).map(|_| room(MAX_SIDE)).collect())
}
