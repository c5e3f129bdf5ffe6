//! The lengths of a torus's cycles, from one sweep over the rows and no walking.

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
/// the cycles of over 1,000 steps. The width must be below 2³¹.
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
    // The swept cells hold pieces of paths, which end where the swept area does: at a port.
    // A port is one side of a cell, with the head of a piece coming out and a tail going in.
    // There is a port below the swept part of each column and one right of the row's, and each
    // has a twin at the top or left border, to be joined with it when the light wraps.
    let width = grid.width;
    let mut pieces = Pieces::between_twins(width + 1);
    let mut below: Vec<usize> = (0..width).map(|column| 2 * column).collect();
    let (mut right, left_border) = (2 * width, 2 * width + 1);
    for (row, cells) in grid.rows().enumerate() {
        for (block, (cells, below)) in cells.chunks(64).zip(below.chunks_mut(64)).enumerate() {
            right = pieces.sweep(cells, below, right, row + 64 * block);
        }
        pieces.wrap(right, left_border, width);
    }
    for (column, &port) in below.iter().enumerate() {
        pieces.wrap(port, 2 * column + 1, grid.height);
    }
    pieces.tallies()
}

/// A bit for each of up to 64 cells that is not clear. Visiting only those saves a branch a cell.
fn turns<T: Copy + Into<Optic>>(cells: &[T]) -> u64 {
    let mut flags = [0; 64];
    for (flag, &cell) in flags.iter_mut().zip(cells) {
        *flag = u8::from(cell.into() != Optic::Clear);
    }
    flags.chunks(8).rfold(0, |later, eight| {
        // The product gathers the lowest bit of each byte in its top byte.
        let bytes = u64::from_le_bytes(core::array::from_fn(|index| eight[index]));
        later << 8 | bytes.wrapping_mul(0x0102_0408_1020_4080) >> 56
    })
}

struct Pieces {
    ports: Vec<Port>,
    /// The number of closed cycles of each short length, which spares sorting most of them.
    short: Vec<usize>,
    long: Vec<usize>,
}

#[derive(Clone, Copy)]
struct Port {
    /// Where the piece that comes out here went in.
    tail: u32,
    /// Where the piece that goes in here comes out.
    head: u32,
    /// The length of the piece that comes out here, less the distances (row + column) of its two
    /// ends. A step right or down adds 1 to both, so it leaves this as it is.
    length: isize,
}

impl Pieces {
    /// Pairs of ports, 0 with 1, 2 with 3 and so on, with an empty piece each way between them.
    fn between_twins(pairs: usize) -> Self {
        let port =
            |index: usize| Port { tail: index as u32 ^ 1, head: index as u32 ^ 1, length: 0 };
        Self { ports: (0..2 * pairs).map(port).collect(), short: vec![0; 1024], long: Vec::new() }
    }

    /// Sweeps up to 64 cells of a row, the first at distance `start`, and returns the port to
    /// their right. `below` holds the ports above them at first, and `right` the one to their left.
    // Kept apart from its caller, so that the loop has all the registers.
    #[inline(never)]
    fn sweep<T: Copy + Into<Optic>>(
        &mut self,
        cells: &[T],
        below: &mut [usize],
        mut right: usize,
        start: usize,
    ) -> usize {
        let (below, mut turns) = (&mut below[..cells.len()], turns(cells));
        while turns != 0 {
            let column = turns.trailing_zeros() as usize;
            turns &= turns - 1;
            // Act as `\` does, which leads the port above to the right and the one at the left
            // down. A turn differs from that in one join, and `/` in two.
            let (optic, above, left) = (cells[column].into(), below[column], right);
            (below[column], right) = (left, above);
            let head = [left, above][usize::from(optic == Optic::TurnRight)];
            let (tail, distance) = (head ^ left ^ above, 2 * (start + column) as isize);
            if matches!(optic, Optic::TurnLeft | Optic::TurnRight) {
                self.join(head, tail, distance, -distance);
            } else if optic == Optic::Slash {
                self.join_both_ways(head, tail, distance, -distance);
            }
        }
        right
    }

    /// Leads the piece that comes out at `head` into the one that goes in at `tail`, their ends'
    /// distances adding up to `distance`. A new piece of length `fresh` takes the two places.
    #[inline(always)]
    fn join(&mut self, head: usize, tail: usize, distance: isize, fresh: isize) {
        let (first, last) = (self.ports[head].tail, self.ports[tail].head);
        let length = self.ports[head].length + distance;
        if first as usize == tail {
            match self.short.get_mut(length as usize) {
                Some(count) => *count += 1,
                None => self.long.push(length as usize),
            }
            self.ports[head].length = fresh;
            return;
        }
        self.ports[first as usize].head = last;
        self.ports[last as usize].tail = first;
        self.ports[last as usize].length += length;
        self.ports[tail].head = head as u32;
        self.ports[head].tail = tail as u32;
        self.ports[head].length = fresh;
    }

    #[cold]
    #[inline(never)]
    fn join_both_ways(&mut self, one: usize, other: usize, distance: isize, fresh: isize) {
        self.join(one, other, distance, fresh);
        self.join(other, one, distance, fresh);
    }

    /// Joins a port to its twin, `side` cells away, and leaves them as a new pair.
    fn wrap(&mut self, port: usize, twin: usize, side: usize) {
        self.join_both_ways(port, twin, side as isize, 0);
    }

    fn tallies(mut self) -> Vec<Tally> {
        let short = self.short.into_iter().enumerate();
        let mut tallies: Vec<Tally> = (short.filter(|&(_, count)| count > 0))
            .map(|(length, count)| Tally { length, count })
            .collect();
        self.long.sort_unstable();
        for length in self.long {
            match tallies.last_mut() {
                Some(last) if last.length == length => last.count += 1,
                _ => tallies.push(Tally { length, count: 1 }),
            }
        }
        tallies
    }
}
