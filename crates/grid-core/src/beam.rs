use crate::{Direction, Grid, Position};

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

impl Position {
    /// The four beams that can enter it, as from a lamp, in the order of [`Direction::ALL`].
    #[inline]
    pub fn beams(self) -> [Beam; 4] {
        Direction::ALL.map(|heading| Beam::new(self, heading))
    }
}

impl<T> Grid<T> {
    /// The cell straight ahead of `beam`, or `None` at the border, in O(1). A rule can ask its grid.
    ///
    /// ```
    /// use grid_core::{follow, Beam, Direction::Up, Position, Reader, Ways};
    ///
    /// // A guard turns right before an obstacle.
    /// let lab = Reader::from_bytes(b"#.. ... ...")?.char_rows()?;
    /// let ways = |_, beam: Beam| match lab.ahead(beam) {
    ///     Some('#') => Ways::one(beam.heading.turn_right()),
    ///     _ => Ways::one(beam.heading),
    /// };
    /// let patrol = follow(&lab, Beam::new(Position::new(2, 0), Up), ways);
    /// assert_eq!((patrol.length(), patrol.turns()), (4, 1));
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    #[inline]
    pub fn ahead(&self, beam: Beam) -> Option<&T> {
        self.get(beam.position.step(beam.heading))
    }

    /// The 2 × (height + width) beams that enter from outside, each in O(1).
    ///
    /// They come anticlockwise: down the left side, along the bottom, up the right side, and back
    /// along the top.
    ///
    /// ```
    /// use grid_core::{Beam, Direction, Grid, Position};
    ///
    /// let entries: Vec<Beam> = Grid::filled(2, 3, '.').entries().collect();
    /// assert_eq!(entries.len(), 10);
    /// assert_eq!(entries[2], Beam::new(Position::new(1, 0), Direction::Up));
    /// ```
    pub fn entries(&self) -> impl Iterator<Item = Beam> {
        let (last_row, last_column) = (self.height - 1, self.width - 1);
        let beam = |row, column, heading| Beam::new(Position::new(row, column), heading);
        let left = (0..self.height).map(move |row| beam(row, 0, Direction::Right));
        let bottom = (0..self.width).map(move |column| beam(last_row, column, Direction::Up));
        let right = (0..self.height).map(move |row| beam(row, last_column, Direction::Left));
        let top = (0..self.width).map(move |column| beam(0, column, Direction::Down));
        left.chain(bottom).chain(right.rev()).chain(top.rev())
    }
}
