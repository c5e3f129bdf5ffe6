use std::collections::VecDeque;
use std::mem::replace;

use crate::{Beam, Grid, Position, Ways};

/// What a cell allows when mirrors are being placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Terrain {
    /// Light goes straight through.
    Open,
    /// Light stops.
    Wall,
    /// The cell may hold `/`, `\` or nothing.
    Socket,
}

impl Terrain {
    /// The ways in which `beam` can leave, where a mirror costs 1. With this [rule](Ways),
    /// [`cheapest_path`](crate::cheapest_path) finds where the fewest mirrors go.
    ///
    /// ```
    /// use grid_core::{cheapest_path, Grid, Position, Terrain::{self, *}};
    ///
    /// let grid = Grid::new(2, vec![Open, Wall, Socket, Open]).unwrap();
    /// let (from, to) = (Position::new(0, 0), Position::new(1, 1));
    /// let path = cheapest_path(&grid, from.beams(), Terrain::ways, |visit| visit.position == to);
    /// let path = path.unwrap();
    /// let mirrors = path.visits().filter(|visit| visit.turns()).map(|visit| visit.position);
    /// assert!(mirrors.eq([Position::new(1, 0)]));
    /// ```
    #[inline]
    pub fn ways(self, beam: Beam) -> Ways {
        let straight = Ways::one(beam.heading);
        let turns = Ways::of([beam.heading.turn_left(), beam.heading.turn_right()]);
        match self {
            Self::Open => straight,
            Self::Wall => Ways::NONE,
            Self::Socket => straight.or(turns.costing(1)),
        }
    }
}

/// The fewest mirrors that lead light from `from`, in any direction, to `to`, if any do.
///
/// The two ends count as open, whatever they hold. Takes O(cells) time and memory.
///
/// # Panics
///
/// If an end is outside the grid.
///
/// ```
/// use grid_core::{mirrors_needed, Grid, Position, Terrain::*};
///
/// let grid = Grid::new(2, vec![Open, Wall, Socket, Open]).unwrap();
/// assert_eq!(mirrors_needed(&grid, Position::new(0, 0), Position::new(1, 1)), Some(1));
/// ```
pub fn mirrors_needed(grid: &Grid<Terrain>, from: Position, to: Position) -> Option<usize> {
    let (start, goal) = (grid.offset(from), grid.offset(to));
    let is_open = |&at: &usize| grid.cells[at] != Terrain::Wall || at == start || at == goal;
    // A stretch is one of its cells, whether it is a row's, and its mirrors.
    let mut stretches = VecDeque::from([(start, true, 0), (start, false, 0)]);
    let mut is_lit = vec![[false; 2]; grid.cells.len()];
    while let Some((source, is_row, mirrors)) = stretches.pop_front() {
        let left = source - source % grid.width;
        let (step, first, end) = match is_row {
            true => (1, left, left + grid.width),
            false => (grid.width, source - left, grid.cells.len()),
        };
        let forward = (source..end).step_by(step).take_while(is_open);
        let back = (first..source).step_by(step).rev().take_while(is_open);
        for at in forward.chain(back) {
            if at == goal {
                return Some(mirrors);
            }
            if replace(&mut is_lit[at][usize::from(is_row)], true) {
                break;
            }
            if grid.cells[at] == Terrain::Socket {
                stretches.push_back((at, !is_row, mirrors + 1));
            }
        }
    }
    None
}
