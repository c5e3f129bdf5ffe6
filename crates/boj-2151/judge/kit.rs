//! The rules, the reference and the generators of Baekjoon 2151.

use std::collections::VecDeque;
use std::fmt;
use std::process::ExitCode;

use judge_kit::{Board, Kit, Rng, Scanner, Shape};

type Place = (usize, usize);
/// Rows down and columns to the right.
type Heading = (isize, isize);

const HEADINGS: [Heading; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const MAX_SIDE: usize = 50;
/// The reference takes exponential time, and is quick up to here.
const MAX_GENERATED_SIDE: usize = 12;
/// What the cells of a generated house are drawn from.
const MIXES: [&str; 5] = ["!!!*", "!!.*", "!!!!!.*", "!!...*", "!.."];

pub struct House(pub Board);

fn main() -> ExitCode {
    judge_kit::serve::<House>()
}

impl Kit for House {
    const LARGEST: &'static [Shape<Self>] = &[
        ("all-sockets", all_sockets),
        ("maze", maze),
        ("scattered-walls", |rng| with_far_doors(Board::random(rng, MAX_SIDE, MAX_SIDE, "!!!*"))),
        ("pillars", pillars),
    ];

    fn read(text: &mut Scanner) -> Result<Self, String> {
        let side = text.number("the size N", 2..=MAX_SIDE)?;
        Self::new(text.grid(side, side, "#.!*")?)
    }

    /// Tries every way to place no mirror, then one, then two, until the light gets through.
    fn reference(&self) -> String {
        let mut board = self.0.clone();
        let door = doors(&board)[0];
        let mut gets_through =
            |spare| HEADINGS.iter().any(|&heading| arrives(&mut board, door, door, heading, spare));
        let fewest = (0..).find(|&spare| gets_through(spare));
        format!("{}\n", fewest.expect("a legal house has an answer"))
    }

    /// Random doors are mostly a mirror apart at most, so this keeps the hardest of some houses.
    fn generate(rng: &mut Rng, size: usize) -> Self {
        let side =
            if size < MAX_GENERATED_SIDE { size + 1 } else { rng.usize(4..=MAX_GENERATED_SIDE) };
        let mix = MIXES[rng.usize(..MIXES.len())];
        let (_, board) = (0..rng.usize(1..=8))
            .map(|_| with_doors(rng, side, mix))
            .max_by_key(|(turns, _)| *turns)
            .expect("there is at least one try");
        Self(board)
    }

    fn smaller(&self) -> impl Iterator<Item = Self> {
        let board = &self.0;
        let cuts = board.square_cuts().chain(nearer_doors(board));
        cuts.chain(board.plainer(".*!")).map(Self)
    }
}

impl House {
    /// The house, if it has two doors that light can join.
    pub fn new(board: Board) -> Result<Self, String> {
        let doors = doors(&board);
        let [from, to] = doors[..] else {
            return Err(format!("expected 2 doors, found {}", doors.len()));
        };
        if !reached_from(&board, from).iter().any(|&(place, _)| place == to) {
            return Err("no mirrors can lead light from one door to the other".into());
        }
        Ok(Self(board))
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}\n{}", self.0.height(), self.0)
    }
}

fn doors(board: &Board) -> Vec<Place> {
    board.places().filter(|&at| board[at] == b'#').collect()
}

/// Whether light that leaves `from` can reach a door other than `home` with `spare` more mirrors.
///
/// The choice for a `!` is written on the board when the light first meets it. So if the light
/// comes by again, it finds that very mirror, or that gap.
fn arrives(board: &mut Board, home: Place, from: Place, heading: Heading, spare: usize) -> bool {
    let Some(at) = board.step(from, heading) else {
        return false;
    };
    let (down, right) = heading;
    match board[at] {
        b'#' => at != home,
        b'*' => false,
        b'.' => arrives(board, home, at, heading, spare),
        b'/' => arrives(board, home, at, (-right, -down), spare),
        b'\\' => arrives(board, home, at, (right, down), spare),
        _ => {
            let choices = [(b'.', 0), (b'/', 1), (b'\\', 1)];
            let found = choices.into_iter().any(|(choice, cost)| {
                board[at] = choice;
                cost <= spare && arrives(board, home, from, heading, spare - cost)
            });
            board[at] = b'!';
            found
        }
    }
}

/// The other places that light from `door` can reach, each with the fewest turns that it takes.
/// This decides what is legal and what is hard, but never an answer.
fn reached_from(board: &Board, door: Place) -> Vec<(Place, usize)> {
    // A bit for each heading in which light has passed a cell. Light need not go that way twice.
    let mut passed = Board::from_fn(board.height(), board.width(), |_, _| 0);
    let mut reached = Vec::new();
    let mut sources = VecDeque::from([(door, 0)]);
    while let Some((source, turns)) = sources.pop_front() {
        for (heading, bit) in HEADINGS.into_iter().zip([1, 2, 4, 8]) {
            let mut at = source;
            while let Some(next) = board.step(at, heading) {
                at = next;
                if board[at] == b'*' || passed[at] & bit != 0 {
                    break;
                }
                if passed[at] == 0 && at != door {
                    reached.push((at, turns));
                    if board[at] == b'!' {
                        sources.push_back((at, turns + 1));
                    }
                }
                passed[at] |= bit;
            }
        }
    }
    reached
}

/// A random house whose second door is mostly as many turns from the first as can be.
fn with_doors(rng: &mut Rng, side: usize, mix: &str) -> (usize, Board) {
    loop {
        let mut board = Board::random(rng, side, side, mix);
        let door = (rng.usize(..side), rng.usize(..side));
        board[door] = b'#';
        let slack = rng.usize(1..=3);
        let mut reached = reached_from(&board, door);
        reached.sort();
        // Some noise in the count, and then chance, choose among the far places.
        let score = |&(_, turns): &(Place, usize)| (turns + rng.usize(..slack), rng.u32(..));
        if let Some((other, turns)) = reached.into_iter().max_by_key(score) {
            board[other] = b'#';
            return (turns, board);
        }
    }
}

/// The board with a door moved onto a `!`, which drops the part of the route behind it.
fn nearer_doors(board: &Board) -> impl Iterator<Item = Board> + '_ {
    doors(board).into_iter().flat_map(move |door| {
        let sockets = board.places().filter(|&at| board[at] == b'!');
        sockets.map(move |socket| {
            let mut board = board.clone();
            board[door] = b'.';
            board[socket] = b'#';
            board
        })
    })
}

fn all_sockets(_: &mut Rng) -> House {
    let mut board = Board::from_fn(MAX_SIDE, MAX_SIDE, |_, _| b'!');
    board[(0, 0)] = b'#';
    board[(MAX_SIDE - 1, MAX_SIDE - 1)] = b'#';
    House(board)
}

/// Winding corridors with a `!` at every junction, and the doors hundreds of mirrors apart.
fn maze(rng: &mut Rng) -> House {
    let mut board = Board::from_fn(MAX_SIDE, MAX_SIDE, |_, _| b'*');
    dig(&mut board, rng, (0, 0));
    with_far_doors(board)
}

/// One winding row of 3 × 3 rooms, each with a pillar that light can pass on either side.
/// So the number of cheapest routes doubles over a hundred times.
fn pillars(_: &mut Rng) -> House {
    with_far_doors(Board::from_fn(MAX_SIDE, MAX_SIDE, |row, column| {
        let way_down = if row % 8 == 3 { 45 } else { 1 };
        match (row % 4, column % 4) {
            (3, _) if column == way_down => b'.',
            (1, 3) => b'.',
            (1, 1) | (3, _) | (_, 3) => b'*',
            _ => b'!',
        }
    }))
}

/// With one door at the top left, and the other as many turns from it as can be.
fn with_far_doors(mut board: Board) -> House {
    let reached = reached_from(&board, (0, 0));
    let farthest = reached.into_iter().max_by_key(|&(place, turns)| (turns, place));
    let (other, _) = farthest.expect("the corner is not walled in");
    board[(0, 0)] = b'#';
    board[other] = b'#';
    House(board)
}

/// Digs corridors from a junction to each one that is two cells away and still solid.
fn dig(board: &mut Board, rng: &mut Rng, from: Place) {
    board[from] = b'!';
    let mut headings = HEADINGS;
    rng.shuffle(&mut headings);
    for (down, right) in headings {
        let Some(next) = board.step(from, (2 * down, 2 * right)) else {
            continue;
        };
        if board[next] == b'*' {
            let between = ((from.0 + next.0) / 2, (from.1 + next.1) / 2);
            board[between] = b'.';
            dig(board, rng, next);
        }
    }
}
