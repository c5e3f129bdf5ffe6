//! The cycles of a torus, found by walking each one.

use crate::{follow, Beam, Grid, Optic, Position, Visit};

/// A closed path of light on a torus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cycle {
    /// Its first beam, by row, then column, then [`Direction::ALL`](crate::Direction::ALL).
    pub start: Beam,
    /// The number of its steps.
    pub length: usize,
}

impl Cycle {
    /// Its visits on the `grid` that it was found in, from its start on.
    pub fn visits<T: Copy + Into<Optic>>(self, grid: &Grid<T>) -> impl Iterator<Item = Visit> + '_ {
        follow(grid, self.start, |cell: T, beam| cell.into().ways(beam).wrapping()).visits()
    }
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
    grid.positions().flat_map(Position::beams).filter_map(move |start| {
        if headings_seen[start.position] & start.heading.bit() != 0 {
            return None;
        }
        let mut cycle = Cycle { start, length: 0 };
        for visit in cycle.visits(grid) {
            headings_seen[visit.position] |= visit.entering.bit();
            cycle.length += 1;
        }
        Some(cycle)
    })
}
