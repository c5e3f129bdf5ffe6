//! Each problem as a user of the core would solve it.

use grid_core::Direction::{Down, Left, Right, Up};
use grid_core::{cheapest_path, distances, flood, follow};
use grid_core::{Beam, End, Grid, Optic, Position, Reader, Visit, Ways};

const OPTICS: [(char, Optic); 3] =
    [('.', Optic::Clear), ('/', Optic::Slash), ('\\', Optic::Backslash)];
const WALLS: [(char, bool); 2] = [('.', false), ('#', true)];

fn read<T: Copy>(text: &str, legend: &[(char, T)]) -> Grid<T> {
    let mut input = Reader::from_bytes(text.as_bytes()).unwrap();
    let side = input.side().unwrap();
    input.grid(side, side, legend).unwrap()
}

fn read_bytes(text: &str) -> Grid<u8> {
    read(text, &br"./\|-*#".map(|key| (char::from(key), key)))
}

pub fn turns(text: &str) -> usize {
    let room = read(text, &OPTICS);
    room.entries().map(|entry| follow(&room, entry, Optic::ways).turns()).sum()
}

pub fn turning_visits(text: &str) -> usize {
    let room = read(text, &OPTICS);
    let turns =
        |entry| follow(&room, entry, Optic::ways).visits().filter(|visit| visit.turns()).count();
    room.entries().map(turns).sum()
}

/// How many guards never leave, who set out upwards and turn right before a wall.
pub fn patrols(text: &str) -> usize {
    let lab = read(text, &WALLS);
    let ways = |_, mut beam: Beam| {
        for _ in 0..4 {
            if lab.ahead(beam) != Some(&true) {
                return Ways::one(beam.heading);
            }
            beam.heading = beam.heading.turn_right();
        }
        Ways::NONE
    };
    let stays = |&start: &Position| {
        !matches!(follow(&lab, Beam::new(start, Up), ways).end(), End::Leaves { .. })
    };
    lab.positions_of(false).filter(stays).count()
}

/// The total length of some cycles through the top row, where the border wraps.
pub fn cycles(text: &str) -> usize {
    let room = read(text, &OPTICS);
    let ways = |optic: Optic, beam| optic.ways(beam).wrapping();
    let starts =
        (0..room.width()).step_by(200).map(|column| Beam::new(Position::new(0, column), Down));
    starts.map(|start| follow(&room, start, ways).visits().count()).sum()
}

pub fn most_lit(text: &str) -> usize {
    let floor = read_bytes(text);
    let ways = |cell, beam: Beam| match cell {
        b'/' => Optic::Slash.ways(beam),
        b'\\' => Optic::Backslash.ways(beam),
        b'|' if beam.heading.is_horizontal() => Ways::of([Up, Down]),
        b'-' if !beam.heading.is_horizontal() => Ways::of([Left, Right]),
        _ => Ways::one(beam.heading),
    };
    floor.entries().map(|entry| flood(&floor, [entry], ways).count()).max().unwrap()
}

pub fn lit_by_lamps(text: &str) -> usize {
    let room = read_bytes(text);
    let ways = |cell, beam: Beam| if cell == b'#' { Ways::NONE } else { Ways::one(beam.heading) };
    let lit = flood(&room, room.positions_of(b'*').flat_map(Position::beams), ways);
    lit.cells().filter(|&cell| cell != b'#').count()
}

/// From the top left to the bottom right. Light may turn only at a `#`.
pub fn fewest_turns(text: &str) -> usize {
    let hall = read(text, &WALLS);
    let ways = |may_turn, beam: Beam| {
        let turns = Ways::of([beam.heading.turn_left(), beam.heading.turn_right()]);
        let straight = Ways::one(beam.heading);
        if may_turn {
            straight.or(turns.costing(1))
        } else {
            straight
        }
    };
    let corner = Position::new(hall.height() - 1, hall.width() - 1);
    let start = Beam::new(Position::new(0, 0), Right);
    let is_goal = |visit: Visit| visit.position == corner && visit.entering == Right;
    cheapest_path(&hall, [start], ways, is_goal).unwrap().cost() as usize
}

/// From the middle of the top row to all other cells.
pub fn total_distance(text: &str) -> usize {
    let open = read(text, &[('.', true), ('#', false)]);
    let start = open.positions_of(true).nth(open.width() / 2);
    distances(open, start).map(|(_, distance)| distance).sum()
}

pub fn sum(text: &str) -> usize {
    let mut input = Reader::from_bytes(text.as_bytes()).unwrap();
    (0..10_000_000).map(|_| input.int::<usize>().unwrap()).sum()
}
