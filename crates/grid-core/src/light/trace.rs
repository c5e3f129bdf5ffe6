//! Light followed one cell at a time: the plain algorithm that the fast ones are tested against.

use crate::{Direction, Grid, Optic, Position};

/// Light that is entering a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Beam {
    /// The cell it enters.
    pub position: Position,
    /// Where it is going, before that cell deflects it.
    pub heading: Direction,
}

impl Beam {
    /// Light entering the cell at `position`, going `heading`.
    pub const fn new(position: Position, heading: Direction) -> Self {
        Self { position, heading }
    }
}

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

/// What becomes of light at the border of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Border {
    /// It is gone.
    Open,
    /// It comes back at the opposite side: the grid is a torus.
    Wrap,
}

/// Follows `entry`, which may be in any cell, until it leaves the grid or is back where it began.
///
/// Each step takes O(1) and there are at most four per cell. If the light leaves, the last step
/// is its exit.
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
    let pass = |Beam { position, heading }| Step {
        position,
        entering: heading,
        leaving: grid[position].into().deflect(heading),
    };
    core::iter::successors(Some(pass(entry)), move |step| {
        let position = neighbour(grid, step.position, step.leaving, border)?;
        let next = Beam::new(position, step.leaving);
        (next != entry).then(|| pass(next))
    })
}

/// The cell after `from` in `direction`, unless an open border is in the way.
pub(crate) fn neighbour<T>(
    grid: &Grid<T>,
    mut from: Position,
    direction: Direction,
    border: Border,
) -> Option<Position> {
    let (coordinate, side) = if direction.is_horizontal() {
        (&mut from.column, grid.width)
    } else {
        (&mut from.row, grid.height)
    };
    let (next, wrapped) = match direction {
        Direction::Right | Direction::Down => (*coordinate + 1, 0),
        Direction::Left | Direction::Up => (coordinate.wrapping_sub(1), side - 1),
    };
    *coordinate = match border {
        _ if next < side => next,
        Border::Wrap => wrapped,
        Border::Open => return None,
    };
    Some(from)
}
