//! The cycles of a torus, found by walking each one.

use crate::{trace, Beam, Border, Direction, Grid, Optic};

/// A closed path of light on a torus. [`trace`] it from `start` to get its steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cycle {
    /// Its first beam, by row, then column, then [`Direction::ALL`].
    pub start: Beam,
    /// The number of its steps.
    pub length: usize,
}

/// Every cycle of the grid taken as a torus, in the order of their starts.
///
/// Each of the four beams that can enter a cell lies on exactly one. The whole iteration takes
/// O(cells) time and a byte for each cell. For the lengths alone,
/// [`cycle_lengths`](crate::cycle_lengths) is several times faster.
///
/// ```
/// use grid_core::{cycles, Grid, Optic};
///
/// let grid = Grid::new(1, vec![Optic::TurnRight; 2]).unwrap();
/// let lengths: Vec<usize> = cycles(&grid).map(|cycle| cycle.length).collect();
/// assert_eq!(lengths, [4, 4]);
/// ```
pub fn cycles<T: Copy + Into<Optic>>(grid: &Grid<T>) -> impl Iterator<Item = Cycle> + '_ {
    let mut headings_seen = grid.map(|_| 0u8);
    let beams_into = |position| Direction::ALL.map(|heading| Beam::new(position, heading));
    grid.positions().flat_map(beams_into).filter_map(move |start| {
        if headings_seen[start.position] & start.heading.bit() != 0 {
            return None;
        }
        let mut length = 0;
        for step in trace(grid, start, Border::Wrap) {
            headings_seen[step.position] |= step.entering.bit();
            length += 1;
        }
        Some(Cycle { start, length })
    })
}
