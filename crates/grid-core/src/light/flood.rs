use alloc::collections::VecDeque;
use alloc::{vec, vec::Vec};

use super::walk::walk;
use crate::Direction::{Down, Left, Right, Up};
use crate::{Beam, Direction, Grid, Position, Visit, Ways};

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
/// let map = lit.map(|_, is_lit| if is_lit { '#' } else { '.' });
/// assert_eq!(map.to_text(""), ".#.\n##.\n.#.\n");
/// ```
pub fn flood<T: Copy, R: Fn(T, Beam) -> Ways>(
    grid: &Grid<T>,
    starts: impl IntoIterator<Item = Beam>,
    rule: R,
) -> Flood<'_, T, R> {
    let mut entered = vec![0; grid.cells.len()];
    let mut has_start = vec![false; entered.len().div_ceil(BLOCK_SIZE)];
    starts.into_iter().for_each(|start| {
        let offset = grid.offset(start.position);
        entered[offset] |= start.heading.bit() << 4;
        has_start[offset / BLOCK_SIZE] = true;
    });
    let blocks = (0..has_start.len()).filter(|&block| has_start[block]);
    let offsets = blocks.flat_map(|block| {
        BLOCK_SIZE * block..grid.cells.len().min(BLOCK_SIZE * block + BLOCK_SIZE)
    });
    // Taken in the order that light goes, the first start in a line leaves the others nothing to do.
    spread(grid, &rule, &mut entered, offsets.clone(), [Right, Down]);
    spread(grid, &rule, &mut entered, offsets.rev(), [Left, Up]);
    Flood { grid, rule, entered }
}

// Starts are looked for only in the blocks of so many cells that have one.
const BLOCK_SIZE: usize = 64;

fn spread<T: Copy>(
    grid: &Grid<T>,
    rule: impl Fn(T, Beam) -> Ways,
    entered: &mut [u8],
    mut offsets: impl Iterator<Item = usize>,
    headings: [Direction; 2],
) {
    let waiting = |bits: u8| bits >> 4 & !bits & (headings[0].bit() | headings[1].bit());
    let mut beams = VecDeque::new();
    while let Some(offset) = offsets.find(|&offset| waiting(entered[offset]) != 0) {
        for heading in headings {
            if waiting(entered[offset]) & heading.bit() != 0 {
                beams.push_back(Beam::new(grid.position(offset), heading));
            }
        }
        while let Some(beam) = beams.pop_front() {
            let (beam, ways) = walk(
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
            for next in ways.directions().filter_map(|way| ways.next_beam(grid, beam, way)) {
                beams.push_back(next);
            }
        }
    }
}

impl<'a, T: Copy, R: Fn(T, Beam) -> Ways> Flood<'a, T, R> {
    /// The number of cells that light enters, in O(cells). A cell that absorbs it is one of them.
    pub fn count(&self) -> usize {
        self.entered.iter().filter(|&&headings| headings != 0).count()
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
    /// let grid = Grid::from_fn(2, 3, |_| Optic::Clear);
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
