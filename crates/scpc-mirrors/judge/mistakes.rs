//! The usual mistakes in SCPC 2015 "방속의 거울", which `stress` must catch.
//!
//! The argument names the one to make, or is `none`. Without an argument, it lists them.

const MISTAKES: &str = "counts-reflections swapped-mirrors";

fn main() {
    let Some(mistake) = std::env::args().nth(1) else {
        return println!("{MISTAKES}");
    };
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut lines = text.lines().skip(1);
    let mut case = 0;
    while let Some(side) = lines.next() {
        let rows = lines.by_ref().take(side.parse().unwrap());
        let room: Vec<_> = rows.map(str::as_bytes).collect();
        case += 1;
        println!("Case #{case}\n{}", mirrors_met(&room, &mistake));
    }
}

fn mirrors_met(room: &[&[u8]], mistake: &str) -> usize {
    let slash = if mistake == "swapped-mirrors" { b'2' } else { b'1' };
    let counts_again = mistake == "counts-reflections";
    let mut met = vec![vec![false; room.len()]; room.len()];
    let (mut row, mut column, mut down, mut right, mut count) = (0, 0, 0, 1, 0);
    while let Some(&cell) = room.get(row).and_then(|cells| cells.get(column)) {
        if cell != b'0' {
            count += usize::from(counts_again || !met[row][column]);
            met[row][column] = true;
            let sign = if cell == slash { -1 } else { 1 };
            (down, right) = (sign * right, sign * down);
        }
        row = usize::wrapping_add_signed(row, down);
        column = usize::wrapping_add_signed(column, right);
    }
    count
}
