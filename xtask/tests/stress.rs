//! `stress`, on the problem that `new` makes, with a solution that fails in the way it is told.

mod support;

use insta::assert_snapshot;
use support::{Fixture, Outcome};

const ACTOR: &str = r#"
use std::io::Write;
use std::process::{exit, Command, Stdio};

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let (mirrors, height) = (input.matches('/').count(), input.lines().count() - 1);
    match std::env::args().nth(1).unwrap().as_str() {
        "wrong" if mirrors >= 2 => return println!("0"),
        "crash" if mirrors >= 2 => {
            std::fs::write("crashed", "").unwrap();
            eprintln!("the cause");
            exit(3)
        }
        "crash" if std::fs::exists("crashed").unwrap() => return println!("another bug"),
        "small-array" if height > 15 => return println!("{}", "0\n".repeat(30)),
        "slow" if height > 15 => std::thread::sleep(std::time::Duration::from_secs(100)),
        _ => {}
    }
    let mut solver = Command::new("target/release/demo").stdin(Stdio::piped()).spawn().unwrap();
    solver.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    solver.wait().unwrap();
}
"#;
const KIT: &str = "crates/demo/examples/demo-kit.rs";

fn demo() -> Fixture {
    let fixture = Fixture::with_problems(&["boj-2151"]);
    fixture.xtask(&["new", "demo"]).success();
    fixture.edit(KIT, "= 1000;", "= 30;");
    fixture.edit("crates/demo/Cargo.toml", "time-limit = 2", "time-limit = 60");
    fixture
}

#[test]
fn shrinks_each_kind_of_failure_and_saves_it() {
    let fixture = demo();
    fixture.compile("actor", ACTOR);
    let stress = |options: &[&str], act| {
        let words = [&["stress", "demo", "--seed=4"], options, &["--", "./actor", act]];
        fixture.transcript(&words.concat())
    };
    assert_snapshot!([
        stress(&["--runs=30"], "right"),
        stress(&["--runs=0", "--time-limit=0.2"], "slow"),
        stress(&["--runs=30"], "small-array"),
        stress(&[], "crash"),
        stress(&[], "wrong"),
    ]
    .concat());

    let saved = "target/stress/demo/counterexample";
    let mut solver = fixture.command(fixture.root().join("target/release/demo"));
    let drawn = Outcome::of(solver.args(["--show", &format!("{saved}.in")])).success();
    let answer = fixture.read(&format!("{saved}.out"));
    assert!(drawn.ends_with(&format!("\n{answer}")), "{drawn}");

    let first = fixture.xtask(&["stress", "demo", "--", "./actor", "wrong"]);
    let seed = first.stdout.split_whitespace().nth(2).unwrap();
    let again = fixture.xtask(&["stress", "demo", "--seed", seed, "--", "./actor", "wrong"]);
    assert_eq!(first.stdout, again.stdout);
}

#[test]
fn blames_a_faulty_kit_and_not_the_solution() {
    let fixture = demo();
    let stress = || fixture.transcript(&["stress", "demo", "--seed=1"]);
    fixture.edit(KIT, "height, width, CELLS))", r#"height, width, "x"))"#);
    let illegal = stress();
    std::fs::remove_file(fixture.root().join(KIT)).unwrap();
    assert_snapshot!(illegal + &stress());
}
