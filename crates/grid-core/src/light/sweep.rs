use std::collections::BTreeMap;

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
#[inline(never)]
pub fn cycle_lengths<T: Copy + Into<Optic>>(grid: &Grid<T>) -> Vec<Tally> {
    // The swept cells hold pieces of paths, which end at ports: one below each column, and one
    // right of the row. At a port, the head of one piece comes out and the tail of another goes
    // in. Light wraps from port 2k to 2k + 1, and at first an empty piece joins the two each way.
    let twins = (0..2 * grid.width as u32 + 2).map(|port| port ^ 1);
    let ports = twins.map(|twin| Port { tail: twin, head: twin, length: 0 }).collect();
    let mut pieces = Pieces { ports, short: vec![0; 1024], long: BTreeMap::new() };
    let mut below: Vec<usize> = (0..grid.width).map(|column| 2 * column).collect();
    let mut right = 2 * grid.width;
    let mut turns = vec![0; grid.width];
    for (row, cells) in grid.rows().enumerate() {
        // Listing the turns first spares each cell a branch.
        let mut count = 0;
        for (column, &cell) in cells.iter().enumerate() {
            turns[count] = column;
            count += usize::from(cell.into() != Optic::Clear);
        }
        for &column in &turns[..count] {
            // `\` only swaps the two ports. A turn adds one join to that, and `/` two.
            let (above, left) = (below[column], right);
            (right, below[column]) = (above, left);
            let optic = cells[column].into();
            let (head, tail) =
                if optic == Optic::TurnRight { (above, left) } else { (left, above) };
            let distance = 2 * (row + column) as isize;
            if optic == Optic::Slash {
                pieces.join_both(head, tail, distance, -distance);
            } else if optic != Optic::Backslash {
                pieces.join(head, tail, distance, -distance);
            }
        }
        pieces.join_both(right, 2 * grid.width + 1, grid.width as isize, 0);
    }
    for (column, &port) in below.iter().enumerate() {
        pieces.join_both(port, 2 * column + 1, grid.height as isize, 0);
    }
    let short = pieces.short.into_iter().enumerate().filter(|&(_, count)| count > 0);
    short.chain(pieces.long).map(|(length, count)| Tally { length, count }).collect()
}

struct Pieces {
    ports: Vec<Port>,
    // The number of cycles of each length.
    short: Vec<usize>,
    long: BTreeMap<usize, usize>,
}

struct Port {
    // Where the piece that comes out here went in.
    tail: u32,
    // Where the piece that goes in here comes out.
    head: u32,
    // The length of the piece that comes out here, less the distances (row + column) of its two
    // ends. A step right or down adds 1 to both, so a clear cell changes nothing.
    length: isize,
}

impl Pieces {
    // Leads the piece that comes out at `head` into the one that goes in at `tail`, their ends'
    // distances adding up to `distance`. A new piece of length `fresh` takes the two places.
    #[inline(always)]
    fn join(&mut self, head: usize, tail: usize, distance: isize, fresh: isize) {
        let first = self.ports[head].tail;
        let last = self.ports[tail].head;
        let length = self.ports[head].length + distance;
        if first as usize == tail {
            match self.short.get_mut(length as usize) {
                Some(count) => *count += 1,
                None => *self.long.entry(length as usize).or_default() += 1,
            }
        } else {
            self.ports[first as usize].head = last;
            self.ports[last as usize].tail = first;
            self.ports[last as usize].length += length;
            self.ports[tail].head = head as u32;
            self.ports[head].tail = tail as u32;
        }
        self.ports[head].length = fresh;
    }

    #[inline(never)]
    fn join_both(&mut self, one: usize, other: usize, distance: isize, fresh: isize) {
        self.join(one, other, distance, fresh);
        self.join(other, one, distance, fresh);
    }
}
