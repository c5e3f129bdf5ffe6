//! Counting the optics that light meets, in several grids at a time.
//!
//! One beam is a chain of loads, each waiting for the one before, with turns that the processor
//! cannot predict. So a step looks its turn up in a table, and long paths take their steps in
//! rotation, which lets their waits overlap.

use alloc::vec::Vec;
use core::hint::black_box;

use crate::{Beam, Direction, Grid, Optic};

/// Counts the optics that light meets in each of many grids, one met twice counting once.
///
/// It gives what [`shine`](crate::shine()) gives, about twice as fast where paths are long and
/// irregular. Each grid takes O(height + steps) time, or O(cells) if its path is long, and at
/// most four grids are held at once.
///
/// ```
/// use grid_core::{Beam, Direction, Grid, MirrorCounter, Optic::*, Position};
///
/// let entry = Beam::new(Position::new(0, 0), Direction::Right);
/// let mut counter = MirrorCounter::new();
/// counter.add(Grid::new(2, vec![Clear, Backslash, Slash, Slash]).unwrap(), entry);
/// counter.add(Grid::new(1, vec![Clear]).unwrap(), entry);
/// assert_eq!(counter.finish(), [3, 0]);
/// ```
pub struct MirrorCounter {
    counts: Vec<usize>,
    long_walks: Vec<Walk>,
}

/// How many long paths are walked together.
const LANES: usize = 4;
/// A path is long if it takes more steps than this.
const LONG: usize = 20_000;

impl MirrorCounter {
    /// A counter with no grids.
    #[allow(clippy::new_without_default)]
    pub fn new() -> Self {
        // Once glibc has seen a large block freed, it reuses the pages of smaller ones. That
        // spares the second grid its page faults, an eighth of the time on short paths.
        drop(black_box(Vec::<u8>::with_capacity(8 << 20)));
        Self { counts: Vec::new(), long_walks: Vec::new() }
    }

    /// Shines `entry` into `grid`.
    ///
    /// # Panics
    ///
    /// Unless `entry` comes in through the border, which is why it cannot loop.
    pub fn add(&mut self, grid: Grid<Optic>, entry: Beam) {
        let mut walk = Walk::new(grid, entry, self.counts.len());
        let mut count = 0;
        for _ in 0..LONG {
            let Some(cell) = walk.room.step(&mut walk.light) else {
                self.counts.push(count);
                return;
            };
            count += usize::from(cell & (CLEAR | MET) == 0);
        }
        self.counts.push(0);
        self.long_walks.push(walk);
        if self.long_walks.len() == LANES {
            let lane = walk_until_one_leaves(&mut self.long_walks);
            let walk = self.long_walks.swap_remove(lane);
            self.counts[walk.index] = walk.room.count_met();
        }
    }

    /// The count for each grid, in the order that they were added.
    pub fn finish(mut self) -> Vec<usize> {
        for mut walk in self.long_walks {
            while walk.room.step(&mut walk.light).is_some() {}
            self.counts[walk.index] = walk.room.count_met();
        }
        self.counts
    }
}

fn walk_until_one_leaves(walks: &mut [Walk]) -> usize {
    // Copied out, so that they stay in registers.
    let mut lights: [Light; LANES] = core::array::from_fn(|lane| walks[lane].light);
    let first_out = 'walking: loop {
        for lane in 0..LANES {
            if walks[lane].room.step(&mut lights[lane]).is_none() {
                break 'walking lane;
            }
        }
    };
    for lane in 0..LANES {
        walks[lane].light = lights[lane];
    }
    first_out
}

// A cell is one byte: its optic in the lowest three bits, and flags above them.
const CLEAR: u8 = Optic::Clear as u8;
const MET: u8 = 8;
const LEFT_EDGE: u8 = 16;
const RIGHT_EDGE: u8 = 32;
const CELL_VALUES: usize = 64;

struct Walk {
    /// The place of its count.
    index: usize,
    room: Room,
    light: Light,
}

struct Room {
    cells: Vec<u8>,
    /// What light does, by its heading and then by the cell that it enters.
    moves: [Move; 4 * CELL_VALUES],
}

#[derive(Clone, Copy)]
struct Light {
    offset: usize,
    /// Where the moves for its heading start.
    moves: usize,
}

#[derive(Clone, Copy)]
struct Move {
    step: isize,
    moves: usize,
}

impl Walk {
    fn new(grid: Grid<Optic>, entry: Beam, index: usize) -> Self {
        let is_at_border = match entry.heading {
            Direction::Up => entry.position.row == grid.height - 1,
            Direction::Right => entry.position.column == 0,
            Direction::Down => entry.position.row == 0,
            Direction::Left => entry.position.column == grid.width - 1,
        };
        assert!(is_at_border, "the light must come in through the border");
        let offset = grid.offset(entry.position);
        let light = Light { offset, moves: entry.heading as usize * CELL_VALUES };
        Self { index, room: Room::new(grid), light }
    }
}

impl Room {
    fn new(grid: Grid<Optic>) -> Self {
        let mut cells: Vec<u8> = grid.cells.into_iter().map(|optic| optic as u8).collect();
        for row in cells.chunks_mut(grid.width) {
            row[0] |= LEFT_EDGE;
            row[grid.width - 1] |= RIGHT_EDGE;
        }
        let moves = core::array::from_fn(|index| {
            let heading = Direction::ALL[index / CELL_VALUES];
            let cell = (index % CELL_VALUES) as u8;
            let leaving = Optic::from_bits(cell % MET).deflect(heading);
            let step = match leaving {
                // Far past the last cell, just as light that leaves by the top or the bottom is.
                Direction::Left if cell & LEFT_EDGE != 0 => isize::MAX,
                Direction::Right if cell & RIGHT_EDGE != 0 => isize::MAX,
                Direction::Left => -1,
                Direction::Right => 1,
                Direction::Up => -(grid.width as isize),
                Direction::Down => grid.width as isize,
            };
            Move { step, moves: leaving as usize * CELL_VALUES }
        });
        Self { cells, moves }
    }

    /// Takes the light through one cell and returns that cell as it was, unless it has left.
    #[inline(always)]
    fn step(&mut self, light: &mut Light) -> Option<u8> {
        let cell = *self.cells.get(light.offset)?;
        self.cells[light.offset] = cell | MET;
        let next = self.moves[(light.moves + usize::from(cell)) % self.moves.len()];
        light.offset = light.offset.wrapping_add_signed(next.step);
        light.moves = next.moves;
        Some(cell)
    }

    fn count_met(&self) -> usize {
        self.cells.iter().filter(|&&cell| cell & (CLEAR | MET) == MET).count()
    }
}
