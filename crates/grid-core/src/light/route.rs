//! The fewest mirrors that lead light from one cell to another.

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
/// If an end is outside the grid, or (height + 2) × (width + 16) is 2³¹ or more.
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
    let mut corners = vec![to];
    let mut stretch = Some(search.run()?);
    while let Some(Stretch { source, parent, .. }) = stretch {
        corners.push(search.position(source as usize));
        stretch = search.queue.get(parent as usize).copied();
    }
    corners.reverse();

    // Light keeps going right or down, or keeps going left or up, only at a `\`.
    let mirror = |ends: &[Position]| match (ends[0] < ends[1]) == (ends[1] < ends[2]) {
        true => (ends[1], Optic::Backslash),
        false => (ends[1], Optic::Slash),
    };
    Some(Route {
        start: Beam::new(from, heading(from, corners[1])),
        mirrors: corners.windows(3).map(mirror).collect(),
    })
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

const WALL: u8 = 1;
const SOCKET: u8 = 2;
/// The width of a strip.
const STRIP: usize = 16;

/// The line that light travels on, as the bit that marks the cells lit along it.
#[derive(Clone, Copy)]
pub(crate) enum Axis {
    Row = 4,
    Column = 8,
}

impl Axis {
    fn directions(self) -> [Direction; 2] {
        match self {
            Self::Row => [Direction::Right, Direction::Left],
            Self::Column => [Direction::Down, Direction::Up],
        }
    }
}

/// A mirror can send light either way, so it lights a whole stretch from wall to wall.
#[derive(Clone, Copy)]
pub(crate) struct Stretch {
    /// The cell of that mirror, or the start.
    source: u32,
    axis: Axis,
    /// Where in the queue the stretch that lit the mirror is; past its end for the start.
    parent: u32,
}

/// A breadth-first search over stretches, in which every step costs one mirror. The route it
/// finds can be built: one that crossed its own mirror could have turned there, and sooner.
pub(crate) struct Search {
    /// The grid with a wall around it, in upright strips. Stored row by row, a large grid would
    /// have each cell of a column on a page of its own, and be several times slower.
    cells: Vec<u8>,
    strip_size: usize,
    ends: [usize; 2],
    queue: Vec<Stretch>,
}

impl Search {
    pub(crate) fn new<T: Copy + Into<Terrain>>(
        grid: &Grid<T>,
        from: Position,
        to: Position,
    ) -> Self {
        let strip_size = STRIP * (grid.height + 2);
        let size = strip_size * (grid.width / STRIP + 1);
        assert!(size < 1 << 31, "grid too large");
        let mut search =
            Self { cells: vec![WALL; size], strip_size, ends: [0; 2], queue: Vec::new() };
        for (row, cells) in grid.rows().enumerate() {
            for (strip, cells) in search.cells.chunks_mut(strip_size).zip(cells.chunks(STRIP)) {
                for (byte, &cell) in strip[STRIP * (row + 1)..].iter_mut().zip(cells) {
                    *byte = match cell.into() {
                        Terrain::Open => 0,
                        Terrain::Wall => WALL,
                        Terrain::Socket => SOCKET,
                    };
                }
            }
        }
        // Indexing the grid is what refuses an end outside it.
        let _ = (grid[from], grid[to]);
        search.ends = [from, to].map(|end| search.offset(end));
        for end in search.ends {
            search.cells[end] = 0;
        }
        search
    }

    /// The first stretch to light the goal.
    pub(crate) fn run(&mut self) -> Option<Stretch> {
        for axis in [Axis::Row, Axis::Column] {
            if self.light(self.ends[0], axis, u32::MAX) {
                return self.queue.last().copied();
            }
        }
        let mut index = 0;
        loop {
            let Stretch { source, axis, .. } = *self.queue.get(index)?;
            let across = match axis {
                Axis::Row => Axis::Column,
                Axis::Column => Axis::Row,
            };
            for direction in axis.directions() {
                let mut at = source as usize;
                while let Some(next) = self.step(at, direction) {
                    at = next;
                    let is_new = self.cells[at] & (SOCKET | across as u8) == SOCKET;
                    if is_new && self.light(at, across, index as u32) {
                        return self.queue.last().copied();
                    }
                }
            }
            index += 1;
        }
    }

    /// Marks a stretch and queues it. True if the goal is lit.
    #[inline]
    fn light(&mut self, source: usize, axis: Axis, parent: u32) -> bool {
        for direction in axis.directions() {
            let mut next = Some(source);
            while let Some(at) = next {
                self.cells[at] |= axis as u8;
                next = self.step(at, direction);
            }
        }
        let source = source as u32;
        self.queue.push(Stretch { source, axis, parent });
        self.cells[self.ends[1]] != 0
    }

    #[cfg(feature = "cli")]
    pub(crate) fn is_lit(&self, position: Position, axis: Axis) -> bool {
        self.cells[self.offset(position)] & axis as u8 != 0
    }

    /// The next cell, unless it is a wall or before the first strip.
    #[inline]
    fn step(&self, at: usize, direction: Direction) -> Option<usize> {
        let next = match (direction, at % STRIP) {
            (Direction::Up, _) => at - STRIP,
            (Direction::Down, _) => at + STRIP,
            (Direction::Left, 0) => at.checked_sub(self.strip_size)? + (STRIP - 1),
            (Direction::Left, _) => at - 1,
            (Direction::Right, last) if last == STRIP - 1 => at - last + self.strip_size,
            (Direction::Right, _) => at + 1,
        };
        (self.cells[next] != WALL).then_some(next)
    }

    fn offset(&self, Position { row, column }: Position) -> usize {
        column / STRIP * self.strip_size + (row + 1) * STRIP + column % STRIP
    }

    fn position(&self, at: usize) -> Position {
        let column = at / self.strip_size * STRIP + at % STRIP;
        Position::new(at % self.strip_size / STRIP - 1, column)
    }
}
