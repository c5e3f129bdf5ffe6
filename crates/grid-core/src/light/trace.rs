//! Light among optics, followed one cell at a time.

use crate::{Beam, Border, Direction, Grid, Optic, Position};

/// The passage of light through one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// The cell.
    pub position: Position,
    /// Where the light is going as it enters.
    pub entering: Direction,
    /// Where it is going as it leaves.
    pub leaving: Direction,
}

/// Follows `entry`, which may be in any cell, until it leaves the grid or is back where it began.
///
/// Each step takes O(1) and there are at most four per cell. If the light leaves, the last step
/// is its exit. For cells that are not all optics, use [`follow`](crate::follow()).
///
/// # Panics
///
/// If `entry` is outside the grid.
///
/// ```
/// use grid_core::{trace, Beam, Border, Direction, Grid, Optic, Position};
///
/// let grid = Grid::new(2, vec![Optic::Clear, Optic::Backslash]).unwrap();
/// let entry = Beam::new(Position::new(0, 0), Direction::Right);
///
/// let exit = trace(&grid, entry, Border::Open).last().unwrap();
/// assert_eq!((exit.position, exit.leaving), (Position::new(0, 1), Direction::Down));
/// assert_eq!(trace(&grid, entry, Border::Wrap).count(), 3);
/// ```
pub fn trace<T: Copy + Into<Optic>>(
    grid: &Grid<T>,
    entry: Beam,
    border: Border,
) -> impl Iterator<Item = Step> + '_ {
    let pass = |beam: Beam| Step {
        position: beam.position,
        entering: beam.heading,
        leaving: grid[beam.position].into().deflect(beam.heading),
    };
    core::iter::successors(Some(pass(entry)), move |step| {
        let position = grid.neighbour(step.position, step.leaving, border)?;
        let next = Beam::new(position, step.leaving);
        if next == entry {
            return None;
        }
        Some(pass(next))
    })
}
