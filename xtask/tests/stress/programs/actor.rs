//! Fails in the way that its argument names, and otherwise asks the solver.

use std::io::Write;
use std::process::{exit, Command, Stdio};
use std::{env, fs, io};

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mirrors = input.matches('/').count();
    let height = input.lines().count() - 1;
    match env::args().nth(1).unwrap().as_str() {
        "wrong" if mirrors >= 2 => println!("0"),
        "crash" if mirrors >= 2 => {
            fs::write("crashed", "").unwrap();
            eprintln!("the cause");
            exit(3)
        }
        "crash" if fs::exists("crashed").unwrap() => println!("another bug"),
        "small-array" if height > 15 => println!("{}", "0\n".repeat(30)),
        "slow" if height > 15 => while std::hint::black_box(true) {},
        _ => ask_solver(&input),
    }
}

fn ask_solver(input: &str) {
    let mut solver = Command::new("target/release/demo").stdin(Stdio::piped()).spawn().unwrap();
    solver.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    solver.wait().unwrap();
}
