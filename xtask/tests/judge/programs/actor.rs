//! Does what its argument or else the first line of its input names, or echoes that line.

use std::hint::black_box;
use std::process::{exit, Command};
use std::time::Duration;
use std::{env, fs, io, thread};

fn main() {
    let mut order = env::args().nth(1).unwrap_or_default();
    if order.is_empty() {
        io::stdin().read_line(&mut order).unwrap();
    }
    let order = order.trim_end_matches('\n');
    match order {
        "crash" => {
            println!("right");
            (1..=30).for_each(|line| eprintln!("log {line}"));
            exit(3)
        }
        "flood" => loop {
            println!("{}", "y".repeat(1 << 16));
        },
        "log" => (0..100).for_each(|_| eprintln!("{}", "y".repeat(1 << 20))),
        "nap" => thread::sleep(Duration::from_millis(800)),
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
        "overflow" => drop(black_box(black_box(u8::MAX) + 1)),
        "lock" => {
            let file = fs::File::create("lock").unwrap();
            file.lock().unwrap();
            fs::write("locked", "").unwrap();
            thread::sleep(Duration::from_secs(100));
            fs::write("outlived", "").unwrap();
        }
        "leave a child" => {
            child("lock").spawn().unwrap();
            while !fs::exists("locked").unwrap() {
                thread::yield_now();
            }
        }
        "wait for a child" => drop(child("lock").status()),
        _ => return println!("{order}"),
    }
    println!("done");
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
