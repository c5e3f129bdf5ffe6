/// A way light can travel. Rows run downwards and columns rightwards.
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

    pub(crate) fn is_horizontal(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }

    fn clockwise(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters) % 4]
    }
}
