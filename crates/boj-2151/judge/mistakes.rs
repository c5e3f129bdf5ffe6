//! The usual mistakes in Baekjoon 2151, which `stress` must catch.
//!
//! The argument names the one to make, or is `none`. Without an argument, it lists them.

use std::collections::{HashSet, VecDeque};

const MISTAKES: &str = "one-orientation always-turns no-direction first-arrival visited-on-push";

fn main() {
    let Some(mistake) = std::env::args().nth(1) else {
        return println!("{MISTAKES}");
    };
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let house: Vec<&[u8]> = text.lines().skip(1).map(str::as_bytes).collect();
    println!("{}", fewest_mirrors(&house, &mistake).unwrap_or(-1));
}

/// A 0-1 breadth-first search over cells and headings.
fn fewest_mirrors(house: &[&[u8]], mistake: &str) -> Option<i32> {
    let cell = |(row, column): (i32, i32)| house.get(row as usize)?.get(column as usize).copied();
    let side = house.len() as i32;
    let mut places = (0..side * side).map(|index| (index / side, index % side));
    let door = places.find(|&at| cell(at) == Some(b'#'))?;

    let headings = [(0, 1), (1, 0), (0, -1), (-1, 0)];
    let mut queue = VecDeque::from(headings.map(|heading| (door, heading, 0)));
    let mut visited = HashSet::new();
    let marks_on_push = matches!(mistake, "first-arrival" | "visited-on-push");
    while let Some((from, (down, right), mirrors)) = queue.pop_front() {
        if from != door && cell(from) == Some(b'#') {
            return Some(mirrors);
        }
        let key = match mistake {
            "no-direction" if from != door => (from, (0, 0)),
            _ => (from, (down, right)),
        };
        if !marks_on_push && !visited.insert(key) {
            continue;
        }
        let at = (from.0 + down, from.1 + right);
        let [straight, slash, backslash] = [(down, right), (-right, -down), (right, down)];
        let headings = match (cell(at), mistake) {
            (None | Some(b'*'), _) => vec![],
            (Some(b'!'), "one-orientation") => vec![straight, slash],
            (Some(b'!'), "always-turns") => vec![slash, backslash],
            (Some(b'!'), _) => vec![straight, slash, backslash],
            _ => vec![straight],
        };
        for heading in headings {
            let next = (at, heading, mirrors + i32::from(heading != straight));
            if marks_on_push && !visited.insert((at, heading)) {
                continue;
            } else if heading == straight && mistake != "first-arrival" {
                queue.push_front(next);
            } else {
                queue.push_back(next);
            }
        }
    }
    None
}
