use std::iter::from_fn;
use std::mem::{swap, take};

use crate::{Direction, Grid, Position};

/// Each cell that steps over `open` cells lead to from any of `starts`, with the fewest such steps.
///
/// This is a breadth-first search over cells, for problems in which the heading does not matter.
/// The nearest come first, so `find` stops at a goal. A start that is not open is left out.
///
/// Takes O(cells) time for all, and beside `open` only room for the cells that wait their turn.
///
/// # Panics
///
/// If a start is outside the grid.
///
/// ```
/// use grid_core::{distances, Position, Reader};
///
/// let maze = Reader::from_bytes(b"S#G ...")?.char_rows()?;
/// let mut reached = distances(maze.map(|&cell| cell != '#'), maze.positions_of('S'));
/// assert_eq!(reached.find(|&(cell, _)| maze[cell] == 'G'), Some((Position::new(0, 2), 4)));
/// # Ok::<(), grid_core::Error>(())
/// ```
pub fn distances(
    mut open: Grid<bool>,
    starts: impl IntoIterator<Item = Position>,
) -> impl Iterator<Item = (Position, usize)> {
    let mut layer: Vec<_> = starts.into_iter().filter(|&start| take(&mut open[start])).collect();
    let mut spare = Vec::new();
    let (mut index, mut distance) = (0, 0);
    from_fn(move || {
        if index == layer.len() {
            find_next_layer(&mut open, &layer, &mut spare);
            swap(&mut layer, &mut spare);
            (index, distance) = (0, distance + 1);
        }
        let position = *layer.get(index)?;
        index += 1;
        Some((position, distance))
    })
}

#[inline(never)]
fn find_next_layer(open: &mut Grid<bool>, layer: &[Position], next: &mut Vec<Position>) {
    next.resize(4 * layer.len(), Position::new(0, 0));
    let mut count = 0;
    for &position in layer {
        // Once this is known, each neighbour takes one comparison.
        assert!(open.contains(position));
        for neighbour in Direction::ALL.map(|direction| position.step(direction)) {
            if open.contains(neighbour) {
                // Open cells cannot be predicted, so each is listed, and counted without a branch.
                next[count] = neighbour;
                count += usize::from(take(&mut open[neighbour]));
            }
        }
    }
    next.truncate(count);
}
