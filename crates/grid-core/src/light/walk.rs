use crate::Direction::{Down, Left, Right, Up};
use crate::{Beam, Direction, Grid, Ways};

// Takes light on for as long as `enter` gives it one way, and returns where that ends.
#[inline(always)]
pub(super) fn walk<T>(
    grid: &Grid<T>,
    mut beam: Beam,
    mut enter: impl FnMut(usize, Beam) -> Ways,
) -> (Beam, Ways) {
    loop {
        let mut ways = enter(grid.offset(beam.position), beam);
        // Each heading has its own loop, in which the step and much of the rule are constants.
        while go_straight(grid, Up, &mut beam, &mut ways, &mut enter)
            && go_straight(grid, Down, &mut beam, &mut ways, &mut enter)
            && go_straight(grid, Right, &mut beam, &mut ways, &mut enter)
            && go_straight(grid, Left, &mut beam, &mut ways, &mut enter)
            && Direction::ALL.iter().any(|&way| ways.is_just(way))
        {}
        // What is left is a border, a wormhole or the end.
        let Some(next) = ways.only_beam(grid, beam) else { return (beam, ways) };
        beam = next;
    }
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
    while ways.is_just(heading) {
        let next = beam.position.step(heading);
        if !grid.contains(next) {
            return false;
        }
        *beam = Beam::new(next, heading);
        *ways = enter(grid.offset(next), *beam);
    }
    true
}
