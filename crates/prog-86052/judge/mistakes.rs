//! The usual mistakes in Programmers 86052, which `stress` must catch.
//!
//! The argument names the one to make. Without an argument, it lists them. Those whose names start
//! with `slow` give right answers, too late.

use std::collections::HashSet;
use std::{env, io};

#[derive(Clone, Copy, PartialEq)]
enum Mistake {
    None,
    /// Starts light only on the border, which some cycles never touch.
    BorderStarts,
    NoSort,
    /// Puts 10 before 2, as JavaScript does by default.
    TextualSort,
    /// Does not count a vertical step that wraps around to the same cell.
    OneRow,
    /// Does not count a horizontal step that wraps around to the same cell.
    OneColumn,
    /// Looks for the start of each cycle from the top left again.
    SearchesAgain,
    /// Walks a cycle from each of its steps, and only then sees that it is known.
    WalksAgain,
}

const MISTAKES: [(&str, Mistake); 8] = [
    ("none", Mistake::None),
    ("border-starts", Mistake::BorderStarts),
    ("no-sort", Mistake::NoSort),
    ("textual-sort", Mistake::TextualSort),
    ("one-row", Mistake::OneRow),
    ("one-column", Mistake::OneColumn),
    ("slow-searches-again", Mistake::SearchesAgain),
    ("slow-walks-again", Mistake::WalksAgain),
];

/// A cell that light is about to leave, and the rows down and columns to the right that it moves.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Light {
    row: i32,
    column: i32,
    heading: (i32, i32),
}

const HEADINGS: [(i32, i32); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

fn main() {
    let Some(chosen) = env::args().nth(1) else {
        println!("{}", MISTAKES.map(|(name, _)| name).join(" "));
        return;
    };
    let (_, mistake) = MISTAKES.into_iter().find(|(name, _)| *name == chosen).expect("a mistake");
    let text = io::read_to_string(io::stdin()).expect("the input is text");
    let between_quotes = text.split('"').skip(1).step_by(2);
    let grid: Vec<&[u8]> = between_quotes.map(str::as_bytes).collect();
    let mut lengths = cycles(&grid, mistake);
    match mistake {
        Mistake::NoSort => {}
        Mistake::TextualSort => lengths.sort_by_key(usize::to_string),
        _ => lengths.sort(),
    }
    println!("{lengths:?}");
}

fn cycles(grid: &[&[u8]], mistake: Mistake) -> Vec<usize> {
    let (height, width) = (grid.len() as i32, grid[0].len() as i32);
    let mut starts = Vec::new();
    for row in 0..height {
        for column in 0..width {
            let is_inside = (1..height - 1).contains(&row) && (1..width - 1).contains(&column);
            if !(is_inside && mistake == Mistake::BorderStarts) {
                starts.extend(HEADINGS.map(|heading| Light { row, column, heading }));
            }
        }
    }
    let mut visited = HashSet::new();
    let mut lengths = Vec::new();
    let mut untried = starts.iter();
    while let Some(&start) = untried.next() {
        if !visited.contains(&start) {
            lengths.push(walk(grid, start, &mut visited, mistake));
            if mistake == Mistake::SearchesAgain {
                untried = starts.iter();
            }
        } else if mistake == Mistake::WalksAgain {
            walk(grid, start, &mut HashSet::new(), mistake);
        }
    }
    lengths
}

/// Follows light until it is where it has been, and counts its steps.
fn walk(grid: &[&[u8]], mut light: Light, visited: &mut HashSet<Light>, mistake: Mistake) -> usize {
    let (height, width) = (grid.len() as i32, grid[0].len() as i32);
    let mut length = 0;
    while visited.insert(light) {
        let (down, right) = light.heading;
        light.row = (light.row + down).rem_euclid(height);
        light.column = (light.column + right).rem_euclid(width);
        light.heading = match grid[light.row as usize][light.column as usize] {
            b'L' => (-right, down),
            b'R' => (right, -down),
            _ => (down, right),
        };
        let is_overlooked = match mistake {
            Mistake::OneRow => height == 1 && down != 0,
            Mistake::OneColumn => width == 1 && right != 0,
            _ => false,
        };
        if !is_overlooked {
            length += 1;
        }
    }
    length
}
