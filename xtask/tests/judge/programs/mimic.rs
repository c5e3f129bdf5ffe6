//! Fails in the way that its argument names, and otherwise asks the solver in the fixture.

use std::io::Write;
use std::path::PathBuf;
use std::process::{exit, Command, Stdio};
use std::{env, fs, io};

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mirrors = input.matches('/').count();
    let height = input.lines().count() - 1;
    match env::args().nth(1).unwrap().as_str() {
        "wrong" if mirrors >= 2 => println!("0"),
        "crash" if mirrors >= 2 => {
            fs::write(in_fixture("crashed"), "").unwrap();
            eprintln!("the cause");
            exit(3)
        }
        "crash" if in_fixture("crashed").exists() => println!("another bug"),
        "small-array" if height > 15 => println!("{}", "0\n".repeat(30)),
        "slow" if height > 15 => while std::hint::black_box(true) {},
        "heavy" => {
            let ballast = std::hint::black_box(vec![1_u8; 40 << 20]);
            println!("6.00{}", ballast[0]);
        }
        _ => ask_solver(&input),
    }
}

fn in_fixture(name: &str) -> PathBuf {
    PathBuf::from(env::var_os("FIXTURE").unwrap()).join(name)
}

fn ask_solver(input: &str) {
    let mut solver = Command::new(in_fixture("solver")).stdin(Stdio::piped()).spawn().unwrap();
    solver.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    solver.wait().unwrap();
}
