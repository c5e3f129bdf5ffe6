//! One beam, followed to its end.
//!
//! A loop is found by Brent's method: remember one beam, and take the newest in its place each
//! time that the count of steps doubles. Light that loops soon meets the one remembered. That
//! needs no table of the grid, so a short trail is cheap however large the grid is.

use core::iter;
use core::ops::ControlFlow;

use crate::{Beam, Direction, Grid, Position, Visit, Ways};

/// How a [`Trail`] ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// The light leaves the grid.
    Leaves {
        /// The cell that it comes out of.
        position: Position,
        /// Where it is going then.
        heading: Direction,
    },
    /// This beam enters a cell that has no way out.
    Stops(Beam),
    /// This beam enters a cell with several ways out. [`flood`](crate::flood()) takes them all.
    Splits(Beam),
    /// The light goes round for ever. The loop need not pass through the start.
    Loops {
        /// How many of the trail's last visits repeat.
        period: usize,
    },
}

/// Where one beam goes, from [`follow`]. It holds no list, and walks again for its visits.
#[derive(Clone, Copy)]
pub struct Trail<'a, T, R> {
    grid: &'a Grid<T>,
    rule: R,
    start: Beam,
    length: usize,
    end: End,
}

/// Follows `start` by a [rule](Ways) until the light leaves, stops, splits or loops.
///
/// Takes O(length of the trail) time, which is at most four visits for each cell, and no memory.
/// The rule must give the same answer each time; for cells that change, use [`follow_mut`].
///
/// # Panics
///
/// If `start` is outside the grid.
///
/// ```
/// use grid_core::{follow, Beam, Direction::*, End, Grid, Position, Ways};
///
/// let grid = Grid::new(3, "..#".chars().collect()).unwrap();
/// let ways = |cell, beam: Beam| if cell == '#' { Ways::NONE } else { Ways::one(beam.heading) };
/// let middle = Position::new(0, 1);
///
/// let trail = follow(&grid, Beam::new(middle, Right), ways);
/// assert_eq!(trail.end(), End::Stops(Beam::new(Position::new(0, 2), Right)));
/// assert_eq!(trail.length(), 2);
///
/// let trail = follow(&grid, Beam::new(middle, Left), ways);
/// assert_eq!(trail.end(), End::Leaves { position: Position::new(0, 0), heading: Left });
/// ```
pub fn follow<T: Copy, R: Fn(T, Beam) -> Ways>(
    grid: &Grid<T>,
    start: Beam,
    rule: R,
) -> Trail<'_, T, R> {
    let mut beam = start;
    let mut length = 0;
    let mut remembered = start;
    let mut remembered_at = 0;
    let end = loop {
        length += 1;
        match advance(grid, beam, rule(grid[beam.position], beam)) {
            ControlFlow::Continue(next) => beam = next,
            ControlFlow::Break(end) => break end,
        }
        if beam == remembered {
            let period = length - remembered_at;
            length = visits_before_loop(grid, start, &rule, period) + period;
            break End::Loops { period };
        }
        if length >= 2 * remembered_at {
            remembered = beam;
            remembered_at = length;
        }
    };
    Trail { grid, rule, start, length, end }
}

impl<'a, T: Copy, R: Fn(T, Beam) -> Ways> Trail<'a, T, R> {
    /// How it ends, in O(1).
    pub fn end(&self) -> End {
        self.end
    }

    /// The number of its visits, in O(1).
    ///
    /// That counts the start, a cell that stops or splits the light, and a loop once round.
    pub fn length(&self) -> usize {
        self.length
    }

    /// Its visits from the start on, each in O(1).
    ///
    /// ```
    /// use grid_core::{follow, Beam, Direction::Down, Grid, Optic, Position};
    ///
    /// let grid = Grid::from_fn(3, 1, |_| Optic::Clear);
    /// let trail = follow(&grid, Beam::new(Position::new(1, 0), Down), Optic::ways);
    /// assert!(trail.visits().map(|visit| visit.position.row).eq([1, 2]));
    /// ```
    pub fn visits(&self) -> impl Iterator<Item = Visit> + 'a
    where
        R: Clone + 'a,
    {
        walk(self.grid, self.start, self.rule.clone()).take(self.length)
    }
}

/// Follows `start` by a [rule](Ways) that may change the cell, as a mirror that turns or breaks.
///
/// The visits are made as they are asked for, each in O(1). The last is where the light leaves,
/// stops or splits. Light that does none of these goes on for ever, so [`take`](Iterator::take)
/// as many as you need.
///
/// # Panics
///
/// If `start` is outside the grid.
///
/// ```
/// use grid_core::{follow_mut, Beam, Direction::*, Grid, Optic::*, Position};
///
/// // A mirror breaks once it has reflected.
/// let mut grid = Grid::new(2, vec![Backslash, Clear]).unwrap();
/// let start = Beam::new(Position::new(0, 0), Right);
/// let mut shoot = || {
///     follow_mut(&mut grid, start, |cell, beam| std::mem::replace(cell, Clear).ways(beam)).count()
/// };
/// assert_eq!([shoot(), shoot()], [1, 2]);
/// ```
pub fn follow_mut<'a, T>(
    grid: &'a mut Grid<T>,
    start: Beam,
    mut rule: impl FnMut(&mut T, Beam) -> Ways + 'a,
) -> impl Iterator<Item = Visit> + 'a {
    visits_from(start, move |beam| {
        let ways = rule(&mut grid[beam.position], beam);
        (ways, advance(grid, beam, ways))
    })
}

/// The visits of `start`, without end if it loops.
fn walk<'a, T: Copy>(
    grid: &'a Grid<T>,
    start: Beam,
    rule: impl Fn(T, Beam) -> Ways + 'a,
) -> impl Iterator<Item = Visit> + 'a {
    visits_from(start, move |beam| {
        let ways = rule(grid[beam.position], beam);
        (ways, advance(grid, beam, ways))
    })
}

/// Calls `pass` for each beam in turn, which gives its ways and what comes after it.
fn visits_from(
    start: Beam,
    mut pass: impl FnMut(Beam) -> (Ways, ControlFlow<End, Beam>),
) -> impl Iterator<Item = Visit> {
    let mut next = Some(start);
    let mut is_start = true;
    iter::from_fn(move || {
        let beam = next.take()?;
        let (ways, after) = pass(beam);
        if let ControlFlow::Continue(beam) = after {
            next = Some(beam);
        }
        let visit = Visit { is_start, ..Visit::new(beam, ways) };
        is_start = false;
        Some(visit)
    })
}

/// The beam after one that leaves its cell by `ways`, or how it ends there.
#[inline]
fn advance<T>(grid: &Grid<T>, beam: Beam, ways: Ways) -> ControlFlow<End, Beam> {
    let mut directions = ways.directions();
    let Some(heading) = directions.next() else {
        return ControlFlow::Break(End::Stops(beam));
    };
    if directions.next().is_some() {
        return ControlFlow::Break(End::Splits(beam));
    }
    match ways.next_beam(grid, beam.position, heading) {
        Some(next) => ControlFlow::Continue(next),
        None => {
            let position = ways.origin.unwrap_or(beam.position);
            ControlFlow::Break(End::Leaves { position, heading })
        }
    }
}

/// Two walkers that are a `period` apart first agree where the loop begins.
fn visits_before_loop<T: Copy>(
    grid: &Grid<T>,
    start: Beam,
    rule: &impl Fn(T, Beam) -> Ways,
    period: usize,
) -> usize {
    let beams = || walk(grid, start, rule).map(|visit| Beam::new(visit.position, visit.entering));
    beams().zip(beams().skip(period)).take_while(|(behind, ahead)| behind != ahead).count()
}
