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
    Backslash = 0,
    /// Turns light to its own left.
    TurnLeft = 1,
    /// Turns light to its own right.
    TurnRight = 2,
    /// The mirror `/`, which reflects on both faces and sends rightward light up.
    Slash = 3,
    /// Lets light pass straight through.
    Clear = 4,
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
    #[inline]
    pub fn deflect(self, heading: Direction) -> Direction {
        match self {
            Self::Clear => heading,
            Self::TurnLeft => heading.turn_left(),
            Self::TurnRight => heading.turn_right(),
            Self::Slash if heading.is_horizontal() => heading.turn_left(),
            Self::Slash => heading.turn_right(),
            Self::Backslash if heading.is_horizontal() => heading.turn_right(),
            Self::Backslash => heading.turn_left(),
        }
    }
}
