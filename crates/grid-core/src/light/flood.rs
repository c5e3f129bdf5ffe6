use std::collections::VecDeque;

use super::walk::walk;
use crate::Direction::{Down, Left, Right, Up};
use crate::{Beam, Grid, Position, Visit, Ways};

/// Where light from some beams goes, from [`flood`].
#[derive(Clone)]
pub struct Flood<'a, T, R> {
    grid: &'a Grid<T>,
    rule: R,
    // For each cell, a bit for each heading that light enters it with, and above those for starts.
    entered: Vec<u8>,
}

/// Spreads light from all of `starts` by a [rule](Ways), along every way that it gives.
///
/// Takes O(cells + starts) time, with one call of the rule for each beam that is reached. It
/// needs a byte for each cell, up to four for each start, and room for the branches that wait
/// their turn. Many starts go fastest if they come row by row.
///
/// # Panics
///
/// If a start is outside the grid, or the grid has 2³² cells or more.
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
/// let map = lit.map(|_, is_lit| if is_lit { '#' } else { '.' });
/// assert_eq!(map.to_text(""), ".#.\n##.\n.#.\n");
/// ```
pub fn flood<T: Copy, R: Fn(T, Beam) -> Ways>(
    grid: &Grid<T>,
    starts: impl IntoIterator<Item = Beam>,
    rule: R,
) -> Flood<'_, T, R> {
    let mut entered = vec![0; grid.cells.len()];
    let mut lamps = mark_starts(grid, starts, &mut entered);
    // Taken in the order that light goes, the first start in a line leaves the others nothing to do.
    for heading in [Right, Left, Down, Up] {
        for offset in lamps.iter().map(|&lamp| lamp as usize) {
            let waiting = entered[offset] >> 4 & !entered[offset];
            if waiting & heading.bit() != 0 {
                spread(grid, Beam::new(grid.position(offset), heading), &rule, &mut entered);
            }
        }
        lamps.reverse();
    }
    Flood { grid, rule, entered }
}

// Returns the offsets of their cells.
fn mark_starts<T>(
    grid: &Grid<T>,
    starts: impl IntoIterator<Item = Beam>,
    entered: &mut [u8],
) -> Vec<u32> {
    assert!(u32::try_from(entered.len()).is_ok(), "too many cells");
    let mut lamps = Vec::new();
    // Over a `flat_map`, a `for` loop takes twice as long.
    starts.into_iter().for_each(|start| {
        let offset = grid.offset(start.position);
        entered[offset] |= start.heading.bit() << 4;
        let lamp = offset as u32;
        if lamps.last() != Some(&lamp) {
            lamps.push(lamp);
        }
    });
    lamps
}

fn spread<T: Copy>(
    grid: &Grid<T>,
    mut beam: Beam,
    rule: impl Fn(T, Beam) -> Ways,
    entered: &mut [u8],
) {
    let mut branches = VecDeque::new();
    loop {
        let (last, ways) = walk(
            grid,
            beam,
            #[inline(always)]
            |offset, beam| {
                if entered[offset] & beam.heading.bit() != 0 {
                    return Ways::NONE;
                }
                entered[offset] |= beam.heading.bit();
                rule(grid.cells[offset], beam)
            },
        );
        for branch in ways.directions().filter_map(|way| ways.next_beam(grid, last, way)) {
            branches.push_back(branch);
        }
        let Some(branch) = branches.pop_front() else { return };
        beam = branch;
    }
}

impl<'a, T: Copy, R: Fn(T, Beam) -> Ways> Flood<'a, T, R> {
    /// The number of cells that light enters, in O(cells). A cell that absorbs it is one of them.
    pub fn count(&self) -> usize {
        // A narrow sum vectorises better than `count`.
        self.entered.iter().map(|&headings| u32::from(headings != 0)).sum::<u32>() as usize
    }

    /// Whether light enters the cell at `position`, in O(1). Panics outside the grid.
    pub fn contains(&self, position: Position) -> bool {
        self.entered[self.grid.offset(position)] != 0
    }

    /// What the cells that light enters hold, row by row, in O(cells) for all.
    ///
    /// ```
    /// use grid_core::{flood, Beam, Direction::Right, Grid, Position, Ways};
    ///
    /// let grid = Grid::new(4, "..#.".chars().collect()).unwrap();
    /// let ways = |cell, beam: Beam| if cell == '#' { Ways::NONE } else { Ways::one(beam.heading) };
    /// let lit = flood(&grid, [Beam::new(Position::new(0, 0), Right)], ways);
    /// assert_eq!(lit.count(), 3);
    /// assert_eq!(lit.cells().filter(|&cell| cell != '#').count(), 2);
    /// ```
    pub fn cells(&self) -> impl Iterator<Item = T> + '_ {
        let cells = self.grid.cells.iter().zip(&self.entered);
        cells.filter(|(_, &headings)| headings != 0).map(|(&cell, _)| cell)
    }

    /// A grid of what `convert` makes of each cell and of whether light enters it, in O(cells).
    pub fn map<U>(&self, convert: impl Fn(T, bool) -> U) -> Grid<U> {
        let cells = self.grid.cells.iter().zip(&self.entered);
        let cells = cells.map(|(&cell, &headings)| convert(cell, headings != 0)).collect();
        Grid { height: self.grid.height, width: self.grid.width, cells }
    }

    /// One visit for each beam that is reached: the starts, then the others, each row by row.
    ///
    /// Takes O(cells) time for all, and two bytes for each cell.
    ///
    /// ```
    /// use grid_core::{flood, Grid, Optic};
    ///
    /// let grid = Grid::filled(2, 3, Optic::Clear);
    /// assert_eq!(flood(&grid, grid.entries(), Optic::ways).visits().count(), 4 * 6);
    /// ```
    pub fn visits(&self) -> impl Iterator<Item = Visit> + 'a
    where
        R: Clone + 'a,
    {
        let starts = self.entered.iter().map(|&bits| bits >> 4).collect();
        let others = self.entered.iter().map(|&bits| bits & !(bits >> 4)).collect();
        self.visits_of(starts, true).chain(self.visits_of(others, false))
    }

    fn visits_of(&self, headings: Vec<u8>, is_start: bool) -> impl Iterator<Item = Visit> + 'a
    where
        R: Clone + 'a,
    {
        let grid = self.grid;
        let rule = self.rule.clone();
        let beams = grid.positions().zip(headings).flat_map(|(position, headings)| {
            position.beams().into_iter().filter(move |beam| headings & beam.heading.bit() != 0)
        });
        beams.map(move |beam| Visit {
            is_start,
            ..Visit::new(beam, rule(grid[beam.position], beam))
        })
    }
}
