//! The usual mistakes in Baekjoon 2151, which `stress` must catch.
//!
//! The argument names the one to make. Without an argument, it lists them. Those whose names start
//! with `slow` give right answers, too late.

use std::collections::{HashMap, VecDeque};
use std::{env, io};

#[derive(Clone, Copy, PartialEq)]
enum Mistake {
    None,
    /// Tries only the mirror `/`.
    OneOrientation,
    /// Never leaves a `!` empty.
    AlwaysTurns,
    /// Visits a cell once, whichever way the light is heading.
    NoDirection,
    /// Searches by steps and not by mirrors.
    FirstArrival,
    /// Closes a state when it is queued, though a cheaper way to it may follow.
    VisitedOnPush,
    /// Has `>=` for `>`, so it goes on from a state once for each cheapest way to it.
    RevisitsAtEqualCost,
    /// Remembers no state, and trusts that the door comes soon.
    NoVisited,
}

const MISTAKES: [(&str, Mistake); 8] = [
    ("none", Mistake::None),
    ("one-orientation", Mistake::OneOrientation),
    ("always-turns", Mistake::AlwaysTurns),
    ("no-direction", Mistake::NoDirection),
    ("first-arrival", Mistake::FirstArrival),
    ("visited-on-push", Mistake::VisitedOnPush),
    ("slow-revisits", Mistake::RevisitsAtEqualCost),
    ("slow-no-visited", Mistake::NoVisited),
];

/// Rows down and columns to the right.
type Heading = (i32, i32);

fn main() {
    let Some(chosen) = env::args().nth(1) else {
        println!("{}", MISTAKES.map(|(name, _)| name).join(" "));
        return;
    };
    let (_, mistake) = MISTAKES.into_iter().find(|(name, _)| *name == chosen).expect("a mistake");
    let text = io::read_to_string(io::stdin()).expect("the input is text");
    let house: Vec<&[u8]> = text.lines().skip(1).map(str::as_bytes).collect();
    println!("{}", fewest_mirrors(&house, mistake).unwrap_or(-1));
}

/// A 0-1 breadth-first search over cells and headings.
fn fewest_mirrors(house: &[&[u8]], mistake: Mistake) -> Option<i32> {
    let cell = |(row, column): (i32, i32)| house.get(row as usize)?.get(column as usize).copied();
    let side = house.len() as i32;
    let mut places = (0..side * side).map(|index| (index / side, index % side));
    let door = places.find(|&place| cell(place) == Some(b'#'))?;

    let headings = [(0, 1), (1, 0), (0, -1), (-1, 0)];
    let mut queue = VecDeque::from(headings.map(|heading| (door, heading, 0)));
    let mut visited = HashMap::new();
    // Whether the search goes on from a state, which it has reached with so many mirrors.
    let mut visit = |state, mirrors| match visited.get(&state) {
        Some(&least) if mistake == Mistake::RevisitsAtEqualCost => least >= mirrors,
        Some(_) => mistake == Mistake::NoVisited,
        None => {
            visited.insert(state, mirrors);
            true
        }
    };
    let visits_on_push = matches!(mistake, Mistake::FirstArrival | Mistake::VisitedOnPush);
    while let Some((from, heading, mirrors)) = queue.pop_front() {
        if from != door && cell(from) == Some(b'#') {
            return Some(mirrors);
        }
        let forgets_heading = mistake == Mistake::NoDirection && from != door;
        let state = if forgets_heading { (from, None) } else { (from, Some(heading)) };
        if !visits_on_push && !visit(state, mirrors) {
            continue;
        }
        let place = (from.0 + heading.0, from.1 + heading.1);
        for way in ways_out(cell(place), heading, mistake) {
            if visits_on_push && !visit((place, Some(way)), mirrors) {
                continue;
            }
            if way != heading {
                queue.push_back((place, way, mirrors + 1));
            } else if mistake == Mistake::FirstArrival {
                queue.push_back((place, way, mirrors));
            } else {
                queue.push_front((place, way, mirrors));
            }
        }
    }
    None
}

fn ways_out(cell: Option<u8>, straight: Heading, mistake: Mistake) -> Vec<Heading> {
    let (down, right) = straight;
    let slash = (-right, -down);
    let backslash = (right, down);
    match (cell, mistake) {
        (None | Some(b'*'), _) => vec![],
        (Some(b'!'), Mistake::OneOrientation) => vec![straight, slash],
        (Some(b'!'), Mistake::AlwaysTurns) => vec![slash, backslash],
        (Some(b'!'), _) => vec![straight, slash, backslash],
        _ => vec![straight],
    }
}
