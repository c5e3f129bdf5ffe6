//! The cheapest way for light to go.
//!
//! Dijkstra's search, in which a beam is a vertex and each way out of its cell is an edge. A beam
//! may be queued several times, and the first to come out counts. So no table of costs is needed,
//! only a bit for each beam, and that mostly stays in the processor's cache.

use alloc::{vec, vec::Vec};

use super::radix_heap::RadixHeap;
use crate::{Beam, Direction, Grid, Position, Visit, Ways};

/// A way from a start to a goal, from [`cheapest_path`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    cost: u64,
    visits: Vec<Visit>,
}

impl Path {
    /// The sum of the costs of its ways, in O(1).
    pub fn cost(&self) -> u64 {
        self.cost
    }

    /// Its visits from the start to the goal, each in O(1).
    ///
    /// Each has just the way that the path takes. The last has none if entering was the goal.
    pub fn visits(&self) -> impl Iterator<Item = Visit> + '_ {
        self.visits.iter().copied()
    }
}

/// The cheapest path from any of `starts` to a goal, taking one way of a [rule](Ways) in each cell.
///
/// `is_goal` is asked about light that has just entered a cell and has no way yet, and then about
/// each way out on its own. So the goal may be to enter a cell, which does not pay for that cell,
/// or to leave one, even over the border, which does. `None` if no goal can be reached.
///
/// A path that passes a cell twice pays twice, and its choices there need not agree.
///
/// Takes O(cells + starts) time if every cost is 0 or 1, and O(cells × log C + starts) with costs
/// of up to C. It needs 17 bytes for each cell, 16 for each way that waits its turn, and the path.
/// To count turns alone, [`fewest_mirrors`](crate::fewest_mirrors) is faster.
///
/// # Panics
///
/// If a start is outside the grid, or the grid has 2³⁰ cells or more.
///
/// ```
/// use grid_core::{cheapest_path, Beam, Direction::*, Grid, Position, Visit, Ways};
///
/// // A step costs 1, and one with a turn costs 10.
/// let grid = Grid::from_fn(2, 3, |_| '.');
/// let ways = |_, beam: Beam| Ways::one(beam.heading).costing(1).or(Ways::ALL.costing(10));
/// let start = Beam::new(Position::new(0, 0), Right);
/// let corner = Position::new(1, 2);
///
/// let path = cheapest_path(&grid, [start], ways, |visit| visit.position == corner).unwrap();
/// assert_eq!(path.cost(), 1 + 1 + 10);
/// assert_eq!(path.visits().count(), 4);
///
/// let leaves_right = |visit: Visit| visit.position == corner && visit.leaving.contains(Right);
/// assert_eq!(cheapest_path(&grid, [start], ways, leaves_right).unwrap().cost(), 22);
/// ```
pub fn cheapest_path<T: Copy>(
    grid: &Grid<T>,
    starts: impl IntoIterator<Item = Beam>,
    rule: impl Fn(T, Beam) -> Ways,
    is_goal: impl Fn(Visit) -> bool,
) -> Option<Path> {
    let mut search = Dijkstra::new(grid, starts);
    // No path costs this much: it has under 2³² ways, and each costs under 2³².
    let mut best_cost = u64::MAX;
    let mut last_visit = None;
    while let Some((cost, beam)) = search.next_cheapest() {
        if cost >= best_cost {
            break;
        }
        let is_start = search.parent(beam).is_none();
        let arrival = Visit { is_start, ..Visit::new(beam, Ways::NONE) };
        if is_goal(arrival) {
            best_cost = cost;
            last_visit = Some(arrival);
            break;
        }
        let ways = rule(grid[beam.position], beam);
        for heading in ways.directions() {
            let departure = Visit { leaving: ways.only(heading), ..arrival };
            let total = cost + u64::from(ways.cost_of(heading));
            if is_goal(departure) && total < best_cost {
                best_cost = total;
                last_visit = Some(departure);
            }
        }
        search.relax(beam, cost, ways);
    }
    Some(Path { cost: best_cost, visits: search.visits_up_to(last_visit?, rule) })
}

/// For every cell, the least cost at which light from any of `starts` enters it, if it can.
///
/// Its constraints and its cost are those of [`cheapest_path`].
///
/// ```
/// use grid_core::{cheapest_costs, Beam, Direction::Right, Grid, Position, Ways};
///
/// let grid = Grid::new(4, "..#.".chars().collect()).unwrap();
/// let ways = |cell, _| if cell == '#' { Ways::NONE } else { Ways::ALL.costing(1) };
/// let costs = cheapest_costs(&grid, [Beam::new(Position::new(0, 0), Right)], ways);
/// assert_eq!(costs, Grid::new(4, vec![Some(0), Some(1), Some(2), None]).unwrap());
/// ```
pub fn cheapest_costs<T: Copy>(
    grid: &Grid<T>,
    starts: impl IntoIterator<Item = Beam>,
    rule: impl Fn(T, Beam) -> Ways,
) -> Grid<Option<u64>> {
    let mut costs = grid.map(|_| None);
    let mut search = Dijkstra::new(grid, starts);
    while let Some((cost, beam)) = search.next_cheapest() {
        costs[beam.position].get_or_insert(cost);
        search.relax(beam, cost, rule(grid[beam.position], beam));
    }
    costs
}

const NO_PARENT: u32 = u32::MAX;

/// The tables and the queue know a beam by its index.
struct Dijkstra<'a, T> {
    grid: &'a Grid<T>,
    /// For each cell, a bit for each heading whose least cost is known.
    settled: Vec<u8>,
    /// For each settled beam, the one before it on its cheapest path.
    parents: Vec<u32>,
    /// Beams, each with a parent, by their cost through that parent.
    queue: RadixHeap<(u32, u32)>,
}

impl<'a, T: Copy> Dijkstra<'a, T> {
    fn new(grid: &'a Grid<T>, starts: impl IntoIterator<Item = Beam>) -> Self {
        assert!(grid.cells.len() < 1 << 30, "grid too large");
        let mut search = Self {
            grid,
            settled: vec![0; grid.cells.len()],
            parents: vec![0; 4 * grid.cells.len()],
            queue: RadixHeap::new(),
        };
        for start in starts {
            search.offer(start, 0, NO_PARENT);
        }
        search
    }

    /// Each beam once, with its least cost, from the cheapest to the dearest.
    #[inline]
    fn next_cheapest(&mut self) -> Option<(u64, Beam)> {
        loop {
            let (cost, (index, parent)) = self.queue.pop()?;
            if !self.is_settled(index) {
                self.settled[index as usize / 4] |= 1 << (index % 4);
                self.parents[index as usize] = parent;
                return Some((cost, self.beam(index)));
            }
        }
    }

    #[inline]
    fn is_settled(&self, index: u32) -> bool {
        self.settled[index as usize / 4] & (1 << (index % 4)) != 0
    }

    /// Offers each beam that `ways` lead to from `beam`, which was reached at `cost`.
    #[inline(always)]
    fn relax(&mut self, beam: Beam, cost: u64, ways: Ways) {
        let parent = self.index(beam) as u32;
        for heading in ways.directions() {
            if let Some(next) = ways.next_beam(self.grid, beam.position, heading) {
                self.offer(next, cost + u64::from(ways.cost_of(heading)), parent);
            }
        }
    }

    #[inline(always)]
    fn offer(&mut self, beam: Beam, cost: u64, parent: u32) {
        let index = self.index(beam) as u32;
        if !self.is_settled(index) {
            self.queue.push(cost, (index, parent));
        }
    }

    fn visits_up_to(&self, last: Visit, rule: impl Fn(T, Beam) -> Ways) -> Vec<Visit> {
        let mut visits = vec![last];
        let mut beam = Beam::new(last.position, last.entering);
        while let Some(parent) = self.parent(beam) {
            let leaving = rule(self.grid[parent.position], parent).only(beam.heading);
            visits.push(Visit::new(parent, leaving));
            beam = parent;
        }
        visits.reverse();
        visits[0].is_start = true;
        visits
    }

    #[inline]
    fn parent(&self, beam: Beam) -> Option<Beam> {
        match self.parents[self.index(beam)] {
            NO_PARENT => None,
            index => Some(self.beam(index)),
        }
    }

    #[inline]
    fn index(&self, beam: Beam) -> usize {
        4 * self.grid.offset(beam.position) + beam.heading as usize
    }

    #[inline]
    fn beam(&self, index: u32) -> Beam {
        // Many processors divide 32 bits several times faster than 64.
        let (offset, width) = (index / 4, self.grid.width as u32);
        let position = Position::new((offset / width) as usize, (offset % width) as usize);
        Beam::new(position, Direction::ALL[index as usize % 4])
    }
}
