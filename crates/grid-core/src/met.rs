//! Which optics a beam meets: [`trace`](crate::trace) with everything but that taken out.

use alloc::{vec, vec::Vec};

use crate::{Beam, Direction, Grid, Optic, Position};

/// The cells in which a beam was deflected, from [`optics_met`].
#[derive(Clone, Debug)]
pub struct OpticsMet {
    width: usize,
    bits: Vec<u64>,
}

impl OpticsMet {
    /// How many there are, each counted once however often it was met. O(cells / 64).
    pub fn count(&self) -> usize {
        let ones = |word: &u64| word.count_ones() as usize;
        self.bits.iter().filter(|&&word| word != 0).map(ones).sum()
    }

    /// Whether the beam was deflected at `position`, in O(1). False outside the grid.
    pub fn contains(&self, Position { row, column }: Position) -> bool {
        let offset = row.saturating_mul(self.width).saturating_add(column);
        let word = self.bits.get(offset / 64).unwrap_or(&0);
        column < self.width && word >> (offset % 64) & 1 == 1
    }
}

/// The optics that `entry` meets until it leaves the grid or is back where it began.
///
/// Takes O(steps + cells / 64) time and one bit for each cell.
///
/// # Panics
///
/// If `entry` is outside the grid.
///
/// ```
/// use grid_core::{optics_met, Beam, Direction, Grid, Optic::*, Position};
///
/// let grid = Grid::new(2, vec![Clear, Backslash, Slash, Clear]).unwrap();
/// let met = optics_met(&grid, Beam::new(Position::new(0, 0), Direction::Right));
/// assert_eq!(met.count(), 1);
/// assert!(met.contains(Position::new(0, 1)));
/// ```
pub fn optics_met<T: Copy + Into<Optic>>(grid: &Grid<T>, entry: Beam) -> OpticsMet {
    let mut bits = vec![0; grid.cells.len().div_ceil(64)];
    let walk = Walk {
        cells: &grid.cells,
        width: grid.width,
        met: &mut bits,
        offset: grid.offset(entry.position),
        column: entry.position.column,
        backward: matches!(entry.heading, Direction::Up | Direction::Left),
    };
    walk.follow(entry.heading);
    let width = grid.width;
    OpticsMet { width, bits }
}

/// Every optic turns light by a right angle, so runs along rows and along columns alternate.
/// Each direction gets a loop of its own, with a constant step. The next cell's address then
/// depends on a branch, which the processor predicts, and not on a load, which it must wait for.
struct Walk<'a, T> {
    cells: &'a [T],
    width: usize,
    met: &'a mut [u64],
    /// The cell that the light is leaving.
    offset: usize,
    column: usize,
    /// Whether it is going up or left.
    backward: bool,
}

impl<T: Copy + Into<Optic>> Walk<'_, T> {
    fn follow(mut self, heading: Direction) -> Option<()> {
        let behind = if self.backward { 1 } else { -1 };
        if heading.is_horizontal() {
            self.shift(0, behind);
        } else {
            self.shift(behind, 0);
            self.along_column()?;
        }
        self.along_row()?;
        let first = (self.offset, self.backward);
        loop {
            self.along_column()?;
            self.along_row()?;
            if (self.offset, self.backward) == first {
                return None;
            }
        }
    }

    #[inline(always)]
    fn along_row(&mut self) -> Option<()> {
        self.backward = match self.backward {
            true => self.run(0, -1)? as u8 & 1 == 0,
            false => self.run(0, 1)? as u8 & 1 != 0,
        };
        Some(())
    }

    #[inline(always)]
    fn along_column(&mut self) -> Option<()> {
        self.backward = match self.backward {
            true => self.run(-1, 0)? as u8 & 2 == 0,
            false => self.run(1, 0)? as u8 & 2 != 0,
        };
        Some(())
    }

    /// Goes straight to the next optic and marks it. `None` if the light leaves the grid first.
    #[inline(always)]
    fn run(&mut self, down: isize, right: isize) -> Option<Optic> {
        loop {
            self.shift(down, right);
            if right != 0 && self.column >= self.width {
                return None;
            }
            let optic = (*self.cells.get(self.offset)?).into();
            if optic != Optic::Clear {
                self.met[self.offset / 64] |= 1 << (self.offset % 64);
                return Some(optic);
            }
        }
    }

    #[inline(always)]
    fn shift(&mut self, down: isize, right: isize) {
        let step = down * self.width as isize + right;
        self.offset = self.offset.wrapping_add_signed(step);
        self.column = self.column.wrapping_add_signed(right);
    }
}
