//! The lengths of a torus's cycles, from one sweep over the rows and no walking.
//!
//! The swept cells hold pieces of paths, which end at ports. A port is a side of a cell, where
//! the head of one piece comes out and the tail of another goes in. Each has a twin on the top
//! or left border, and is joined to it when the light wraps.
//!
//! ```text
//!        t   t   t   t
//!      # # # # # # # # #      # swept
//!      # # # # # p   p        p a port below a column
//!    t # # # # r              r the port right of the row
//!        p   p                t a twin
//! ```

use alloc::{vec, vec::Vec};

use crate::{Grid, Optic};

/// How many cycles have one length, from [`cycle_lengths`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    /// The number of steps in each.
    pub length: usize,
    /// The number of such cycles: at least 1.
    pub count: usize,
}

/// The lengths of all cycles of the grid taken as a torus, ascending, each with its count.
///
/// The cycles' lengths add up to 4 × cells. Takes O(cells) time, and memory for one row and for
/// the answer. The width must be below 2³¹.
///
/// ```
/// use grid_core::{cycle_lengths, Grid, Optic, Tally};
///
/// let grid = Grid::new(3, vec![Optic::Clear; 6]).unwrap();
/// let columns = Tally { length: 2, count: 6 };
/// let rows = Tally { length: 3, count: 4 };
/// assert_eq!(cycle_lengths(&grid), [columns, rows]);
/// ```
pub fn cycle_lengths<T: Copy + Into<Optic>>(grid: &Grid<T>) -> Vec<Tally> {
    // Port 2k starts beside its twin, 2k + 1, with an empty piece each way between them.
    let twins = (0..2 * grid.width as u32 + 2).map(|port| port ^ 1);
    let ports = twins.map(|twin| Port { tail: twin, head: twin, length: 0 }).collect();
    let mut pieces = Pieces { ports, tallies: Vec::new() };
    let mut below: Vec<usize> = (0..grid.width).map(|column| 2 * column).collect();
    let mut right = 2 * grid.width;
    let left_twin = right + 1;

    let mut turns = vec![0; grid.width];
    for (row, cells) in grid.rows().enumerate() {
        for &column in find_turns(cells, &mut turns) {
            // `\` leads the port above to the right, and the one at the left down. A turn
            // differs from that by one join, and `/` by two.
            let above = below[column];
            let left = right;
            below[column] = left;
            right = above;
            let optic = cells[column].into();
            let (head, tail) =
                if optic == Optic::TurnRight { (above, left) } else { (left, above) };
            let distance = 2 * (row + column) as isize;
            if optic != Optic::Backslash {
                pieces.join(head, tail, distance, -distance);
            }
            if optic == Optic::Slash {
                pieces.join(tail, head, distance, -distance);
            }
        }
        pieces.wrap(right, left_twin, grid.width);
    }
    for (column, &port) in below.iter().enumerate() {
        pieces.wrap(port, 2 * column + 1, grid.height);
    }
    pieces.tallies
}

/// The columns whose cell is not clear, found without a branch that could be mispredicted.
fn find_turns<'a, T: Copy + Into<Optic>>(cells: &[T], turns: &'a mut [usize]) -> &'a [usize] {
    let mut count = 0;
    for (column, &cell) in cells.iter().enumerate() {
        turns[count] = column;
        count += usize::from(cell.into() != Optic::Clear);
    }
    &turns[..count]
}

struct Pieces {
    ports: Vec<Port>,
    tallies: Vec<Tally>,
}

struct Port {
    /// Where the piece that comes out here went in.
    tail: u32,
    /// Where the piece that goes in here comes out.
    head: u32,
    /// The length of the piece that comes out here, less the distances (row + column) of its two
    /// ends. A step right or down adds 1 to both, so a clear cell changes nothing.
    length: isize,
}

impl Pieces {
    /// Leads the piece that comes out at `head` into the one that goes in at `tail`, their ends'
    /// distances adding up to `distance`. A new piece of length `fresh` takes the two places.
    #[inline(always)]
    fn join(&mut self, head: usize, tail: usize, distance: isize, fresh: isize) {
        let first = self.ports[head].tail;
        let last = self.ports[tail].head;
        let length = self.ports[head].length + distance;
        if first as usize == tail {
            self.count_cycle(length as usize);
        } else {
            self.ports[first as usize].head = last;
            self.ports[last as usize].tail = first;
            self.ports[last as usize].length += length;
            self.ports[tail].head = head as u32;
            self.ports[head].tail = tail as u32;
        }
        self.ports[head].length = fresh;
    }

    /// Joins a port to its twin, `side` cells away.
    fn wrap(&mut self, port: usize, twin: usize, side: usize) {
        self.join(port, twin, side as isize, 0);
        self.join(twin, port, side as isize, 0);
    }

    /// The search passes fewer tallies than the cycle has steps, so all of them take O(cells).
    fn count_cycle(&mut self, length: usize) {
        let shorter = self.tallies.iter().take_while(|tally| tally.length < length).count();
        match self.tallies.get_mut(shorter) {
            Some(tally) if tally.length == length => tally.count += 1,
            _ => self.tallies.insert(shorter, Tally { length, count: 1 }),
        }
    }
}
