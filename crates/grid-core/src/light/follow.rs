use std::iter::{from_fn, successors};
use std::mem::take;

use super::walk::walk;
use crate::{Beam, Border, Direction, Grid, Position, Visit, Ways};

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
    end: End,
    // If it loops, these may go past the first round.
    length: usize,
    turns: usize,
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
// Inlined, it counts only what the caller asks for.
#[inline(always)]
pub fn follow<T: Copy, R: Fn(T, Beam) -> Ways>(
    grid: &Grid<T>,
    start: Beam,
    rule: R,
) -> Trail<'_, T, R> {
    let (mut length, mut turns, mut period) = (0, 0, 0);
    let (mut remembered, mut remembered_at) = (None, 0);
    let (last, ways) = walk(
        grid,
        start,
        #[inline(always)]
        |offset, beam| {
            let ways = rule(grid.cells[offset], beam);
            let is_shut_in = ways.border != Border::Open;
            // Light that cannot leave often comes back to its start, and then one round will do.
            if is_shut_in && beam == start && length > 0 {
                period = length;
                return Ways::NONE;
            }
            length += 1;
            // No loop is made only of steps that go straight towards an open border.
            if !is_shut_in && ways.is_just(beam.heading) {
                return ways;
            }
            turns += usize::from(ways.turn(beam.heading));
            // Brent's method: light that loops soon meets a beam that is remembered ever less often.
            if remembered == Some(beam) {
                period = length - remembered_at;
                return Ways::NONE;
            }
            if length > 2 * remembered_at {
                (remembered, remembered_at) = (Some(beam), length);
            }
            ways
        },
    );
    let end = if period > 0 { End::Loops { period } } else { end_of(last, ways) };
    Trail { grid, rule, start, end, length, turns }
}

impl<'a, T: Copy, R: Fn(T, Beam) -> Ways> Trail<'a, T, R> {
    /// How it ends, in O(1).
    pub fn end(&self) -> End {
        self.end
    }

    /// The number of its visits, in O(1) unless it loops.
    ///
    /// That counts the start, a cell that stops or splits the light, and a loop once round.
    pub fn length(&self) -> usize {
        let Some(period) = self.overshot_period() else { return self.length };
        // Two walkers that are a period apart first agree where the loop begins.
        let next = |&beam: &Beam| self.ways(beam).only_beam(self.grid, beam);
        let beams = || successors(Some(self.start), next);
        let pairs = beams().zip(beams().skip(period));
        pairs.take_while(|(behind, ahead)| behind != ahead).count() + period
    }

    /// The number of its visits that [turn](Visit::turns), in O(1) unless it loops.
    ///
    /// ```
    /// use grid_core::{follow, Beam, Direction::Right, Grid, Optic::{self, *}, Position};
    ///
    /// let grid = Grid::new(2, vec![Clear, Backslash, Clear, Slash]).unwrap();
    /// assert_eq!(follow(&grid, Beam::new(Position::new(0, 0), Right), Optic::ways).turns(), 2);
    /// ```
    pub fn turns(&self) -> usize {
        if self.overshot_period().is_none() {
            return self.turns;
        }
        self.visits_by(&self.rule).filter(|visit| visit.turns()).count()
    }

    // The period, if the counts go past the first round.
    fn overshot_period(&self) -> Option<usize> {
        match self.end {
            End::Loops { period } if period < self.length => Some(period),
            _ => None,
        }
    }

    fn ways(&self, beam: Beam) -> Ways {
        (self.rule)(self.grid[beam.position], beam)
    }

    /// Its visits from the start on, each in O(1).
    ///
    /// ```
    /// use grid_core::{follow, Beam, Direction::Down, Grid, Optic, Position};
    ///
    /// let grid = Grid::filled(3, 1, Optic::Clear);
    /// let trail = follow(&grid, Beam::new(Position::new(1, 0), Down), Optic::ways);
    /// assert!(trail.visits().map(|visit| visit.position.row).eq([1, 2]));
    /// ```
    pub fn visits(&self) -> impl Iterator<Item = Visit> + 'a
    where
        R: Clone + 'a,
    {
        self.visits_by(self.rule.clone())
    }

    fn visits_by<S>(&self, rule: S) -> Visits<'a, T, S> {
        Visits { grid: self.grid, rule, beam: self.start, is_start: true, left: self.length() }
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
    let mut next = Some(start);
    let mut is_start = true;
    from_fn(move || {
        let beam = next?;
        let ways = rule(&mut grid[beam.position], beam);
        next = ways.only_beam(grid, beam);
        Some(Visit { is_start: take(&mut is_start), ..Visit::new(beam, ways) })
    })
}

struct Visits<'a, T, R> {
    grid: &'a Grid<T>,
    rule: R,
    beam: Beam,
    is_start: bool,
    left: usize,
}

impl<T: Copy, R: Fn(T, Beam) -> Ways> Iterator for Visits<'_, T, R> {
    type Item = Visit;

    fn next(&mut self) -> Option<Visit> {
        self.left = self.left.checked_sub(1)?;
        let beam = self.beam;
        let ways = (self.rule)(self.grid[beam.position], beam);
        self.beam = ways.only_beam(self.grid, beam).unwrap_or(beam);
        Some(Visit { is_start: take(&mut self.is_start), ..Visit::new(beam, ways) })
    }

    fn count(self) -> usize {
        self.left
    }

    // What takes all the visits, as a filter and a count do, gets the speed of the walk.
    fn fold<B, F: FnMut(B, Visit) -> B>(self, initial: B, mut combine: F) -> B {
        let Self { grid, rule, beam, mut is_start, mut left } = self;
        let mut folded = Some(initial);
        walk(
            grid,
            beam,
            #[inline(always)]
            |offset, beam| {
                if left == 0 {
                    return Ways::NONE;
                }
                left -= 1;
                let ways = rule(grid.cells[offset], beam);
                let visit = Visit { is_start: take(&mut is_start), ..Visit::new(beam, ways) };
                folded = folded.take().map(|folded| combine(folded, visit));
                ways
            },
        );
        folded.expect("it is always put back")
    }
}

fn end_of(beam: Beam, ways: Ways) -> End {
    let mut directions = ways.directions();
    match (directions.next(), directions.next()) {
        (None, _) => End::Stops(beam),
        (Some(heading), None) => {
            End::Leaves { position: ways.origin.unwrap_or(beam.position), heading }
        }
        _ => End::Splits(beam),
    }
}
