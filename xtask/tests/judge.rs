//! `judge`, on a problem whose solver misbehaves in whatever way its input names.

mod support;

use insta::assert_snapshot;
use support::Fixture;

const WORKSPACE: &str = r#"
//- Cargo.toml
[workspace]
members = ["actor", "library"]
resolver = "2"
//- library/Cargo.toml
[package]
name = "library"
edition = "2021"
//- library/src/lib.rs
//- actor/Cargo.toml
[package]
name = "actor"
edition = "2021"
[package.metadata.judge]
time-limit = 60
ignore-spaces = true
//- actor/src/main.rs
use std::{env, fs, io, process, thread, time::Duration};

fn main() {
    let mut order = env::args().nth(1).unwrap_or_default();
    if order.is_empty() {
        io::stdin().read_line(&mut order).unwrap();
    }
    match order.trim_end_matches('\n') {
        "crash" => {
            println!("right");
            eprintln!("the cause");
            process::exit(3)
        }
        "flood" => loop { println!("{}", "y".repeat(1 << 16)) },
        "hang" => thread::sleep(Duration::from_secs(100)),
        "lock" => {
            let file = fs::File::create("lock").unwrap();
            file.lock().unwrap();
            fs::write("locked", "").unwrap();
            thread::sleep(Duration::from_secs(100));
            fs::write("outlived", "").unwrap();
        }
        "leave a child" | "wait for a child" => {
            let mut child = process::Command::new(env::current_exe().unwrap()).arg("lock").spawn().unwrap();
            while fs::metadata("locked").is_err() { thread::yield_now() }
            if order.starts_with("wait") { child.wait().unwrap(); }
        }
        text => println!("{text}"),
    }
}
"#;

fn workspace(cases: &[(&str, &str, &str)]) -> Fixture {
    let fixture = Fixture::new(WORKSPACE);
    for (name, input, answer) in cases {
        fixture.write(&format!("testdata/actor/{name}.in"), input);
        fixture.write(&format!("testdata/actor/{name}.out"), answer);
    }
    fixture
}

/// The actor's child holds a lock while it lives, and leaves a file if it dies of old age.
fn assert_child_was_ended(fixture: &Fixture) {
    let lock = std::fs::File::open(fixture.root().join("lock")).unwrap();
    lock.lock().unwrap();
    assert!(!fixture.root().join("outlived").exists());
}

#[test]
fn gives_each_case_its_verdict() {
    let fixture = workspace(&[
        ("crash", "crash", "right"),
        ("flood", "flood", "y"),
        ("list", "[1, 2]", "[1,2]"),
        ("short", "1", "1\n2\n"),
        ("windows", "\u{feff}a\r\n", "\u{feff}a \r\n\r\n"),
        ("wrong.1", "ab\u{200b}c", "abc"),
    ]);
    assert_snapshot!(fixture.xtask(&["judge"]).steady());
}

#[test]
fn stops_a_command_that_hangs() {
    let fixture = workspace(&[("hang", "hang", "")]);
    assert_snapshot!(fixture.xtask(&["judge", "--time-limit", "0.05"]).steady());
}

#[test]
fn a_command_gets_its_arguments_as_given_and_need_not_read() {
    let fixture = workspace(&[("big", &"x\n".repeat(1 << 20), "$HOME; *")]);
    fixture.xtask(&["judge"]);
    let command = ["judge", "actor", "--", "target/release/actor", "$HOME; *"];
    assert!(fixture.xtask(&command).success().contains("1 of 1 case"));
}

#[test]
fn leaves_no_process_behind() {
    let fixture = workspace(&[("parent", "leave a child", "")]);
    fixture.xtask(&["judge"]).success();
    assert_child_was_ended(&fixture);
}

#[cfg(unix)]
#[test]
fn leaves_no_process_behind_when_interrupted() {
    let fixture = workspace(&[("parent", "wait for a child", "")]);
    let mut command = fixture.command(env!("CARGO_BIN_EXE_xtask"));
    let mut xtask = command.arg("judge").spawn().unwrap();
    while !fixture.root().join("locked").exists() {
        assert_eq!(xtask.try_wait().unwrap(), None);
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    let interrupt = format!("kill -INT {}", xtask.id());
    support::Outcome::of(fixture.command("sh").args(["-c", &interrupt])).success();
    assert_eq!(xtask.wait().unwrap().code(), Some(130));
    assert_child_was_ended(&fixture);
}

#[test]
fn refuses_what_it_cannot_judge() {
    let fixture = workspace(&[]);
    let mut transcript = String::new();
    let mut run = |args: &[&str]| transcript += &format!("{}\n", fixture.xtask(args).steady());
    run(&["judge"]);
    run(&["judge", "library"]);
    run(&["judge", "--time-limit", "0"]);
    fixture.write("testdata/actor/a.in", "");
    run(&["judge"]);
    fixture.write("testdata/actor/a.out", "");
    run(&["judge", "--", "./absent"]);
    fixture.write("testdata/actor/b.out", "");
    run(&["judge"]);
    let manifest = fixture.read("actor/Cargo.toml");
    fixture.write("actor/Cargo.toml", manifest.replace("time-", "time_"));
    run(&["judge"]);
    assert_snapshot!(transcript);
}
