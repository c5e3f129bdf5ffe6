use std::fmt::{Display, Write as _};
use std::iter::from_fn;
use std::ops::{Index, IndexMut};

use crate::Direction;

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

    /// The position so many rows `down` and columns to the `right`, in O(1).
    ///
    /// Above row 0 or left of column 0 comes a huge number, so [`Grid::get`] finds no cell there.
    #[must_use]
    pub const fn shifted(self, down: isize, right: isize) -> Self {
        Self::new(self.row.wrapping_add_signed(down), self.column.wrapping_add_signed(right))
    }

    pub(crate) fn step(self, direction: Direction) -> Self {
        let (down, right) = direction.offset();
        self.shifted(down, right)
    }
}

/// What becomes of light at the border of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Border {
    /// It is gone.
    Open,
    /// It comes back at the opposite side: the grid is a torus.
    Wrap,
    /// It goes back into the cell that it was leaving.
    Reflect,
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
        if height == 0 || height * width != cells.len() {
            return None;
        }
        Some(Self { height, width, cells })
    }

    /// Makes each cell from its position, row by row, in O(cells).
    ///
    /// # Panics
    ///
    /// If a side is 0.
    ///
    /// ```
    /// use grid_core::Grid;
    ///
    /// let grid = Grid::from_fn(2, 3, |position| position.row + position.column);
    /// assert_eq!(grid.to_text(""), "012\n123\n");
    /// ```
    pub fn from_fn(height: usize, width: usize, mut cell: impl FnMut(Position) -> T) -> Self {
        assert!(height > 0 && width > 0, "a grid needs at least one cell");
        let mut cells = Vec::with_capacity(height * width);
        for row in 0..height {
            cells.extend((0..width).map(|column| cell(Position::new(row, column))));
        }
        Self { height, width, cells }
    }

    /// A grid whose every cell is `cell`, in O(cells).
    ///
    /// # Panics
    ///
    /// If a side is 0.
    ///
    /// ```
    /// assert_eq!(grid_core::Grid::filled(2, 3, '.').to_text(""), "...\n...\n");
    /// ```
    pub fn filled(height: usize, width: usize, cell: T) -> Self
    where
        T: Clone,
    {
        Self::from_fn(height, width, |_| cell.clone())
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

    /// Whether the grid has a cell at `position`, in O(1).
    ///
    /// ```
    /// use grid_core::{Grid, Position};
    ///
    /// let grid = Grid::filled(2, 3, '.');
    /// assert!(grid.contains(Position::new(1, 2)) && !grid.contains(Position::new(2, 1)));
    /// ```
    pub fn contains(&self, position: Position) -> bool {
        position.row < self.height && position.column < self.width
    }

    /// The cell at `position`, or `None` if that is outside, in O(1).
    ///
    /// ```
    /// use grid_core::{Grid, Position};
    ///
    /// let grid = Grid::new(2, vec!['a', 'b', 'c', 'd']).unwrap();
    /// let corner = Position::new(0, 0);
    /// assert_eq!(grid.get(corner.shifted(1, 1)), Some(&'d'));
    /// assert_eq!(grid.get(corner.shifted(-1, 1)), None);
    /// ```
    #[inline]
    pub fn get(&self, position: Position) -> Option<&T> {
        self.contains(position).then(|| &self[position])
    }

    /// Every position, row by row, each in O(1). The grid may be changed meanwhile.
    ///
    /// ```
    /// use grid_core::Grid;
    ///
    /// let mut grid = Grid::filled(2, 2, 0);
    /// for (number, position) in grid.positions().enumerate() {
    ///     grid[position] = number;
    /// }
    /// assert_eq!(grid.to_text(""), "01\n23\n");
    /// ```
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let width = self.width;
        (0..self.height)
            .flat_map(move |row| (0..width).map(move |column| Position::new(row, column)))
    }

    /// The position of every cell that equals `wanted`, row by row, in O(cells) for all.
    ///
    /// ```
    /// use grid_core::{Grid, Position};
    ///
    /// let grid = Grid::new(2, vec!['.', '.', 'S', '.']).unwrap();
    /// assert_eq!(grid.positions_of('S').next(), Some(Position::new(1, 0)));
    /// ```
    pub fn positions_of(&self, wanted: T) -> impl Iterator<Item = Position> + '_
    where
        T: PartialEq,
    {
        // A branch on each cell would often be mispredicted, so a block's matches make a mask.
        let mut blocks = self.cells.chunks(64).enumerate();
        let (mut first, mut matches) = (0, 0u64);
        from_fn(move || {
            while matches == 0 {
                let (block, cells) = blocks.next()?;
                first = 64 * block;
                for cell in cells.iter().rev() {
                    matches = 2 * matches + u64::from(*cell == wanted);
                }
            }
            let index = matches.trailing_zeros() as usize;
            matches ^= 1 << index;
            Some(self.position(first + index))
        })
    }

    /// The cell next to `from`, which must be in the grid, in O(1). `None` past an open border.
    ///
    /// ```
    /// use grid_core::{Border, Direction::*, Grid, Position};
    ///
    /// let grid = Grid::filled(2, 3, '.');
    /// let corner = Position::new(0, 0);
    /// assert_eq!(grid.neighbour(corner, Down, Border::Open), Some(Position::new(1, 0)));
    /// assert_eq!(grid.neighbour(corner, Left, Border::Open), None);
    /// assert_eq!(grid.neighbour(corner, Left, Border::Wrap), Some(Position::new(0, 2)));
    /// ```
    #[inline]
    pub fn neighbour(
        &self,
        from: Position,
        direction: Direction,
        border: Border,
    ) -> Option<Position> {
        let next = from.step(direction);
        match border {
            _ if self.contains(next) => Some(next),
            Border::Open => None,
            Border::Wrap => Some(self.wrap(next)),
            Border::Reflect => Some(from),
        }
    }

    /// The positions in the grid that share a side with `from`, clockwise from above, each in O(1).
    ///
    /// The grid may be changed meanwhile. For diagonals, see [`Position::shifted`].
    ///
    /// ```
    /// use grid_core::{Grid, Position};
    ///
    /// let mut grid = Grid::filled(2, 3, '.');
    /// for next in grid.neighbours(Position::new(0, 1)) {
    ///     grid[next] = '#';
    /// }
    /// assert_eq!(grid.to_text(""), "#.#\n.#.\n");
    /// ```
    pub fn neighbours(&self, from: Position) -> impl Iterator<Item = Position> {
        Direction::ALL.map(|way| self.neighbour(from, way, Border::Open)).into_iter().flatten()
    }

    /// The grid as a judge prints it: a line for each row, with `separator` between its cells.
    ///
    /// Takes time linear in that text. [`map`](Self::map) first if the cells do not display.
    ///
    /// ```
    /// use grid_core::Grid;
    ///
    /// let grid = Grid::new(2, vec![1, 20, 3, 4]).unwrap();
    /// assert_eq!(grid.to_text(" "), "1 20\n3 4\n");
    /// ```
    pub fn to_text(&self, separator: &str) -> String
    where
        T: Display,
    {
        let mut text = String::new();
        for row in self.rows() {
            for (column, cell) in row.iter().enumerate() {
                if column > 0 {
                    text += separator;
                }
                // Writing to a string fails only if the cell's own `Display` does.
                let _ = write!(text, "{cell}");
            }
            text.push('\n');
        }
        text
    }

    /// The cell of the opposite border, for a position one step outside.
    pub(crate) fn wrap(&self, outside: Position) -> Position {
        let wrap = |index: usize, size| index.wrapping_add(size) % size;
        Position::new(wrap(outside.row, self.height), wrap(outside.column, self.width))
    }

    #[inline]
    pub(crate) fn offset(&self, position: Position) -> usize {
        assert!(self.contains(position), "outside the grid");
        position.row * self.width + position.column
    }

    pub(crate) fn position(&self, offset: usize) -> Position {
        Position::new(offset / self.width, offset % self.width)
    }
}

impl<T> Index<Position> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, position: Position) -> &T {
        &self.cells[self.offset(position)]
    }
}

impl<T> IndexMut<Position> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, position: Position) -> &mut T {
        let offset = self.offset(position);
        &mut self.cells[offset]
    }
}
