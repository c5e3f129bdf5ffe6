//! The fewest mirrors that lead light from one cell to another.
//!
//! A mirror may face either way, so it can light the whole stretch across the beam, from wall to
//! wall. That makes this a breadth-first search over stretches, where each step costs one mirror.
//! The route can be built: one that crossed its own mirror could have turned there, and sooner.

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
    assert!(grid.contains(from) && grid.contains(to), "an end is outside the grid");
    let mut search = Search::new(grid);
    let mut next = Some(search.run(from, to)?);
    let mut corners = vec![to];
    while let Some(index) = next {
        corners.push(search.position(search.queue[index].source));
        next = search.queue[index].parent;
    }
    corners.reverse();

    let mut mirrors = Vec::new();
    for leg in corners.windows(3) {
        // Only `\` keeps light going right or down, or keeps it going left or up.
        let keeps_sense = (leg[0] < leg[1]) == (leg[1] < leg[2]);
        mirrors.push((leg[1], if keeps_sense { Optic::Backslash } else { Optic::Slash }));
    }
    Some(Route { start: Beam::new(from, heading(from, corners[1])), mirrors })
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
    /// For each cell, whether it is lit along each axis.
    is_lit: Vec<[bool; 2]>,
    queue: Vec<Stretch>,
}

#[derive(Clone, Copy)]
enum Axis {
    Row,
    Column,
}

#[derive(Clone, Copy)]
struct Stretch {
    first: usize,
    axis: Axis,
    /// The mirror that lights it, or the start.
    source: usize,
    /// Where in the queue the stretch that lights the mirror is.
    parent: Option<usize>,
}

impl Search {
    fn new<T: Copy + Into<Terrain>>(grid: &Grid<T>) -> Self {
        let width = grid.width + 2;
        let mut terrain = vec![Terrain::Wall; width + 1];
        for row in grid.rows() {
            terrain.extend(row.iter().map(|&cell| cell.into()));
            terrain.extend([Terrain::Wall; 2]);
        }
        terrain.resize((grid.height + 2) * width, Terrain::Wall);
        let is_lit = vec![[false; 2]; terrain.len()];
        Self { terrain, width, is_lit, queue: Vec::new() }
    }

    /// Returns where in the queue the first stretch through `to` is.
    fn run(&mut self, from: Position, to: Position) -> Option<usize> {
        let start = self.offset(from);
        let goal = self.offset(to);
        self.terrain[start] = Terrain::Open;
        self.terrain[goal] = Terrain::Open;
        self.light(start, Axis::Row, None);
        self.light(start, Axis::Column, None);

        let mut index = 0;
        while let Some(&Stretch { first, axis, .. }) = self.queue.get(index) {
            let across = match axis {
                Axis::Row => Axis::Column,
                Axis::Column => Axis::Row,
            };
            let mut cell = first;
            while self.terrain[cell] != Terrain::Wall {
                if cell == goal {
                    return Some(index);
                }
                if self.terrain[cell] == Terrain::Socket && !self.is_lit[cell][across as usize] {
                    self.light(cell, across, Some(index));
                }
                cell += self.step(axis);
            }
            index += 1;
        }
        None
    }

    /// Marks the stretch through `source` as lit, and queues it.
    fn light(&mut self, source: usize, axis: Axis, parent: Option<usize>) {
        let step = self.step(axis);
        let mut cell = source;
        while self.terrain[cell - step] != Terrain::Wall {
            cell -= step;
        }
        self.queue.push(Stretch { first: cell, axis, source, parent });
        while self.terrain[cell] != Terrain::Wall {
            self.is_lit[cell][axis as usize] = true;
            cell += step;
        }
    }

    fn step(&self, axis: Axis) -> usize {
        match axis {
            Axis::Row => 1,
            Axis::Column => self.width,
        }
    }

    fn offset(&self, position: Position) -> usize {
        (position.row + 1) * self.width + position.column + 1
    }

    fn position(&self, offset: usize) -> Position {
        Position::new(offset / self.width - 1, offset % self.width - 1)
    }
}
