//! All the cells that light reaches.
//!
//! A depth-first search over beams. Each cell keeps a bit for each heading that light has entered
//! it with, so no beam is followed twice.

use alloc::{vec, vec::Vec};

use crate::{Beam, Direction, Grid, Position, Visit, Ways};

/// Where light from some beams goes, from [`flood`].
#[derive(Clone)]
pub struct Flood<'a, T, R> {
    grid: &'a Grid<T>,
    rule: R,
    /// Without repeats.
    starts: Vec<Beam>,
    /// For each cell, a bit for each heading that light enters it with.
    entered: Grid<u8>,
    count: usize,
}

/// Spreads light from all of `starts` by a [rule](Ways), along every way that it gives.
///
/// Takes O(cells + starts) time, with one call of the rule for each beam that is reached. It
/// needs a byte for each cell, and room for the branches that wait their turn.
///
/// # Panics
///
/// If a start is outside the grid.
///
/// ```
/// use grid_core::{flood, Beam, Direction::*, Grid, Position, Ways};
///
/// let grid = Grid::new(3, "....|....".chars().collect()).unwrap();
/// let ways = |cell, beam: Beam| match cell {
///     '|' if beam.heading.is_horizontal() => Ways::of([Up, Down]),
///     _ => Ways::one(beam.heading),
/// };
/// let lit = flood(&grid, [Beam::new(Position::new(1, 0), Right)], ways);
/// assert_eq!(lit.count(), 4);
///
/// let map = Grid::from_fn(3, 3, |position| if lit.contains(position) { '#' } else { '.' });
/// assert_eq!(map.to_text(""), ".#.\n##.\n.#.\n");
/// ```
pub fn flood<T: Copy, R: Fn(T, Beam) -> Ways>(
    grid: &Grid<T>,
    starts: impl IntoIterator<Item = Beam>,
    rule: R,
) -> Flood<'_, T, R> {
    let cells = vec![0; grid.cells.len()];
    let mut entered = Grid { height: grid.height, width: grid.width, cells };
    let mut count = 0;
    // Marks a beam, and tells whether it is new.
    let mut enter = |beam: Beam| {
        let headings = &mut entered[beam.position];
        let is_new = *headings & beam.heading.bit() == 0;
        count += usize::from(*headings == 0);
        *headings |= beam.heading.bit();
        is_new
    };

    let starts: Vec<Beam> = starts.into_iter().filter(|&start| enter(start)).collect();
    let mut branches = starts.clone();
    // The newest branch skips the stack, since most cells have a single way.
    let mut newest = None;
    while let Some(beam) = newest.take().or_else(|| branches.pop()) {
        let ways = rule(grid[beam.position], beam);
        for heading in ways.directions() {
            let Some(next) = ways.next_beam(grid, beam.position, heading) else {
                continue;
            };
            if enter(next) {
                if let Some(older) = newest.replace(next) {
                    branches.push(older);
                }
            }
        }
    }
    Flood { grid, rule, starts, entered, count }
}

impl<'a, T: Copy, R: Fn(T, Beam) -> Ways> Flood<'a, T, R> {
    /// The number of cells that light enters, in O(1). A cell that absorbs it is one of them.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Whether light enters the cell at `position`, in O(1). Panics outside the grid.
    pub fn contains(&self, position: Position) -> bool {
        self.entered[position] != 0
    }

    /// One visit for each beam that is reached: the starts, then the others row by row.
    ///
    /// Takes O(cells) time for all, and a byte for each cell.
    ///
    /// ```
    /// use grid_core::{flood, Grid, Optic};
    ///
    /// let grid = Grid::from_fn(2, 3, |_| Optic::Clear);
    /// assert_eq!(flood(&grid, grid.entries(), Optic::ways).visits().count(), 4 * 6);
    /// ```
    pub fn visits(&self) -> impl Iterator<Item = Visit> + 'a
    where
        R: Clone + 'a,
    {
        let mut entered = self.entered.clone();
        for start in &self.starts {
            entered[start.position] &= !start.heading.bit();
        }
        let grid = self.grid;
        let lit = entered.cells.into_iter().enumerate().filter(|&(_, headings)| headings != 0);
        let others = lit.flat_map(move |(offset, headings)| {
            let position = grid.position(offset);
            let beams = Direction::ALL.map(|heading| Beam::new(position, heading));
            beams.into_iter().filter(move |beam| headings & beam.heading.bit() != 0)
        });

        let rule = self.rule.clone();
        let starts = self.starts.len();
        let beams = self.starts.clone().into_iter().chain(others);
        beams.enumerate().map(move |(index, beam)| Visit {
            is_start: index < starts,
            ..Visit::new(beam, rule(grid[beam.position], beam))
        })
    }
}
