//! The usual mistakes in Programmers 86052, which `stress` must catch.
//!
//! The argument names the one to make, or is `none`. Without an argument, it lists them.

const MISTAKES: &str = "border-starts no-sort textual-sort one-row one-column";

fn main() {
    let Some(mistake) = std::env::args().nth(1) else {
        return println!("{MISTAKES}");
    };
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let rows = text.split('"').skip(1).step_by(2);
    let mut lengths = cycles(&rows.map(str::as_bytes).collect::<Vec<_>>(), &mistake);
    match mistake.as_str() {
        "no-sort" => {}
        "textual-sort" => lengths.sort_by_key(usize::to_string),
        _ => lengths.sort(),
    }
    println!("{lengths:?}");
}

fn cycles(grid: &[&[u8]], mistake: &str) -> Vec<usize> {
    let (height, width) = (grid.len(), grid[0].len());
    let mut visited = vec![vec![[false; 4]; width]; height];
    let mut lengths = Vec::new();
    for start in 0..height * width * 4 {
        let (mut row, mut column, mut heading) = (start / 4 / width, start / 4 % width, start % 4);
        let is_inside = (1..height - 1).contains(&row) && (1..width - 1).contains(&column);
        if visited[row][column][heading] || is_inside && mistake == "border-starts" {
            continue;
        }
        let mut length = 0;
        while !std::mem::replace(&mut visited[row][column][heading], true) {
            let from = (row, column);
            row = (row + [height - 1, 0, 1, 0][heading]) % height;
            column = (column + [0, 1, 0, width - 1][heading]) % width;
            // Only in a thin grid does light come straight back to the cell that it left.
            let is_overlooked = mistake == ["one-row", "one-column"][heading % 2];
            length += usize::from(!is_overlooked || (row, column) != from);
            heading = match grid[row][column] {
                b'L' => (heading + 3) % 4,
                b'R' => (heading + 1) % 4,
                _ => heading,
            };
        }
        lengths.push(length);
    }
    lengths
}
