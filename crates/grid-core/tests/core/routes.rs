//! The example aoc-2024-16 against a plain search that turns on the spot.

use std::collections::{HashMap, HashSet};

use assert_cmd::Command;
use fastrand::Rng;

use crate::examples::built_examples;

/// Rows down and columns to the right: where the walker is, or where it faces.
type Pair = (i32, i32);
/// The least cost of each state, and the cells on all routes of that cost.
type Best = HashMap<(Pair, Pair), (u64, HashSet<Pair>)>;

fn plain_answer(maze: &HashMap<Pair, char>, start: Pair, end: Pair) -> Option<String> {
    let mut best = Best::new();
    let mut pending = vec![(start, (0, 1), 0, HashSet::new())];
    // The cheapest is last.
    while let Some((at, (down, right), cost, mut cells)) = pending.pop() {
        cells.insert(at);
        let (least, known) = best.entry((at, (down, right))).or_insert((cost, HashSet::new()));
        if cost > *least || cells.is_subset(known) {
            continue;
        }
        known.extend(&cells);
        pending.push((at, (right, -down), cost + 1000, cells.clone()));
        pending.push((at, (-right, down), cost + 1000, cells.clone()));
        let ahead = (at.0 + down, at.1 + right);
        if maze.get(&ahead).is_some_and(|&cell| cell != '#') {
            pending.push((ahead, (down, right), cost + 1, cells));
        }
        pending.sort_by_key(|&(_, _, cost, _)| std::cmp::Reverse(cost));
    }
    best.retain(|&(at, _), _| at == end);
    let least = best.values().map(|(cost, _)| *cost).min()?;
    let cheapest = best.into_values().filter(|(cost, _)| *cost == least);
    let cells: HashSet<Pair> = cheapest.flat_map(|(_, cells)| cells).collect();
    Some(format!("{least}\n{}\n", cells.len()))
}

#[test]
fn the_cheapest_routes_are_those_of_a_plain_search() {
    let mut rng = Rng::with_seed(1);
    let mut with_several_routes = 0;
    for _ in 0..150 {
        let (height, width) = (rng.i32(1..12), rng.i32(2..12));
        let mut places = Vec::from_iter((0..height * width).map(|at| (at / width, at % width)));
        rng.shuffle(&mut places);
        let mut maze = HashMap::new();
        for &place in &places {
            maze.insert(place, if rng.f64() < 0.25 { '#' } else { '.' });
        }
        maze.extend([(places[0], 'S'), (places[1], 'E')]);
        let row = |row| String::from_iter((0..width).map(|column| maze[&(row, column)])) + "\n";
        let input: String = (0..height).map(row).collect();

        let mut example = Command::new(built_examples().join("aoc-2024-16"));
        let run = example.write_stdin(input.clone()).assert().append_context("maze", input);
        let Some(answer) = plain_answer(&maze, places[0], places[1]) else {
            run.code(1).stdout("");
            continue;
        };
        let numbers = Vec::from_iter(answer.lines().map(|line| line.parse::<u64>().unwrap()));
        let steps = numbers[0] % 1000;
        if numbers[1] > steps + 1 {
            with_several_routes += 1;
        }
        run.success().stdout(answer);
    }
    assert!(with_several_routes > 15, "{with_several_routes}");
}
