use alloc::vec::Vec;
use core::ops::{Index, IndexMut};

/// The address of a cell, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Position {
    /// Rows above the cell.
    pub row: usize,
    /// Columns to the left of the cell.
    pub column: usize,
}

impl Position {
    /// The cell in `row` and `column`.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }
}

/// A rectangle of at least one cell, stored row by row.
///
/// Indexing takes O(1), and panics outside the grid.
///
/// ```
/// use grid_core::{Grid, Position};
///
/// let grid = Grid::new(3, "abcdef".chars().collect()).unwrap();
/// assert_eq!((grid.height(), grid.width()), (2, 3));
/// assert_eq!(grid[Position::new(1, 0)], 'd');
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    pub(crate) height: usize,
    pub(crate) width: usize,
    pub(crate) cells: Vec<T>,
}

impl<T> Grid<T> {
    /// Cuts `cells` into rows of `width`, in O(1). `None` unless that gives one or more whole rows.
    pub fn new(width: usize, cells: Vec<T>) -> Option<Self> {
        let height = cells.len().checked_div(width)?;
        (height > 0 && height * width == cells.len()).then_some(Self { height, width, cells })
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The rows from top to bottom, each in O(1).
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks_exact(self.width)
    }

    /// A grid of the same shape with `convert` applied to every cell, in O(cells).
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid {
            height: self.height,
            width: self.width,
            cells: self.cells.iter().map(convert).collect(),
        }
    }

    /// Where a cell is in `cells`. Panics outside the grid.
    pub(crate) fn offset(&self, Position { row, column }: Position) -> usize {
        assert!(row < self.height && column < self.width, "position outside the grid");
        row * self.width + column
    }

    pub(crate) fn position(&self, offset: usize) -> Position {
        Position::new(offset / self.width, offset % self.width)
    }
}

impl<T> Index<Position> for Grid<T> {
    type Output = T;

    fn index(&self, position: Position) -> &T {
        &self.cells[self.offset(position)]
    }
}

impl<T> IndexMut<Position> for Grid<T> {
    fn index_mut(&mut self, position: Position) -> &mut T {
        let offset = self.offset(position);
        &mut self.cells[offset]
    }
}
