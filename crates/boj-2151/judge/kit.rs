//! The rules, the reference and the generators of Baekjoon 2151.

use std::collections::{BTreeMap, BTreeSet};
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

pub struct House(pub Board);

fn main() -> ExitCode {
    judge_kit::serve::<House>()
}

impl Kit for House {
    const LARGEST: &'static [Shape<Self>] = &[("all-sockets", all_sockets), ("maze", maze)];

    fn read(text: &mut Scanner) -> Result<Self, String> {
        let side = text.number("the size N", 2..=MAX_SIDE)?;
        Self::new(text.grid(side, side, "#.!*")?)
    }

    /// Tries every way to place no mirror, then one, then two, until the light gets through.
    fn reference(&self) -> String {
        let (mut board, door) = (self.0.clone(), doors(&self.0)[0]);
        let mut gets_through = |spare| {
            (HEADINGS.into_iter()).any(|heading| arrives(&mut board, door, door, heading, spare))
        };
        let fewest = (0..).find(|&spare| gets_through(spare));
        format!("{}\n", fewest.expect("a legal house has an answer"))
    }

    /// Random doors are mostly a mirror apart at most, so this keeps the hardest of some houses.
    fn generate(rng: &mut Rng, size: usize) -> Self {
        let side = match size + 1 {
            side @ ..=MAX_GENERATED_SIDE => side,
            _ => rng.usize(4..=MAX_GENERATED_SIDE),
        };
        let mix = ["!!!*", "!!.*", "!!!!!.*", "!!...*", "!.."][rng.usize(..5)];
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
        match doors(&board)[..] {
            [from, to] if turns_from(&board, from).contains_key(&to) => Ok(Self(board)),
            [_, _] => Err("no mirrors can lead light from one door to the other".into()),
            ref doors => Err(format!("expected 2 doors, found {}", doors.len())),
        }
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
    let (Some(at), (down, right)) = (board.step(from, heading), heading) else {
        return false;
    };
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

/// The places that light from `door` can reach, and with how many turns. It decides what is
/// legal and what is hard, but never an answer.
fn turns_from(board: &Board, door: Place) -> BTreeMap<Place, usize> {
    let (mut turns, mut lit) = (BTreeMap::new(), BTreeSet::from([door]));
    let (mut sources, mut count) = (vec![door], 0);
    while !sources.is_empty() {
        for source in std::mem::take(&mut sources) {
            for heading in HEADINGS {
                let ray = std::iter::successors(Some(source), |&at| board.step(at, heading));
                for at in ray.skip(1).take_while(|&at| board[at] != b'*') {
                    turns.entry(at).or_insert(count);
                    if board[at] == b'!' && lit.insert(at) {
                        sources.push(at);
                    }
                }
            }
        }
        count += 1;
    }
    turns.remove(&door);
    turns
}

/// A random house whose second door is mostly as many turns from the first as can be.
fn with_doors(rng: &mut Rng, side: usize, mix: &str) -> (usize, Board) {
    loop {
        let mut board = Board::random(rng, side, side, mix);
        let door = (rng.usize(..side), rng.usize(..side));
        board[door] = b'#';
        let slack = rng.usize(1..=3);
        let reached = turns_from(&board, door).into_iter();
        let far = reached.max_by_key(|(_, turns)| (turns + rng.usize(..slack), rng.u32(..)));
        if let Some((other, turns)) = far {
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
            (board[door], board[socket]) = (b'.', b'#');
            board
        })
    })
}

fn all_sockets(_: &mut Rng) -> House {
    let mut board = Board::from_fn(MAX_SIDE, MAX_SIDE, |_, _| b'!');
    (board[(0, 0)], board[(MAX_SIDE - 1, MAX_SIDE - 1)]) = (b'#', b'#');
    House(board)
}

/// Winding corridors with a `!` at every junction, and the doors hundreds of mirrors apart.
fn maze(rng: &mut Rng) -> House {
    fn dig(board: &mut Board, rng: &mut Rng, from: Place) {
        board[from] = b'!';
        let mut headings = HEADINGS;
        rng.shuffle(&mut headings);
        for (down, right) in headings {
            let next = board.step(from, (2 * down, 2 * right));
            if let Some(next) = next.filter(|&next| board[next] == b'*') {
                board[((from.0 + next.0) / 2, (from.1 + next.1) / 2)] = b'.';
                dig(board, rng, next);
            }
        }
    }
    let mut board = Board::from_fn(MAX_SIDE, MAX_SIDE, |_, _| b'*');
    dig(&mut board, rng, (0, 0));
    let reached = turns_from(&board, (0, 0)).into_iter();
    let (far, _) = (reached.max_by_key(|&(_, turns)| turns)).expect("the maze has corridors");
    (board[(0, 0)], board[far]) = (b'#', b'#');
    House(board)
}
