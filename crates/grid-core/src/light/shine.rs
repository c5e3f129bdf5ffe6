//! Which optics a beam meets: [`trace`] with everything but that taken out.

use alloc::vec::Vec;
use core::convert::Infallible;

use crate::{trace, Beam, Border, Direction, Grid, Optic, Position};

/// The lowest of four bits above an optic's own, one for each heading that light met it with.
const MET: u8 = 8;
/// The width of a strip: an odd number of cache lines, so that its rows use the whole cache.
const STRIP: usize = 7 * 64;

/// An optic that remembers whether [`shine`] has met it, in one byte. Its methods take O(1).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tracked(u8);

impl Tracked {
    /// An optic that no light has met.
    pub const fn new(optic: Optic) -> Self {
        Self(optic as u8)
    }

    /// Whether it has deflected light. A clear cell never has.
    pub fn is_met(self) -> bool {
        self.0 >= MET
    }

    #[cfg(feature = "cli")]
    pub(crate) fn times_met(self) -> u32 {
        (self.0 / MET).count_ones()
    }
}

impl From<Tracked> for Optic {
    fn from(tracked: Tracked) -> Self {
        match tracked.0 % MET {
            0 => Self::Backslash,
            1 => Self::TurnLeft,
            2 => Self::TurnRight,
            3 => Self::Slash,
            _ => Self::Clear,
        }
    }
}

/// Marks the optics that `entry` meets until it leaves the grid or is back where it began, and
/// counts those that had no mark yet.
///
/// It stops early where it joins the path of an earlier call. So to change a cell after a call,
/// start again from a grid without marks.
///
/// Takes O(steps) time, at most four for each cell. Marks kept in the cells themselves make it
/// much faster than [`trace`] with a set. It needs no memory, except to copy a grid of over four
/// million cells for a long path.
///
/// # Panics
///
/// If `entry` is outside the grid.
///
/// ```
/// use grid_core::{shine, Beam, Direction, Grid, Optic::*, Position, Tracked};
///
/// let cells = [Clear, Backslash, Slash, Clear].map(Tracked::new);
/// let mut grid = Grid::new(2, cells.to_vec()).unwrap();
/// assert_eq!(shine(&mut grid, Beam::new(Position::new(0, 0), Direction::Right)), 1);
/// assert!(grid[Position::new(0, 1)].is_met());
/// ```
pub fn shine(grid: &mut Grid<Tracked>, entry: Beam) -> usize {
    let cells = grid.cells.len();
    let is_large = grid.height.min(grid.width) > 2 * STRIP && cells > 1 << 22;
    if is_large && trace(grid, entry, Border::Open).nth(cells / 128).is_some() {
        shine_in_strips(grid, entry)
    } else {
        walk(grid, entry).0
    }
}

/// In a wide grid, each step along a column is on a new page of memory, and a tall one has more
/// pages than the processor keeps track of. Copied into narrow strips, a column takes few.
fn shine_in_strips(grid: &mut Grid<Tracked>, entry: Beam) -> usize {
    let strip = |left: usize| {
        let (height, width) = (grid.height, STRIP.min(grid.width - left));
        let cells = Vec::from_iter(grid.rows().map(|row| &row[left..][..width])).concat();
        Grid { height, width, cells }
    };
    let mut strips = Vec::from_iter((0..grid.width).step_by(STRIP).map(strip));
    let (mut count, mut next) = (0, Some(entry));
    while let Some(mut beam) = next.filter(|beam| beam.position.column < grid.width) {
        let index = beam.position.column / STRIP;
        beam.position.column %= STRIP;
        let (met, exit) = walk(&mut strips[index], beam);
        count += met;
        next = exit.map(|mut exit| {
            exit.position.column = exit.position.column.wrapping_add(index * STRIP);
            exit
        });
    }
    for (row, cells) in grid.cells.chunks_mut(grid.width).enumerate() {
        for (part, strip) in cells.chunks_mut(STRIP).zip(&strips) {
            part.copy_from_slice(&strip.cells[row * strip.width..][..strip.width]);
        }
    }
    count
}

/// The number of new marks, and the light just outside the grid if it left by a side.
// Kept apart from its caller, so that the loops have all the registers.
#[inline(never)]
fn walk(grid: &mut Grid<Tracked>, entry: Beam) -> (usize, Option<Beam>) {
    let mut walk = Walk {
        offset: grid.offset(entry.position),
        column: entry.position.column,
        backward: matches!(entry.heading, Direction::Up | Direction::Left),
        cells: &mut grid.cells,
        width: grid.width,
        count: 0,
    };
    walk.follow(entry.heading);
    let (column, width) = (walk.column, walk.width);
    let heading = [Direction::Left, Direction::Right][usize::from(column == width)];
    let position = Position::new(walk.offset.wrapping_sub(column) / width, column);
    (walk.count, (column >= width).then_some(Beam::new(position, heading)))
}

/// Every optic turns light by a right angle, so runs along rows and along columns alternate.
/// Each direction gets a loop of its own, with a constant step. The next cell's address then
/// depends on a branch, which the processor predicts, and not on a load, which it must wait for.
struct Walk<'a> {
    cells: &'a mut [Tracked],
    width: usize,
    /// The cell that the light is leaving.
    offset: usize,
    column: usize,
    /// Whether it is going up or left.
    backward: bool,
    count: usize,
}

impl Walk<'_> {
    /// Ends with `None`, as each of the steps does when there is nothing more to mark.
    #[inline(always)]
    fn follow(&mut self, heading: Direction) -> Option<Infallible> {
        self.step(heading.reverse());
        if !heading.is_horizontal() {
            self.along_column()?;
        }
        loop {
            self.along_row()?;
            self.along_column()?;
        }
    }

    #[inline(always)]
    fn along_row(&mut self) -> Option<()> {
        self.backward = match self.backward {
            true => self.run(Direction::Left)? & 1 == 0,
            false => self.run(Direction::Right)? & 1 != 0,
        };
        Some(())
    }

    #[inline(always)]
    fn along_column(&mut self) -> Option<()> {
        self.backward = match self.backward {
            true => self.run(Direction::Up)? & 2 == 0,
            false => self.run(Direction::Down)? & 2 != 0,
        };
        Some(())
    }

    /// Goes straight to the next optic, marks it and returns its byte. `None` if the light leaves
    /// the grid first, or has come this way before.
    #[inline(always)]
    fn run(&mut self, heading: Direction) -> Option<u8> {
        let mark = MET << heading as u8;
        loop {
            self.step(heading);
            if heading.is_horizontal() && self.column >= self.width {
                return None;
            }
            let cell = self.cells.get_mut(self.offset)?;
            let byte = cell.0;
            if byte & (Optic::Clear as u8 | mark) == 0 {
                self.count += usize::from(byte < MET);
                cell.0 = byte | mark;
                return Some(byte);
            } else if byte != Optic::Clear as u8 {
                return None;
            }
        }
    }

    #[inline(always)]
    fn step(&mut self, heading: Direction) {
        let (offset, column) = match heading {
            Direction::Up => (-(self.width as isize), 0),
            Direction::Right => (1, 1),
            Direction::Down => (self.width as isize, 0),
            Direction::Left => (-1, -1),
        };
        self.offset = self.offset.wrapping_add_signed(offset);
        self.column = self.column.wrapping_add_signed(column);
    }
}
