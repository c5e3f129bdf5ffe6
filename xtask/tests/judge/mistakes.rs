//! The project's own problems: `stress` against the usual mistakes, which each keeps in its
//! `judge/mistakes.rs`, and against the ports to C++.

use std::fs;

use insta::assert_snapshot;

use crate::support::{project, Fixture, Outcome};

/// A counterexample must shrink to this many words, each this long at most.
const SMALL: usize = 6;

/// Each mistake with its counterexample, a line each.
fn counterexamples(problem: &str) -> String {
    let fixture = Fixture::on_project();
    let source = project().join(format!("crates/{problem}/judge/mistakes.rs"));
    fixture.compile("mistakes", &fs::read_to_string(source).unwrap());
    let stress = |runs: u32, mistake| {
        let runs = format!("--runs={runs}");
        let options = ["stress", problem, "--seed=1", "--time-limit=60", &runs];
        fixture.xtask(&[&options[..], &["--", "./mistakes", mistake]].concat())
    };

    let mut found = String::new();
    let mut most_runs = 0;
    let mistakes = Outcome::of(&mut fixture.command(fixture.root().join("mistakes"))).success();
    for mistake in mistakes.split_whitespace().filter(|&name| name != "none") {
        let outcome = stress(1000, mistake);
        assert_eq!(outcome.code, Some(1), "{mistake}: {outcome}");
        let (_, after) = outcome.stdout.split_once("\nWA  small input ").expect(&outcome.stdout);
        most_runs = after.split(' ').next().unwrap().parse::<u32>().unwrap().max(most_runs);

        let input = fixture.read(&format!("target/stress/{problem}/counterexample.in"));
        let pieces = input.split(['\n', '"', ',', '[', ']']);
        let rows: Vec<_> = pieces.filter(|piece| !piece.is_empty()).collect();
        let is_small = rows.len() <= SMALL && rows.iter().all(|row| row.len() <= SMALL);
        assert!(is_small, "{mistake}: {outcome}");
        found += &format!("{mistake:19} {}\n", rows.join(" "));
    }
    // So each failure came from its mistake, and from nothing else in the program.
    stress(most_runs, "none").success();
    found
}

#[test]
fn stress_catches_the_mistakes_in_boj_2151() {
    assert_snapshot!(counterexamples("boj-2151"));
}

#[test]
fn stress_catches_the_mistakes_in_prog_86052() {
    assert_snapshot!(counterexamples("prog-86052"));
}

#[test]
fn stress_catches_the_mistakes_in_scpc_mirrors() {
    assert_snapshot!(counterexamples("scpc-mirrors"));
}

#[test]
#[ignore = "needs a C++ compiler, which CXX may name"]
fn the_ports_pass_judge_and_stress() {
    let fixture = Fixture::on_project();
    for problem in ["scpc-mirrors", "prog-86052"] {
        let port = project().join(format!("crates/{problem}/cpp/port.cpp"));
        assert!(port.metadata().unwrap().len() <= 3 << 10);
        let port = port.to_str().unwrap();
        let judged = fixture.xtask(&["judge", problem, port]);
        assert!(!judged.stderr.contains("warning"), "{judged}");
        judged.success();
        let stressed =
            fixture.xtask(&["stress", problem, port, "--seed=1", "--runs=200"]).success();
        assert!(
            stressed.contains("AC  200 small") && stressed.contains("AC  largest"),
            "{stressed}"
        );
    }
}
