//! `stress` against the usual mistakes, which each problem keeps in its `PROBLEM-mistakes` example.

mod support;

use insta::assert_snapshot;
use support::{Fixture, Outcome};

const PROBLEMS: [&str; 3] = ["boj-2151", "prog-86052", "scpc-mirrors"];
/// A counterexample must shrink to this many words, each this long at most.
const SMALL: usize = 6;

#[test]
fn stress_catches_and_shrinks_every_usual_mistake() {
    let fixture = Fixture::with_problems(&PROBLEMS);
    // Here running takes longer than building.
    fixture.write(".cargo/config.toml", "profile.release.opt-level = 3");
    let mut cargo = fixture.command(env!("CARGO"));
    Outcome::of(cargo.args(["build", "--release", "--examples"])).success();

    let mut found = String::new();
    for problem in PROBLEMS {
        let program = format!("target/release/examples/{problem}-mistakes");
        let options = ["stress", problem, "--seed=1", "--time-limit=60", "--", &program];
        let stress = |mistake| fixture.xtask(&[&options[..], &[mistake]].concat());
        // So a failure comes from the mistake, and from nothing else in the program.
        stress("none").success();
        let mistakes = Outcome::of(&mut fixture.command(fixture.root().join(&program))).success();
        for mistake in mistakes.split_whitespace().filter(|&name| name != "none") {
            let outcome = stress(mistake);
            assert_eq!(outcome.code, Some(1), "{mistake}: {outcome}");
            assert!(outcome.stdout.contains("\nWA "), "{mistake}: {outcome}");

            let input = fixture.read(&format!("target/stress/{problem}/counterexample.in"));
            let pieces = input.split(['\n', '"', ',', '[', ']']);
            let rows: Vec<_> = pieces.filter(|piece| !piece.is_empty()).collect();
            let is_small = rows.len() <= SMALL && rows.iter().all(|row| row.len() <= SMALL);
            assert!(is_small, "{mistake}: {outcome}");
            found += &format!("{problem:13} {mistake:19} {}\n", rows.join(" "));
        }
    }
    assert_snapshot!(found);
}
