//! A path is a chain of loads, each waiting for the last, with turns that cannot be predicted.
//! So a step looks its turn up in a table, and long paths step in rotation to overlap their waits.

use alloc::vec::Vec;

use crate::Direction::{Down, Left, Right, Up};
use crate::{Direction, Grid, Optic};

/// Counts the optics that light meets in each of many grids.
///
/// It gives what [`shine`](crate::shine()) gives, about twice as fast where paths are long and
/// irregular. Each grid takes O(height + steps) time, and at most five are held at once.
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
    paths: Vec<(Room, Light)>,
}

const LANES: usize = 5;
const LONG_PATH: usize = 10_000;

impl MirrorCounter {
    /// A counter for grids whose cells are indices into `optics`, as
    /// [`digit_grid`](crate::Reader::digit_grid) reads them. There may be 8 optics at most.
    pub fn new(optics: &'static [Optic]) -> Self {
        // Having seen a large block freed, glibc reuses the pages of smaller ones.
        drop(core::hint::black_box(Vec::<u8>::with_capacity(8 << 20)));
        Self { optics, counts: Vec::new(), paths: Vec::new() }
    }

    /// Shines light into `row` of `grid` from the left. An optic that it meets twice counts once.
    /// The count means nothing if a cell is no index into the optics.
    ///
    /// # Panics
    ///
    /// If the grid has no such row, or 2²⁷ cells or more, which is more than a reader accepts.
    pub fn add(&mut self, grid: Grid<u8>, row: usize) {
        assert!(row < grid.height && grid.cells.len() < OUTSIDE as usize);
        let mut light = (((row * grid.width) as Light) << OFFSET) + ((Right as Light) << HEADING);
        let mut room = Room::new(grid, self.optics, self.counts.len());
        let is_long = (0..LONG_PATH).all(|_| room.step(&mut light));
        self.counts.push(0);
        self.paths.push((room, light));
        if !is_long {
            self.finish_path(self.paths.len() - 1);
        } else if self.paths.len() == LANES {
            let lane = step_until_one_leaves(&mut self.paths);
            self.finish_path(lane);
        }
    }

    /// The count for each grid, in the order that they were added.
    pub fn finish(mut self) -> Vec<usize> {
        while !self.paths.is_empty() {
            self.finish_path(0);
        }
        self.counts
    }

    fn finish_path(&mut self, lane: usize) {
        let (mut room, mut light) = self.paths.swap_remove(lane);
        while room.step(&mut light) {}
        self.counts[room.index] = (light.rem_euclid(1 << OFFSET) >> COUNT) as usize;
    }
}

fn step_until_one_leaves(paths: &mut [(Room, Light)]) -> usize {
    // Copied out, so that they stay in registers.
    let mut lights: [Light; LANES] = core::array::from_fn(|lane| paths[lane].1);
    loop {
        for lane in 0..LANES {
            if !paths[lane].0.step(&mut lights[lane]) {
                for (path, light) in paths.iter_mut().zip(lights) {
                    path.1 = light;
                }
                return lane;
            }
        }
    }
}

// Light is one number, so that a step is one addition. At these bits start its heading,
// its count of optics met, and the offset of its cell.
type Light = i64;
const HEADING: u32 = 6;
const COUNT: u32 = 8;
const OFFSET: u32 = 35;
const OUTSIDE: Light = 1 << 27;

// A cell is six bits: the index of its optic, and three flags above that.
const MET: u8 = 8;
const LEFT_EDGE: u8 = 16;
const RIGHT_EDGE: u8 = 32;

// Where each optic sends light that heads up, right, down or left.
const LEAVING: [[Direction; 4]; 5] = [
    [Left, Down, Right, Up],
    [Left, Up, Right, Down],
    [Right, Down, Left, Up],
    [Right, Up, Left, Down],
    [Up, Right, Down, Left],
];

struct Room {
    index: usize,
    cells: Vec<u8>,
    /// What a step adds to the light, by its heading and the cell.
    changes: [Light; 256],
}

impl Room {
    fn new(grid: Grid<u8>, optics: &[Optic], index: usize) -> Self {
        let Grid { width, mut cells, .. } = grid;
        for row in cells.chunks_mut(width) {
            row[0] |= LEFT_EDGE;
            row[width - 1] |= RIGHT_EDGE;
        }
        let changes = core::array::from_fn(|key| {
            let cell = key as u8;
            let entering = key >> HEADING;
            let optic = optics.get(usize::from(cell % MET)).unwrap_or(&Optic::Clear);
            let leaving = LEAVING[*optic as usize][entering];
            let step = match leaving {
                Up => -(width as Light),
                Down => width as Light,
                Left if cell & LEFT_EDGE == 0 => -1,
                Right if cell & RIGHT_EDGE == 0 => 1,
                _ => OUTSIDE,
            };
            let is_new = *optic != Optic::Clear && cell & MET == 0;
            let turn = leaving as Light - entering as Light;
            (step << OFFSET) + (Light::from(is_new) << COUNT) + (turn << HEADING)
        });
        Self { index, cells, changes }
    }

    /// Takes the light through one cell, unless it has left.
    #[inline(always)]
    fn step(&mut self, light: &mut Light) -> bool {
        let Some(cell) = self.cells.get_mut((*light >> OFFSET) as usize) else { return false };
        *light += self.changes[usize::from(*light as u8 | *cell)];
        *cell |= MET;
        true
    }
}
