use std::array::from_fn;

use crate::{Grid, Optic};

/// Counts the optics that light meets in each of many grids.
///
/// Where paths are long and irregular, it is several times as fast as [`flood`](crate::flood()).
/// Each grid takes O(cells) time, and at most five are held at once.
///
/// ```
/// use grid_core::{Grid, MirrorCounter, Optic::*};
///
/// let mut counter = MirrorCounter::new(&[Clear, Slash, Backslash]);
/// counter.add(Grid::new(2, vec![0, 2, 1, 1]).unwrap(), 0);
/// counter.add(Grid::new(1, vec![1, 0]).unwrap(), 1);
/// assert_eq!(counter.finish(), [3, 0]);
/// ```
pub struct MirrorCounter {
    optics: &'static [Optic],
    counts: Vec<usize>,
    rooms: Vec<Room>,
}

impl MirrorCounter {
    /// A counter for grids whose cells are indices into `optics`, as
    /// [`digit_grid`](crate::Reader::digit_grid) reads them. There may be 8 optics at most.
    pub fn new(optics: &'static [Optic]) -> Self {
        // Having seen a large block freed, glibc reuses the pages of smaller ones.
        drop(std::hint::black_box(Vec::<u8>::with_capacity(8 << 20)));
        Self { optics, counts: Vec::new(), rooms: Vec::new() }
    }

    /// Shines light into `row` of `grid` from the left. An optic that it meets twice counts once.
    ///
    /// # Panics
    ///
    /// If a cell is no index into the optics, or the grid has no such row or 2²⁷ cells or more.
    pub fn add(&mut self, grid: Grid<u8>, row: usize) {
        let Grid { height, width, mut cells } = grid;
        let largest = cells.iter().fold(0, |largest, &cell| cell.max(largest));
        assert!(usize::from(largest) < self.optics.len().min(MET), "a cell is no optic");
        assert!(row < height && cells.len() < 1 << 27);
        for row in cells.chunks_mut(width) {
            row[0] |= LEFT_EDGE;
            row[width - 1] |= RIGHT_EDGE;
        }
        let changes = from_fn(|key| change(self.optics, width as Light, key));
        let light = (row * width) as Light * OFFSET + HEADING;
        let mut room = Room { index: self.counts.len(), cells, changes, light };
        let is_long = (0..10_000).all(|_| room.step());
        self.counts.push(room.count());
        if is_long {
            self.rooms.push(room);
        }
        if let Ok(rooms) = self.rooms[..].as_mut().try_into() {
            let done = step_until_one_ends(rooms);
            let room = self.rooms.swap_remove(done);
            self.counts[room.index] = room.count();
        }
    }

    /// The count for each grid, in the order that they were added.
    pub fn finish(mut self) -> Vec<usize> {
        for mut room in self.rooms {
            while room.step() {}
            self.counts[room.index] = room.count();
        }
        self.counts
    }
}

// A path is a chain of loads, each waiting for the last. Rooms in rotation overlap their waits.
#[inline(never)]
fn step_until_one_ends(rooms: &mut [Room; 5]) -> usize {
    loop {
        if let Some(done) = rooms.iter_mut().position(|room| !room.step()) {
            return done;
        }
    }
}

// Light is one number, so that a step is one addition: its cell's offset, its count of optics
// met and its heading, in these units.
type Light = i64;
const OFFSET: Light = 1 << 35;
const COUNT: Light = 1 << 8;
const HEADING: Light = 1 << 6;

// A cell is six bits: the index of its optic, and these flags.
const MET: usize = 8;
const LEFT_EDGE: u8 = 16;
const RIGHT_EDGE: u8 = 32;

struct Room {
    index: usize,
    cells: Vec<u8>,
    changes: [Light; 256],
    light: Light,
}

impl Room {
    // False once the light has left.
    fn step(&mut self) -> bool {
        let Some(cell) = self.cells.get_mut((self.light >> OFFSET.ilog2()) as usize) else {
            return false;
        };
        self.light += self.changes[usize::from(self.light as u8 | *cell)];
        *cell |= MET as u8;
        true
    }

    fn count(&self) -> usize {
        (self.light.rem_euclid(OFFSET) / COUNT) as usize
    }
}

// Where each optic sends light that heads up (0), right, down or left.
const TURNS: [(Optic, [Light; 4]); 4] = [
    (Optic::Slash, [1, 0, 3, 2]),
    (Optic::Backslash, [3, 2, 1, 0]),
    (Optic::TurnLeft, [3, 0, 1, 2]),
    (Optic::TurnRight, [1, 2, 3, 0]),
];

// What a step adds to light, by its heading and its cell. A table needs no branch on the turn.
fn change(optics: &[Optic], width: Light, key: usize) -> Light {
    let entering = key as Light / HEADING;
    let turn = TURNS.iter().find(|turn| optics.get(key % MET) == Some(&turn.0));
    let leaving = turn.map_or(entering, |turn| turn.1[entering as usize]);
    let step = match leaving {
        0 => -width,
        2 => width,
        1 if key as u8 & RIGHT_EDGE == 0 => 1,
        3 if key as u8 & LEFT_EDGE == 0 => -1,
        _ => 1 << 27,
    };
    let is_new = leaving != entering && key & MET == 0;
    step * OFFSET + Light::from(is_new) * COUNT + (leaving - entering) * HEADING
}
