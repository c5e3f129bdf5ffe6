use std::collections::BTreeMap;

use super::walk::walk;
use crate::Direction::{Down, Left, Right, Up};
use crate::{Beam, Direction, Grid, Visit, Ways};

// How a beam was reached: one of these, or else 2 + 4 × the number of the beam before + its way.
type Link = u32;
const STRAIGHT: Link = 0;
const START: Link = 1;

struct Search<'a, T, R, G> {
    grid: &'a Grid<T>,
    rule: R,
    is_goal: G,
    // For each cell, a bit for each heading whose least cost is not yet known.
    open: Vec<u8>,
    links: Vec<Link>,
    // The cost and the link of the beam that is being walked.
    cost: u64,
    link: Link,
    // The numbers of the beams that wait, at this cost and at each higher one.
    bucket: Vec<(u32, Link)>,
    later: BTreeMap<u64, Vec<(u32, Link)>>,
    least: u64,
    goal: Option<Visit>,
}

// Dijkstra's search over beams, with a bucket for each cost. A free way is walked at once.
// Returns the least cost of a goal, and the visits from there back to a start.
pub(super) fn dijkstra<T: Copy>(
    grid: &Grid<T>,
    starts: impl IntoIterator<Item = Beam>,
    rule: impl Fn(T, Beam) -> Ways,
    is_goal: impl FnMut(u64, Visit) -> bool,
) -> Option<(u64, Vec<Visit>)> {
    assert!(grid.cells.len() < 1 << 27);
    let mut search = Search {
        grid,
        rule,
        is_goal,
        open: vec![0b1111; grid.cells.len()],
        links: vec![STRAIGHT; 4 * grid.cells.len()],
        cost: 0,
        link: START,
        bucket: starts.into_iter().map(|start| (number_of(grid, start), START)).collect(),
        later: BTreeMap::new(),
        least: u64::MAX,
        goal: None,
    };
    while search.cost < search.least {
        if let Some((next, link)) = search.bucket.pop() {
            if search.open[next as usize / 4] & (1 << (next % 4)) == 0 {
                continue;
            }
            search.link = link;
            walk(
                grid,
                beam_of(grid, next),
                #[inline(always)]
                |offset, beam| search.enter(offset, beam),
            );
        } else if let Some(cheapest) = search.later.pop_first() {
            (search.cost, search.bucket) = cheapest;
        } else {
            break;
        }
    }
    // Collecting `successors` is a tenth slower over many tiny grids.
    let mut visits = vec![search.goal?];
    while let Some(visit) = search.before(&visits[visits.len() - 1]) {
        visits.push(visit);
    }
    Some((search.least, visits))
}

impl<T: Copy, R: Fn(T, Beam) -> Ways, G: FnMut(u64, Visit) -> bool> Search<'_, T, R, G> {
    // Settles `beam`, which is open, and returns the way to walk on.
    #[inline(always)]
    fn enter(&mut self, offset: usize, beam: Beam) -> Ways {
        let mut onward = Ways::NONE;
        self.open[offset] ^= beam.heading.bit();
        if self.link != STRAIGHT {
            self.links[number_of(self.grid, beam) as usize] = self.link;
        }
        let arrival = Visit { is_start: self.link == START, ..Visit::new(beam, Ways::NONE) };
        if (self.is_goal)(self.cost, arrival) {
            (self.least, self.goal) = (self.cost, Some(arrival));
            return onward;
        }
        let visit = Visit { leaving: (self.rule)(self.grid.cells[offset], beam), ..arrival };
        // Unlike a loop, this makes each way a constant.
        self.leave(visit, Up, &mut onward);
        self.leave(visit, Right, &mut onward);
        self.leave(visit, Down, &mut onward);
        self.leave(visit, Left, &mut onward);
        onward
    }

    #[inline(always)]
    fn leave(&mut self, visit: Visit, way: Direction, onward: &mut Ways) {
        if !visit.leaving.contains(way) {
            return;
        }
        let cost = self.cost + visit.leaving.cost_of(way);
        let departure = Visit { leaving: visit.leaving.only(way), ..visit };
        if (self.is_goal)(self.cost, departure) && cost < self.least {
            (self.least, self.goal) = (cost, Some(departure));
        }
        let beam = visit.beam();
        let Some(next) = visit.leaving.next_beam(self.grid, beam, way) else { return };
        if self.open[self.grid.offset(next.position)] & next.heading.bit() == 0 {
            return;
        }
        let link = 2 + 4 * number_of(self.grid, beam) + way as Link;
        let is_neighbour = next == Beam::new(beam.position.step(way), way);
        if cost > self.cost {
            self.later.entry(cost).or_default().push((number_of(self.grid, next), link));
        } else if onward.directions().next().is_some() || !is_neighbour {
            self.bucket.push((number_of(self.grid, next), link));
        } else {
            *onward = Ways::one(way);
            self.link = if way == beam.heading { STRAIGHT } else { link };
        }
    }

    fn before(&self, visit: &Visit) -> Option<Visit> {
        let link_of = |beam| self.links[number_of(self.grid, beam) as usize];
        let heading = visit.entering;
        let (beam, way) = match link_of(visit.beam()) {
            START => return None,
            STRAIGHT => (Beam::new(visit.position.step(heading.reverse()), heading), heading),
            link => (beam_of(self.grid, (link - 2) / 4), Direction::ALL[(link - 2) as usize % 4]),
        };
        let leaving = (self.rule)(self.grid[beam.position], beam).only(way);
        Some(Visit { is_start: link_of(beam) == START, ..Visit::new(beam, leaving) })
    }
}

fn number_of<T>(grid: &Grid<T>, beam: Beam) -> u32 {
    4 * grid.offset(beam.position) as u32 + beam.heading as u32
}

fn beam_of<T>(grid: &Grid<T>, number: u32) -> Beam {
    Beam::new(grid.position(number as usize / 4), Direction::ALL[number as usize % 4])
}
