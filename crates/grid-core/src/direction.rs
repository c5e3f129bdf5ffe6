/// Where light is going. Rows run downwards and columns rightwards.
///
/// Its methods take O(1).
///
/// ```
/// use grid_core::Direction::*;
///
/// assert_eq!([Up.turn_left(), Up.turn_right(), Up.reverse()], [Left, Right, Down]);
/// assert!(Left.is_horizontal());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards row 0.
    Up,
    /// Away from column 0.
    Right,
    /// Away from row 0.
    Down,
    /// Towards column 0.
    Left,
}

impl Direction {
    /// The four directions, clockwise from [`Up`](Self::Up).
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// A quarter turn anticlockwise.
    #[must_use]
    pub fn turn_left(self) -> Self {
        self.clockwise(3)
    }

    /// A quarter turn clockwise.
    #[must_use]
    pub fn turn_right(self) -> Self {
        self.clockwise(1)
    }

    /// The opposite direction.
    #[must_use]
    pub fn reverse(self) -> Self {
        self.clockwise(2)
    }

    /// Whether it is [`Left`](Self::Left) or [`Right`](Self::Right).
    pub fn is_horizontal(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }

    /// What one step adds to the row and to the column.
    pub(crate) fn offset(self) -> (isize, isize) {
        match self {
            Self::Up => (-1, 0),
            Self::Right => (0, 1),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
        }
    }

    pub(crate) const fn bit(self) -> u8 {
        1 << self as u8
    }

    fn clockwise(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters) % 4]
    }
}
