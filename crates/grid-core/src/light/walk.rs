use crate::Direction::{Down, Left, Right, Up};
use crate::{Beam, Direction, Grid, Ways};

// Takes light on while `enter` gives it one free way to a neighbour, and returns where that ends.
#[inline(always)]
pub(super) fn walk<T>(
    grid: &Grid<T>,
    start: Beam,
    mut enter: impl FnMut(usize, Beam) -> Ways,
) -> (Beam, Ways) {
    assert!(grid.contains(start.position), "outside the grid");
    let mut beam = Beam::new(start.position.step(start.heading.reverse()), start.heading);
    let mut ways = Ways::one(start.heading);
    // Each heading has a copy of the loop, in which the step and much of the rule are constants.
    while ways.is_plain()
        && go_straight(grid, Up, &mut beam, &mut ways, &mut enter)
        && go_straight(grid, Right, &mut beam, &mut ways, &mut enter)
        && go_straight(grid, Down, &mut beam, &mut ways, &mut enter)
        && go_straight(grid, Left, &mut beam, &mut ways, &mut enter)
    {}
    (beam, ways)
}

// False at the border.
#[inline(always)]
fn go_straight<T>(
    grid: &Grid<T>,
    heading: Direction,
    beam: &mut Beam,
    ways: &mut Ways,
    enter: &mut impl FnMut(usize, Beam) -> Ways,
) -> bool {
    while ways.contains(heading) && ways.is_plain() {
        let next = beam.position.step(heading);
        if !grid.contains(next) {
            return false;
        }
        *beam = Beam::new(next, heading);
        *ways = enter(grid.offset(next), *beam);
    }
    true
}
