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
/// let mut counter = MirrorCounter::new(&[Clear, Slash, Backslash]);
/// counter.add(Grid::new(2, vec![0, 2, 1, 1]).unwrap(), 0);
/// counter.add(Grid::new(1, vec![1, 0]).unwrap(), 1);
/// assert_eq!(counter.finish(), [3, 0]);
/// ```
pub struct MirrorCounter {
    optics: &'static [Optic],
    counts: Vec<usize>,
    long_paths: Vec<(Room, Light)>,
}

const LANES: usize = 4;
const LONG_PATH: usize = 20_000;

impl MirrorCounter {
    /// A counter for grids whose cells are indices into `optics`, as
    /// [`digit_grid`](crate::Reader::digit_grid) reads them. There must be 1 to 8 optics.
    pub fn new(optics: &'static [Optic]) -> Self {
        // Having seen a large block freed, glibc reuses the pages of smaller ones.
        drop(core::hint::black_box(Vec::<u8>::with_capacity(8 << 20)));
        Self { optics, counts: Vec::new(), long_paths: Vec::new() }
    }

    /// Shines light into `row` of `grid` from the left. An optic that it meets twice counts once.
    /// The count means nothing if a cell is no index into the optics.
    ///
    /// # Panics
    ///
    /// If the grid has no such row.
    pub fn add(&mut self, grid: Grid<u8>, row: usize) {
        assert!(row < grid.height);
        let mut light = Light { offset: row * grid.width, heading: Right };
        let mut room = Room::new(grid, self.optics, self.counts.len());
        let steps = core::iter::from_fn(|| room.step(&mut light)).take(LONG_PATH);
        self.counts.push(steps.filter(|&is_new| is_new).count());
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
        self.counts[room.index] = room.cells.iter().filter(|&cell| cell & MET != 0).count();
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

// A cell is a byte: the index of its optic, and three flags above that.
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
    /// By cell and heading: the step to the next cell, the new heading, and the cell once lit.
    moves: [[(isize, Direction, u8); 4]; 64],
}

impl Room {
    fn new(grid: Grid<u8>, optics: &[Optic], index: usize) -> Self {
        let Grid { width, mut cells, .. } = grid;
        for row in cells.chunks_mut(width) {
            row[0] |= LEFT_EDGE;
            row[width - 1] |= RIGHT_EDGE;
        }
        let step = |cell: u8, heading| match heading {
            Up => -(width as isize),
            Down => width as isize,
            Left if cell & LEFT_EDGE == 0 => -1,
            Right if cell & RIGHT_EDGE == 0 => 1,
            _ => isize::MAX, // Out of the room.
        };
        let moves = core::array::from_fn(|cell| {
            let cell = cell as u8;
            let optic = optics[usize::from(cell % MET) % optics.len()];
            let lit = if optic == Optic::Clear { cell } else { cell | MET };
            LEAVING[optic as usize].map(|heading| (step(cell, heading), heading, lit))
        });
        Self { index, cells, moves }
    }

    /// Takes the light through one cell, and says whether it met a new optic there.
    #[inline(always)]
    fn step(&mut self, light: &mut Light) -> Option<bool> {
        let cell = *self.cells.get(light.offset)?;
        let (step, heading, lit) = self.moves[cell as usize % 64][light.heading as usize];
        self.cells[light.offset] = lit;
        *light = Light { offset: light.offset.wrapping_add_signed(step), heading };
        Some(lit != cell)
    }
}
