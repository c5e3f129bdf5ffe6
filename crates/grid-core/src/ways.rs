use crate::{Beam, Border, Direction, Grid, Optic, Position};

/// The ways in which light leaves a cell: none, one or several directions, each with a cost.
///
/// A *rule* is a function from a cell, and the [`Beam`] that enters it, to its `Ways`. It is all
/// that [`follow`](crate::follow()), [`flood`](crate::flood()) and
/// [`cheapest_path`](crate::cheapest_path) know of your cells, so **a new optic is one more arm
/// in your rule**. [`Optic::ways`] is the rule of a grid of mirrors and turns.
///
/// Every method takes O(1), and they may be called in any order.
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
#[derive(Clone, Copy, Debug)]
pub struct Ways {
    // A bit for each direction that is a way, and a cost for each.
    directions: u8,
    costs: [u32; 4],
    pub(crate) origin: Option<Position>,
    pub(crate) border: Border,
}

impl Ways {
    /// No way out: the cell absorbs the light.
    pub const NONE: Self =
        Self { directions: 0, costs: [0; 4], origin: None, border: Border::Open };

    /// All four directions, at no cost.
    pub const ALL: Self = Self { directions: 0b1111, ..Self::NONE };

    /// One direction, at no cost.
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
    pub fn costing(self, cost: u32) -> Self {
        Self { costs: [cost; 4], ..self }
    }

    /// The ways of both. A direction that both have gets the lower of its costs.
    ///
    /// A cell to [leave from](Self::leaving_from) and what happens at the border hold for all the
    /// ways together, whichever side has them. If both do, those of `other` count.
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
        for way in Direction::ALL {
            if other.contains(way)
                && (!self.contains(way) || other.cost_of(way) < self.cost_of(way))
            {
                self.costs[way as usize] = other.costs[way as usize];
            }
        }
        self.directions |= other.directions;
        self.origin = other.origin.or(self.origin);
        if other.border != Border::Open {
            self.border = other.border;
        }
        self
    }

    /// The same ways out of another cell, as through a wormhole.
    ///
    /// The light goes on to the neighbours of `origin`, a cell of the grid, which it does not enter
    /// itself.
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
    pub const fn leaving_from(self, origin: Position) -> Self {
        Self { origin: Some(origin), ..self }
    }

    /// The same ways, but light that crosses the border comes back at the opposite side.
    ///
    /// ```
    /// use grid_core::{follow, Beam, Direction::Right, End, Grid, Optic, Position};
    ///
    /// let torus = Grid::filled(2, 3, Optic::Clear);
    /// let start = Beam::new(Position::new(0, 0), Right);
    /// let trail = follow(&torus, start, |optic, beam| optic.ways(beam).wrapping());
    /// assert_eq!(trail.end(), End::Loops { period: 3 });
    /// ```
    #[must_use]
    pub const fn wrapping(self) -> Self {
        Self { border: Border::Wrap, ..self }
    }

    /// The same ways, but light that meets the border goes back into its cell, as from a mirror.
    ///
    /// ```
    /// use grid_core::{follow, Beam, Direction::Right, End, Grid, Optic, Position};
    ///
    /// let room = Grid::filled(2, 3, Optic::Clear);
    /// let start = Beam::new(Position::new(0, 0), Right);
    /// let trail = follow(&room, start, |optic, beam| optic.ways(beam).reflecting());
    /// assert_eq!(trail.end(), End::Loops { period: 6 });
    /// ```
    #[must_use]
    pub const fn reflecting(self) -> Self {
        Self { border: Border::Reflect, ..self }
    }

    /// Whether `direction` is one of the ways.
    pub const fn contains(self, direction: Direction) -> bool {
        self.directions & direction.bit() != 0
    }

    /// The direction of each way, in the order of [`Direction::ALL`].
    pub fn directions(self) -> impl Iterator<Item = Direction> {
        let mut rest = self.directions;
        std::iter::from_fn(move || {
            let direction = *Direction::ALL.get(rest.trailing_zeros() as usize)?;
            rest ^= direction.bit();
            Some(direction)
        })
    }

    /// The cost of the cheapest way, or 0 if there is none.
    pub fn cost(self) -> u32 {
        self.directions().map(|direction| self.costs[direction as usize]).min().unwrap_or(0)
    }

    pub(crate) fn cost_of(self, direction: Direction) -> u64 {
        self.costs[direction as usize].into()
    }

    pub(crate) fn only(self, direction: Direction) -> Self {
        Self { directions: direction.bit(), ..self }
    }

    // Whether light goes to the neighbour in `direction`, and nowhere else.
    pub(crate) fn is_just(self, direction: Direction) -> bool {
        self.directions == direction.bit() && self.origin.is_none()
    }

    pub(crate) fn turn(self, heading: Direction) -> bool {
        self.directions & !heading.bit() != 0
    }

    /// What `beam` becomes, if this is one way and it stays in the grid.
    #[inline]
    pub(crate) fn only_beam<T>(self, grid: &Grid<T>, beam: Beam) -> Option<Beam> {
        let way = self.directions().next().filter(|way| way.bit() == self.directions)?;
        self.next_beam(grid, beam, way)
    }

    #[inline]
    pub(crate) fn next_beam<T>(self, grid: &Grid<T>, beam: Beam, way: Direction) -> Option<Beam> {
        let origin = self.origin.unwrap_or(beam.position);
        if grid.contains(origin.step(way)) {
            return Some(Beam::new(origin.step(way), way));
        }
        match self.border {
            Border::Open => None,
            Border::Wrap => Some(Beam::new(grid.wrap(origin.step(way)), way)),
            Border::Reflect => Some(Beam::new(origin, way.reverse())),
        }
    }
}

/// The costs of directions that are no ways do not count.
impl PartialEq for Ways {
    fn eq(&self, other: &Self) -> bool {
        let parts = |ways: &Self| (ways.directions, ways.origin, ways.border);
        let costs_alike = |way| self.cost_of(way) == other.cost_of(way);
        parts(self) == parts(other) && self.directions().all(costs_alike)
    }
}

impl Eq for Ways {}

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
    pub(crate) fn new(beam: Beam, leaving: Ways) -> Self {
        Self { position: beam.position, entering: beam.heading, leaving, is_start: false }
    }

    /// The light that enters, with its position and its heading, in O(1).
    pub const fn beam(self) -> Beam {
        Beam::new(self.position, self.entering)
    }

    /// Whether light leaves in a direction other than the one it came in, in O(1).
    pub fn turns(self) -> bool {
        self.leaving.turn(self.entering)
    }
}
