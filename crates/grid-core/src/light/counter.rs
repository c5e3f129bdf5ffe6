//! A path is a chain of loads, each waiting for the last, with turns that cannot be predicted.
//! So a step looks its turn up in a table, and long paths step in rotation to overlap their waits.

use alloc::vec::Vec;

use crate::Direction::{Down, Left, Right, Up};
use crate::{Direction, Grid, Optic};

/// Counts the optics that light meets in each of many grids.
///
/// It gives what [`shine`](crate::shine()) gives, about twice as fast where paths are long and
/// irregular. Each grid takes O(height + steps) time, or O(cells) if its path is long, and at
/// most four grids are held at once.
///
/// ```
/// use grid_core::{Grid, MirrorCounter, Optic::*};
///
/// let mut counter = MirrorCounter::new();
/// counter.add(Grid::new(2, vec![Clear, Backslash, Slash, Slash]).unwrap(), 0);
/// counter.add(Grid::new(1, vec![Slash, Clear]).unwrap(), 1);
/// assert_eq!(counter.finish(), [3, 0]);
/// ```
pub struct MirrorCounter {
    counts: Vec<usize>,
    long_paths: Vec<(Room, Light)>,
}

const LANES: usize = 4;
const LONG_PATH: usize = 20_000;

impl MirrorCounter {
    /// A counter with no grids.
    #[allow(clippy::new_without_default)]
    pub fn new() -> Self {
        // Having seen a large block freed, glibc reuses the pages of smaller ones.
        drop(core::hint::black_box(Vec::<u8>::with_capacity(8 << 20)));
        Self { counts: Vec::new(), long_paths: Vec::new() }
    }

    /// Shines light into `row` of `grid` from the left. An optic that it meets twice counts once.
    ///
    /// # Panics
    ///
    /// If the grid has no such row.
    pub fn add(&mut self, grid: Grid<Optic>, row: usize) {
        assert!(row < grid.height);
        let mut light = Light { offset: row * grid.width, heading: Right };
        let mut room = Room::new(grid, self.counts.len());
        let cells = core::iter::from_fn(|| room.step(&mut light)).take(LONG_PATH);
        self.counts.push(cells.filter(|cell| cell & (CLEAR | MET) == 0).count());
        if light.offset < room.cells.len() {
            self.long_paths.push((room, light));
        }
        if self.long_paths.len() == LANES {
            let lane = step_until_one_leaves(&mut self.long_paths);
            self.finish_path(lane);
        }
    }

    /// The count for each grid, in the order that they were added.
    pub fn finish(mut self) -> Vec<usize> {
        while !self.long_paths.is_empty() {
            self.finish_path(0);
        }
        self.counts
    }

    fn finish_path(&mut self, lane: usize) {
        let (mut room, mut light) = self.long_paths.swap_remove(lane);
        while room.step(&mut light).is_some() {}
        let met = room.cells.iter().filter(|&cell| cell & (CLEAR | MET) == MET);
        self.counts[room.index] = met.count();
    }
}

fn step_until_one_leaves(paths: &mut [(Room, Light)]) -> usize {
    // Copied out, so that they stay in registers.
    let mut lights: [Light; LANES] = core::array::from_fn(|lane| paths[lane].1);
    loop {
        for lane in 0..LANES {
            if paths[lane].0.step(&mut lights[lane]).is_none() {
                for (path, light) in paths.iter_mut().zip(lights) {
                    path.1 = light;
                }
                return lane;
            }
        }
    }
}

// A cell is a byte: its optic, and three flags above that.
const CLEAR: u8 = Optic::Clear as u8;
const MET: u8 = 8;
const LEFT_EDGE: u8 = 16;
const RIGHT_EDGE: u8 = 32;

/// Where each optic sends light that heads up, right, down or left.
const LEAVING: [[Direction; 4]; 5] = [
    [Left, Down, Right, Up],
    [Left, Up, Right, Down],
    [Right, Down, Left, Up],
    [Right, Up, Left, Down],
    [Up, Right, Down, Left],
];

#[derive(Clone, Copy)]
struct Light {
    offset: usize,
    heading: Direction,
}

struct Room {
    index: usize,
    cells: Vec<u8>,
    /// By cell and heading, the step to the next cell and the new heading.
    moves: [[(isize, Direction); 4]; 64],
}

impl Room {
    fn new(grid: Grid<Optic>, index: usize) -> Self {
        let mut cells: Vec<u8> = grid.cells.into_iter().map(|optic| optic as u8).collect();
        for row in cells.chunks_mut(grid.width) {
            row[0] |= LEFT_EDGE;
            row[grid.width - 1] |= RIGHT_EDGE;
        }
        let step = |cell: u8, heading| match heading {
            Up => -(grid.width as isize),
            Down => grid.width as isize,
            Left if cell & LEFT_EDGE == 0 => -1,
            Right if cell & RIGHT_EDGE == 0 => 1,
            _ => isize::MAX, // Out of the room.
        };
        let moves = core::array::from_fn(|cell| {
            let optic = CLEAR.min(cell as u8 % MET);
            LEAVING[optic as usize].map(|heading| (step(cell as u8, heading), heading))
        });
        Self { index, cells, moves }
    }

    /// Takes the light through one cell, and returns that cell as it was.
    #[inline(always)]
    fn step(&mut self, light: &mut Light) -> Option<u8> {
        let cell = *self.cells.get(light.offset)?;
        self.cells[light.offset] |= MET;
        let (step, heading) = self.moves[cell as usize % 64][light.heading as usize];
        *light = Light { offset: light.offset.wrapping_add_signed(step), heading };
        Some(cell)
    }
}
