//! Does what its argument or else the first line of its input names, or echoes that.

use std::hint::black_box;
use std::io::Write;
use std::path::PathBuf;
use std::process::{exit, Command};
use std::time::Duration;
use std::{env, fs, io, thread};

fn main() {
    act(&env::args().nth(1).unwrap_or_else(line));
}

fn act(order: &str) {
    match order {
        "double" => return multiply(2),
        "triple" => return multiply(3),
        "listen" => return io::stdin().lines().for_each(drop),
        "ask" => {
            println!("?");
            return act("listen");
        }
        "dawdle" => {
            for _ in io::stdin().lines() {
                thread::sleep(Duration::from_millis(100));
                println!("yes");
            }
            return;
        }
        "utf-16" => return io::stdout().write_all(b"\xFF\xFE1\0\n\0").unwrap(),
        "quit" => return,
        "crash-silently" => exit(3),
        "list" => return println!("{:?}", Vec::from_iter(fs::read_dir(".").unwrap())),
        "show" => {
            let path = env::args().nth(2).unwrap().replace("--file=", "");
            return print!("{}", fs::read_to_string(path).unwrap());
        }
        "write" => return fs::write("sum.out", "4").unwrap(),
        "write-and-crash" => {
            act("write");
            exit(3)
        }
        "flood-file" => flood(fs::File::create("sum.out").unwrap()),
        "crash" => {
            println!("right");
            (1..=30).for_each(|line| eprintln!("log {line}"));
            exit(3)
        }
        "flood" => flood(io::stdout().lock()),
        "log" => (0..100).for_each(|_| eprintln!("{}", "y".repeat(1 << 20))),
        "nap" => thread::sleep(Duration::from_millis(400)),
        "sleep" => thread::sleep(Duration::from_secs(100)),
        "spin" => spin(),
        "hog" => drop(black_box(vec![1_u8; 80 << 20])),
        "reserve" => drop(black_box(Vec::<u8>::with_capacity(500 << 20))),
        "leak" => loop {
            black_box(vec![1_u8; 1 << 20].leak());
            thread::sleep(Duration::from_millis(1));
        },
        "leak in a child" => drop(child("leak").status()),
        "recurse 3" => recurse(3 << 10),
        "recurse 30" => recurse(30 << 10),
        "lock" => {
            let file = fs::File::create(in_fixture("lock")).unwrap();
            file.lock().unwrap();
            fs::write(in_fixture("locked"), "").unwrap();
            thread::sleep(Duration::from_secs(100));
            fs::write(in_fixture("outlived"), "").unwrap();
        }
        "leave a child" => {
            child("lock").spawn().unwrap();
            while !in_fixture("locked").exists() {
                thread::sleep(Duration::from_millis(1));
            }
        }
        "spin beside a child" => {
            act("leave a child");
            spin();
        }
        _ => return println!("{order}"),
    }
    println!("done");
}

fn line() -> String {
    io::stdin().lines().next().map(Result::unwrap).unwrap_or_default()
}

/// Answers an interactor, hears its reply, and then does what the second argument names.
fn multiply(factor: u32) {
    println!("{}", factor * line().parse::<u32>().unwrap());
    line();
    if let Some(order) = env::args().nth(2) {
        act(&order);
    }
}

fn flood(mut output: impl Write) {
    loop {
        output.write_all(&[b'y'; 1 << 16]).unwrap();
    }
}

fn in_fixture(name: &str) -> PathBuf {
    PathBuf::from(env::var_os("FIXTURE").unwrap()).join(name)
}

fn child(order: &str) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command.arg(order);
    command
}

fn spin() {
    while black_box(true) {}
}

/// Takes this many KiB of stack.
fn recurse(depth: usize) {
    let frame = [0_u8; 1024];
    if depth > 0 {
        recurse(depth - 1);
    }
    black_box(&frame);
}
