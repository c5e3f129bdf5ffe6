use super::dijkstra::dijkstra;
use crate::{Beam, Grid, Visit, Ways};

/// A way from a start to a goal, from [`cheapest_path`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    cost: u64,
    // From the goal back.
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
        self.visits.iter().rev().copied()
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
/// of up to C. It needs up to 17 bytes for each cell, 8 for each way that waits its turn, and a
/// [`Visit`] for each step of the path.
///
/// # Panics
///
/// If a start is outside the grid, or the grid has 2²⁷ cells or more.
///
/// ```
/// use grid_core::{cheapest_path, Beam, Direction::*, Grid, Position, Visit, Ways};
///
/// // A step costs 1, and one with a turn costs 10.
/// let grid = Grid::filled(2, 3, '.');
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
    let (cost, visits) = dijkstra(grid, starts, rule, |_, visit| is_goal(visit))?;
    Some(Path { cost, visits })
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
    dijkstra(grid, starts, rule, |cost, visit| {
        costs[visit.position].get_or_insert(cost);
        false
    });
    costs
}

/// For every cell and heading, the least cost at which light from any of `starts` enters so.
///
/// A cell's four costs are in the order of [`Direction::ALL`](crate::Direction::ALL), so the index
/// is `heading as usize`. Its constraints and its cost are those of [`cheapest_path`], and the
/// result takes 64 bytes for each cell.
///
/// ```
/// use grid_core::{cheapest_beam_costs, Beam, Direction::*, Grid, Position, Ways};
///
/// // A step costs 1, and one with a turn costs 10.
/// let ways = |_, beam: Beam| Ways::one(beam.heading).costing(1).or(Ways::ALL.costing(10));
/// let start = Beam::new(Position::new(0, 0), Right);
/// let costs = cheapest_beam_costs(&Grid::filled(2, 2, '.'), [start], ways);
///
/// let corner = costs[Position::new(1, 1)];
/// assert_eq!(corner[Down as usize], Some(1 + 10));
/// assert_eq!(corner[Right as usize], Some(10 + 10));
/// assert_eq!(corner[Up as usize], None);
/// ```
pub fn cheapest_beam_costs<T: Copy>(
    grid: &Grid<T>,
    starts: impl IntoIterator<Item = Beam>,
    rule: impl Fn(T, Beam) -> Ways,
) -> Grid<[Option<u64>; 4]> {
    let mut costs = grid.map(|_| [None; 4]);
    dijkstra(grid, starts, rule, |cost, visit| {
        costs[visit.position][visit.entering as usize] = Some(cost);
        false
    });
    costs
}
