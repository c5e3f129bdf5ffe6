//! The floor of `bench`: a program that only reads its input, which no solution can beat.

use std::io::{stdin, Read};

fn main() {
    let mut buffer = vec![0; 1 << 16];
    while let Ok(1..) = stdin().read(&mut buffer) {}
    println!("0");
}
