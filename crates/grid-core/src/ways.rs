//! The ways in which light leaves a cell.

use crate::{Beam, Border, Direction, Grid, Optic, Position};

/// The ways in which light leaves a cell: none, one or several directions, each with a cost.
///
/// A *rule* is a function from a cell, and the [`Beam`] that enters it, to its `Ways`. It is all
/// that [`follow`](crate::follow()), [`flood`](crate::flood()) and
/// [`cheapest_path`](crate::cheapest_path) know of your cells, so **a new optic is one more arm
/// in your rule**. [`Optic::ways`] is the rule of a grid of mirrors and turns.
///
/// Every method takes O(1).
///
/// ```
/// use grid_core::{Beam, Direction::*, Optic, Position, Ways};
///
/// fn ways(cell: char, beam: Beam) -> Ways {
///     let straight = Ways::one(beam.heading);
///     match cell {
///         '/' => Optic::Slash.ways(beam),
///         // A wall absorbs, a reflector sends light back, and a splitter sends it both ways.
///         '#' => Ways::NONE,
///         'O' => Ways::one(beam.heading.reverse()),
///         '|' if beam.heading.is_horizontal() => Ways::of([Up, Down]),
///         // A place where any turn can be bought for 5.
///         '?' => straight.or(Ways::ALL.costing(5)),
///         // A wormhole to the top left.
///         '@' => straight.leaving_from(Position::new(0, 0)),
///         _ => straight,
///     }
/// }
///
/// let beam = Beam::new(Position::new(2, 2), Right);
/// assert!(ways('|', beam).directions().eq([Up, Down]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ways {
    /// A bit for each direction that is a way.
    directions: u8,
    /// By direction, and 0 for one that is no way.
    costs: [u32; 4],
    /// The cell that the light comes out of, if it is not the one that it entered.
    pub(crate) origin: Option<Position>,
    border: Border,
}

impl Ways {
    /// No way out: the cell absorbs the light.
    pub const NONE: Self =
        Self { directions: 0, costs: [0; 4], origin: None, border: Border::Open };

    /// All four directions, at no cost.
    pub const ALL: Self = Self { directions: 0b1111, ..Self::NONE };

    /// One direction, at no cost.
    #[inline]
    pub const fn one(direction: Direction) -> Self {
        Self { directions: direction.bit(), ..Self::NONE }
    }

    /// Each of `directions`, at no cost.
    #[inline]
    pub fn of(directions: impl IntoIterator<Item = Direction>) -> Self {
        let mut ways = Self::NONE;
        for direction in directions {
            ways.directions |= direction.bit();
        }
        ways
    }

    /// The same ways, each at `cost`. Only the searches for what is cheapest mind costs.
    ///
    /// ```
    /// use grid_core::{Direction::*, Ways};
    ///
    /// assert_eq!(Ways::of([Left, Right]).costing(3).cost(), 3);
    /// ```
    #[must_use]
    #[inline]
    pub fn costing(mut self, cost: u32) -> Self {
        for direction in Direction::ALL {
            self.costs[direction as usize] = if self.contains(direction) { cost } else { 0 };
        }
        self
    }

    /// The ways of both. A direction that both have gets the lower of its costs.
    ///
    /// # Panics
    ///
    /// Unless both come out of the same cell and wrap alike. Call
    /// [`leaving_from`](Self::leaving_from) and [`wrapping`](Self::wrapping) last.
    ///
    /// ```
    /// use grid_core::{Direction::*, Ways};
    ///
    /// let ways = Ways::one(Up).or(Ways::of([Up, Left]).costing(1));
    /// assert_eq!(ways, Ways::one(Up).or(Ways::one(Left).costing(1)));
    /// ```
    #[must_use]
    #[inline]
    pub fn or(mut self, other: Self) -> Self {
        assert!(
            self.origin == other.origin && self.border == other.border,
            "call `leaving_from` and `wrapping` after `or`"
        );
        for direction in Direction::ALL {
            let (own, others) = (self.cost_of(direction), other.cost_of(direction));
            let is_shared = self.contains(direction) && other.contains(direction);
            // The side that lacks a direction has 0 for it.
            self.costs[direction as usize] = if is_shared { own.min(others) } else { own + others };
        }
        self.directions |= other.directions;
        self
    }

    /// The same ways out of another cell, as through a wormhole.
    ///
    /// The light goes on to the neighbours of `origin`, which it does not enter itself. Using
    /// these ways panics if `origin` is outside the grid.
    ///
    /// ```
    /// use grid_core::{follow, Beam, Direction::Right, Grid, Position, Ways};
    ///
    /// let grid = Grid::new(5, "A..A.".chars().collect()).unwrap();
    /// let ways = |cell, beam: Beam| match cell {
    ///     'A' => Ways::one(beam.heading).leaving_from(Position::new(0, 3 - beam.position.column)),
    ///     _ => Ways::one(beam.heading),
    /// };
    /// let trail = follow(&grid, Beam::new(Position::new(0, 0), Right), ways);
    /// assert!(trail.visits().map(|visit| visit.position.column).eq([0, 4]));
    /// ```
    #[must_use]
    #[inline]
    pub const fn leaving_from(self, origin: Position) -> Self {
        Self { origin: Some(origin), ..self }
    }

    /// The same ways, but light that crosses the border comes back at the opposite side.
    ///
    /// ```
    /// use grid_core::{follow, Beam, Direction::Right, End, Grid, Optic, Position};
    ///
    /// let torus = Grid::from_fn(2, 3, |_| Optic::Clear);
    /// let start = Beam::new(Position::new(0, 0), Right);
    /// let trail = follow(&torus, start, |optic, beam| optic.ways(beam).wrapping());
    /// assert_eq!(trail.end(), End::Loops { period: 3 });
    /// ```
    #[must_use]
    #[inline]
    pub const fn wrapping(self) -> Self {
        Self { border: Border::Wrap, ..self }
    }

    /// Whether `direction` is one of the ways.
    #[inline]
    pub const fn contains(self, direction: Direction) -> bool {
        self.directions & direction.bit() != 0
    }

    /// The direction of each way, in the order of [`Direction::ALL`].
    #[inline]
    pub fn directions(self) -> impl Iterator<Item = Direction> {
        let mut rest = self.directions;
        core::iter::from_fn(move || {
            let direction = *Direction::ALL.get(rest.trailing_zeros() as usize)?;
            rest ^= direction.bit();
            Some(direction)
        })
    }

    /// The cost of the cheapest way, or 0 if there is none.
    pub fn cost(self) -> u32 {
        self.directions().map(|direction| self.cost_of(direction)).min().unwrap_or(0)
    }

    #[inline]
    pub(crate) fn cost_of(self, direction: Direction) -> u32 {
        self.costs[direction as usize]
    }

    /// The way in `direction`, without the others.
    #[inline]
    pub(crate) fn only(self, direction: Direction) -> Self {
        Self { directions: direction.bit(), ..self }.costing(self.cost_of(direction))
    }

    /// What the light becomes that leaves `entered` going `heading`, unless it leaves the grid.
    #[inline]
    pub(crate) fn next_beam<T>(
        self,
        grid: &Grid<T>,
        entered: Position,
        heading: Direction,
    ) -> Option<Beam> {
        if let Some(origin) = self.origin {
            assert!(grid.contains(origin), "light comes out of a cell outside the grid");
        }
        let position = grid.neighbour(self.origin.unwrap_or(entered), heading, self.border)?;
        Some(Beam::new(position, heading))
    }
}

impl Optic {
    /// The one way in which `beam` leaves this optic, in O(1). It is a [rule](Ways) as it stands.
    ///
    /// ```
    /// use grid_core::{flood, Grid, Optic};
    ///
    /// let grid = Grid::new(2, vec![Optic::Clear, Optic::Slash]).unwrap();
    /// assert_eq!(flood(&grid, grid.entries(), Optic::ways).count(), 2);
    /// ```
    #[inline]
    pub fn ways(self, beam: Beam) -> Ways {
        Ways::one(self.deflect(beam.heading))
    }
}

/// Light in one cell: how it came in, and its ways out.
///
/// Every result of a [rule](Ways) can list its visits, and a picture draws any list of them.
///
/// ```
/// use grid_core::{follow, Beam, Direction::Right, Grid, Optic::{self, *}, Position};
///
/// let grid = Grid::new(2, vec![Clear, Backslash, Clear, Slash]).unwrap();
/// let trail = follow(&grid, Beam::new(Position::new(0, 0), Right), Optic::ways);
/// assert_eq!(trail.visits().filter(|visit| visit.turns()).count(), 2);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visit {
    /// The cell.
    pub position: Position,
    /// Where the light is going as it enters.
    pub entering: Direction,
    /// The ways that it takes from here: none if it stops, and several if it splits.
    pub leaving: Ways,
    /// Whether the light starts with this visit.
    pub is_start: bool,
}

impl Visit {
    #[inline]
    pub(crate) fn new(beam: Beam, leaving: Ways) -> Self {
        Self { position: beam.position, entering: beam.heading, leaving, is_start: false }
    }

    /// Whether light leaves in a direction other than the one it came in, in O(1).
    pub fn turns(self) -> bool {
        self.leaving.directions().any(|direction| direction != self.entering)
    }
}
