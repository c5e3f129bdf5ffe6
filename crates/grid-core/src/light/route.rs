//! A mirror may face either way, so it can light the whole stretch across the beam, from wall to
//! wall. The search is breadth first over stretches, and each step costs one mirror. The route
//! can be built: one that crossed its own mirror could have turned there, and sooner.

use alloc::{vec, vec::Vec};
use core::cmp::Ordering;

use crate::{Beam, Direction, Grid, Optic, Position};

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

/// A way to lead light between two cells, from [`fewest_mirrors`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    /// The first cell, and the direction in which the light must set out.
    pub start: Beam,
    /// Each mirror, [`Optic::Slash`] or [`Optic::Backslash`], in the order the light meets them.
    pub mirrors: Vec<(Position, Optic)>,
}

/// A route with the fewest mirrors from `from`, in any direction, to `to`; `None` if none exists.
///
/// The two ends count as open, whatever they hold. Takes O(cells) time and memory.
///
/// # Panics
///
/// If an end is outside the grid.
///
/// ```
/// use grid_core::{fewest_mirrors, Direction, Grid, Optic, Position, Terrain::*};
///
/// let grid = Grid::new(2, vec![Open, Wall, Socket, Open]).unwrap();
/// let route = fewest_mirrors(&grid, Position::new(0, 0), Position::new(1, 1)).unwrap();
/// assert_eq!(route.start.heading, Direction::Down);
/// assert_eq!(route.mirrors, [(Position::new(1, 0), Optic::Backslash)]);
/// ```
pub fn fewest_mirrors<T: Copy + Into<Terrain>>(
    grid: &Grid<T>,
    from: Position,
    to: Position,
) -> Option<Route> {
    let mut search = Search::new(grid, from, to);
    let last = search.run()?;
    let mut corners = vec![to];
    corners.extend(search.sources(last).map(|source| search.position(source)));
    corners.reverse();

    let mut mirrors = Vec::new();
    for leg in corners.windows(3) {
        // Only `\` keeps light going right or down, or keeps it going left or up.
        let keeps_sense = (leg[0] < leg[1]) == (leg[1] < leg[2]);
        mirrors.push((leg[1], if keeps_sense { Optic::Backslash } else { Optic::Slash }));
    }
    Some(Route { start: Beam::new(from, heading(from, corners[1])), mirrors })
}

/// The fewest mirrors that lead light from `from` to `to`, if any do.
///
/// This is the number of mirrors in the route of [`fewest_mirrors`], with the same cost and panics.
/// A submission that needs only the number is shorter with it.
///
/// ```
/// use grid_core::{mirrors_needed, Grid, Position, Terrain::*};
///
/// let grid = Grid::new(2, vec![Open, Wall, Socket, Open]).unwrap();
/// assert_eq!(mirrors_needed(&grid, Position::new(0, 0), Position::new(1, 1)), Some(1));
/// ```
pub fn mirrors_needed(grid: &Grid<Terrain>, from: Position, to: Position) -> Option<usize> {
    let mut search = Search::new(grid, from, to);
    let last = search.run()?;
    Some(search.sources(last).count() - 1)
}

/// The way from one cell to another in its row or column.
fn heading(from: Position, to: Position) -> Direction {
    match to.row.cmp(&from.row) {
        Ordering::Less => Direction::Up,
        Ordering::Greater => Direction::Down,
        Ordering::Equal if to.column < from.column => Direction::Left,
        Ordering::Equal => Direction::Right,
    }
}

struct Search {
    /// The grid with a wall around it, row by row.
    terrain: Vec<Terrain>,
    width: usize,
    goal: usize,
    /// For each cell, whether it is lit along each axis.
    is_lit: Vec<[bool; 2]>,
    queue: Vec<Stretch>,
}

const ROW: usize = 0;
const COLUMN: usize = 1;

#[derive(Clone, Copy)]
struct Stretch {
    /// The mirror that lights it, or the start.
    source: usize,
    axis: usize,
    /// Where in the queue the stretch that lights that mirror is.
    parent: Option<usize>,
}

impl Search {
    fn new<T: Copy + Into<Terrain>>(grid: &Grid<T>, from: Position, to: Position) -> Self {
        assert!(grid.contains(from) && grid.contains(to), "an end is outside the grid");
        let width = grid.width + 2;
        let mut terrain = vec![Terrain::Wall; width + 1];
        for row in grid.rows() {
            terrain.extend(row.iter().map(|&cell| cell.into()));
            terrain.extend([Terrain::Wall; 2]);
        }
        terrain.resize((grid.height + 2) * width, Terrain::Wall);
        let [start, goal] = [from, to].map(|end| (end.row + 1) * width + end.column + 1);
        terrain[start] = Terrain::Open;
        terrain[goal] = Terrain::Open;

        let is_lit = vec![[false; 2]; terrain.len()];
        let mut search = Self { terrain, width, goal, is_lit, queue: Vec::new() };
        search.light(start, ROW, None);
        search.light(start, COLUMN, None);
        search
    }

    /// Finds where in the queue the first stretch through the goal is.
    fn run(&mut self) -> Option<usize> {
        let mut index = 0;
        while let Some(&Stretch { source, axis, .. }) = self.queue.get(index) {
            let across = if axis == ROW { COLUMN } else { ROW };
            for cell in self.stretch(source, axis) {
                if cell == self.goal {
                    return Some(index);
                }
                if self.terrain[cell] == Terrain::Socket && !self.is_lit[cell][across] {
                    self.light(cell, across, Some(index));
                }
            }
            index += 1;
        }
        None
    }

    fn light(&mut self, source: usize, axis: usize, parent: Option<usize>) {
        for cell in self.stretch(source, axis) {
            self.is_lit[cell][axis] = true;
        }
        self.queue.push(Stretch { source, axis, parent });
    }

    /// The cells from wall to wall through `source`.
    fn stretch(&self, source: usize, axis: usize) -> impl Iterator<Item = usize> {
        let step = if axis == ROW { 1 } else { self.width };
        let mut first = source;
        while self.terrain[first - step] != Terrain::Wall {
            first -= step;
        }
        let mut end = source;
        while self.terrain[end] != Terrain::Wall {
            end += step;
        }
        (first..end).step_by(step)
    }

    /// The mirrors that light the stretch at `last`, from the last to the first, and then the start.
    fn sources(&self, last: usize) -> impl Iterator<Item = usize> + '_ {
        let indices = core::iter::successors(Some(last), |&index| self.queue[index].parent);
        indices.map(|index| self.queue[index].source)
    }

    fn position(&self, offset: usize) -> Position {
        Position::new(offset / self.width - 1, offset % self.width - 1)
    }
}
