//! Each problem with no library. Headings are 0 for up, and then clockwise.

use std::collections::VecDeque;

const STEPS: [(usize, usize); 4] = [(usize::MAX, 0), (0, 1), (1, 0), (0, usize::MAX)];

fn read(text: &str) -> (usize, Vec<&[u8]>) {
    let rows: Vec<&[u8]> = text.split_ascii_whitespace().skip(1).map(str::as_bytes).collect();
    (rows.len(), rows)
}

fn step(row: usize, column: usize, heading: usize) -> (usize, usize) {
    (row.wrapping_add(STEPS[heading].0), column.wrapping_add(STEPS[heading].1))
}

fn entries(side: usize) -> impl Iterator<Item = (usize, usize, usize)> {
    (0..side).flat_map(move |k| [(side - 1, k, 0), (k, 0, 1), (0, k, 2), (k, side - 1, 3)])
}

pub fn turns(text: &str) -> usize {
    let (side, room) = read(text);
    let mut turns = 0;
    for (mut row, mut column, mut heading) in entries(side) {
        while row < side && column < side {
            if room[row][column] != b'.' {
                heading ^= if room[row][column] == b'/' { 1 } else { 3 };
                turns += 1;
            }
            (row, column) = step(row, column, heading);
        }
    }
    turns
}

pub fn patrols(text: &str) -> usize {
    let (side, lab) = read(text);
    // The last guard who turned at each cell with each heading.
    let mut seen = vec![[usize::MAX; 4]; side * side];
    let mut count = 0;
    for guard in (0..side * side).filter(|&cell| lab[cell / side][cell % side] == b'.') {
        let (mut row, mut column, mut heading) = (guard / side, guard % side, 0);
        loop {
            let (next_row, next_column) = step(row, column, heading);
            if next_row >= side || next_column >= side {
                break;
            } else if lab[next_row][next_column] == b'.' {
                (row, column) = (next_row, next_column);
            } else if seen[row * side + column][heading] == guard {
                count += 1;
                break;
            } else {
                seen[row * side + column][heading] = guard;
                heading = (heading + 1) % 4;
            }
        }
    }
    count
}

pub fn cycles(text: &str) -> usize {
    let (side, room) = read(text);
    let wrap = |index: usize| match index {
        usize::MAX => side - 1,
        _ if index == side => 0,
        _ => index,
    };
    let mut total = 0;
    for start in (0..side).step_by(200).map(|column| (0, column, 2)) {
        let (mut row, mut column, mut heading) = start;
        loop {
            if room[row][column] != b'.' {
                heading ^= if room[row][column] == b'/' { 1 } else { 3 };
            }
            (row, column) = step(row, column, heading);
            (row, column) = (wrap(row), wrap(column));
            total += 1;
            if (row, column, heading) == start {
                break;
            }
        }
    }
    total
}

pub fn most_lit(text: &str) -> usize {
    let (side, floor) = read(text);
    let lit_by = |entry: (usize, usize, usize)| {
        let mut seen = vec![[false; 4]; side * side];
        let mut beams = vec![entry];
        while let Some((mut row, mut column, mut heading)) = beams.pop() {
            while row < side && column < side && !seen[row * side + column][heading] {
                seen[row * side + column][heading] = true;
                let cell = floor[row][column];
                let splits = cell == if heading % 2 == 1 { b'|' } else { b'-' };
                if splits {
                    let (next_row, next_column) = step(row, column, heading ^ 3);
                    beams.push((next_row, next_column, heading ^ 3));
                }
                if splits || cell == b'/' {
                    heading ^= 1;
                } else if cell == b'\\' {
                    heading ^= 3;
                }
                (row, column) = step(row, column, heading);
            }
        }
        seen.iter().filter(|&&headings| headings != [false; 4]).count()
    };
    entries(side).map(lit_by).max().unwrap()
}

/// A sweep along each row and column, each way, and no beams.
pub fn lit_by_lamps(text: &str) -> usize {
    let (side, room) = read(text);
    let mut lit = vec![false; side * side];
    for (mut row, mut column, heading) in entries(side) {
        let mut is_on = false;
        while row < side && column < side {
            if room[row][column] != b'.' {
                is_on = room[row][column] == b'*';
            }
            lit[row * side + column] |= is_on;
            (row, column) = step(row, column, heading);
        }
    }
    lit.iter().filter(|&&is_lit| is_lit).count()
}

pub fn fewest_turns(text: &str) -> usize {
    let (side, hall) = read(text);
    let mut done = vec![[false; 4]; side * side];
    let mut queue = VecDeque::from([(0, (0, 0), 1)]);
    loop {
        let (cost, (row, column), heading) = queue.pop_front().unwrap();
        if row >= side || column >= side || done[row * side + column][heading] {
            continue;
        }
        if (row, column, heading) == (side - 1, side - 1, 1) {
            return cost;
        }
        done[row * side + column][heading] = true;
        queue.push_front((cost, step(row, column, heading), heading));
        if hall[row][column] == b'#' {
            for turned in [heading ^ 1, heading ^ 3] {
                queue.push_back((cost + 1, step(row, column, turned), turned));
            }
        }
    }
}

pub fn total_distance(text: &str) -> usize {
    let (side, maze) = read(text);
    let mut maze = maze.concat();
    let start = (0..maze.len()).filter(|&cell| maze[cell] == b'.').nth(side / 2).unwrap();
    maze[start] = b'#';
    let mut queue = VecDeque::from([(start / side, start % side, 0)]);
    let mut total = 0;
    while let Some((row, column, distance)) = queue.pop_front() {
        total += distance;
        for heading in 0..4 {
            let (row, column) = step(row, column, heading);
            if row < side && column < side && maze[row * side + column] == b'.' {
                maze[row * side + column] = b'#';
                queue.push_back((row, column, distance + 1));
            }
        }
    }
    total
}

pub fn sum(text: &str) -> usize {
    let text = std::io::read_to_string(text.as_bytes()).unwrap();
    text.split_ascii_whitespace().map(|word| word.parse::<usize>().unwrap()).sum()
}
