use crate::Direction;

/// What a cell does to the light that enters it.
///
/// Every optic permutes the four directions, so two beams never merge: light leaves the grid or
/// comes back to its start. The fast algorithms rely on that, so this list is closed. To add an
/// optic, such as one that absorbs, splits or sends light back, write a rule: see
/// [`Ways`](crate::Ways).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Optic {
    /// The mirror `\`, which reflects on both faces and sends rightward light down.
    Backslash,
    /// Turns light to its own left.
    TurnLeft,
    /// Turns light to its own right.
    TurnRight,
    /// The mirror `/`, which reflects on both faces and sends rightward light up.
    Slash,
    /// Lets light pass straight through.
    Clear,
}

impl Optic {
    /// The direction in which light leaves after it enters going `heading`, in O(1).
    ///
    /// ```
    /// use grid_core::{Direction, Optic};
    ///
    /// assert_eq!(Optic::Slash.deflect(Direction::Right), Direction::Up);
    /// assert_eq!(Optic::TurnRight.deflect(Direction::Right), Direction::Down);
    /// ```
    #[must_use]
    pub fn deflect(self, heading: Direction) -> Direction {
        use Direction::{Down, Left, Right, Up};
        const LEAVING: [[Direction; 4]; 5] = [
            [Left, Down, Right, Up],
            [Left, Up, Right, Down],
            [Right, Down, Left, Up],
            [Right, Up, Left, Down],
            [Up, Right, Down, Left],
        ];
        LEAVING[self as usize][heading as usize]
    }
}
