//! Which optics a beam meets: [`trace`](crate::trace()) with everything but that taken out.

use crate::{Beam, Direction, Grid, Optic};

/// The lowest of four bits above an optic's own, one for each heading that light met it with.
const MET: u8 = 8;
/// The values of the optics are chosen so that this bit is set if light along a row swaps forward
/// (right or down) and backward there.
const FLIPS_ROW: u8 = 1;
/// The same for light along a column.
const FLIPS_COLUMN: u8 = 2;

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
/// much faster than [`trace`](crate::trace()) with a set, and it needs no memory.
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
    let mut walk = Walk {
        offset: grid.offset(entry.position),
        column: entry.position.column,
        is_backward: matches!(entry.heading, Direction::Up | Direction::Left),
        cells: &mut grid.cells,
        width: grid.width,
        count: 0,
    };
    walk.step(entry.heading.reverse());
    if entry.heading.is_horizontal() || walk.run_along_column() {
        while walk.run_along_row() && walk.run_along_column() {}
    }
    walk.count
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
    is_backward: bool,
    count: usize,
}

impl Walk<'_> {
    #[inline(always)]
    fn run_along_row(&mut self) -> bool {
        if self.is_backward {
            self.run(Direction::Left, FLIPS_ROW)
        } else {
            self.run(Direction::Right, FLIPS_ROW)
        }
    }

    #[inline(always)]
    fn run_along_column(&mut self) -> bool {
        if self.is_backward {
            self.run(Direction::Up, FLIPS_COLUMN)
        } else {
            self.run(Direction::Down, FLIPS_COLUMN)
        }
    }

    /// Goes straight to the next optic, marks it and turns. False if the light leaves the grid
    /// first, or has come this way before.
    #[inline(always)]
    fn run(&mut self, heading: Direction, flips: u8) -> bool {
        let mark = MET << heading as u8;
        loop {
            self.step(heading);
            if heading.is_horizontal() && self.column >= self.width {
                return false;
            }
            let Some(Tracked(cell)) = self.cells.get_mut(self.offset) else {
                return false;
            };
            let is_fresh_turn = *cell & (Optic::Clear as u8 | mark) == 0;
            if is_fresh_turn {
                self.count += usize::from(*cell < MET);
                self.is_backward ^= *cell & flips != 0;
                *cell |= mark;
                return true;
            }
            if *cell != Optic::Clear as u8 {
                return false;
            }
        }
    }

    #[inline(always)]
    fn step(&mut self, heading: Direction) {
        let (down, right) = heading.offset();
        self.offset = self.offset.wrapping_add_signed(down * self.width as isize + right);
        self.column = self.column.wrapping_add_signed(right);
    }
}
