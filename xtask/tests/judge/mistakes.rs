//! The project's own problems: `stress` against the usual mistakes, which each keeps in its
//! `judge/mistakes.rs`, and against the ports to C++.

use std::fs;

use insta::assert_snapshot;

use crate::support::{project, Fixture, Outcome};

/// A counterexample must shrink to this many words, each this long at most.
const SMALL: usize = 6;

/// A problem's `mistakes.rs`, built.
struct Mistakes {
    problem: &'static str,
    fixture: Fixture,
    /// Those that give wrong answers.
    wrong: Vec<String>,
    /// Those that give right answers too late.
    slow: Vec<String>,
}

impl Mistakes {
    fn of(problem: &'static str) -> Self {
        let fixture = Fixture::on_project();
        let source = project().join(format!("crates/{problem}/judge/mistakes.rs"));
        fixture.compile("mistakes", &fs::read_to_string(source).unwrap());
        let names = Outcome::of(&mut fixture.command(fixture.root().join("mistakes"))).success();
        let names = names.split_whitespace().filter(|&name| name != "none").map(String::from);
        let (slow, wrong) = names.partition(|name| name.starts_with("slow"));
        Self { problem, fixture, wrong, slow }
    }

    fn stress(&self, mistake: &str, options: &[&str]) -> Outcome {
        // The last mistake's counterexample must not help with this one.
        let saved = self.fixture.root().join("target/stress");
        if saved.exists() {
            fs::remove_dir_all(saved).unwrap();
        }
        let command = ["stress", self.problem, "--seed=1"];
        self.fixture.xtask(&[&command, options, &["--", "./mistakes", mistake]].concat())
    }
}

/// Each mistake that gives wrong answers with its counterexample, a line each.
fn counterexamples(problem: &'static str) -> String {
    let mistakes = Mistakes::of(problem);
    let mut found = String::new();
    let mut most_runs = 0;
    for mistake in &mistakes.wrong {
        let outcome = mistakes.stress(mistake, &["--time-limit=60"]);
        let verdict = outcome.verdicts().pop();
        assert_eq!((outcome.code, verdict), (Some(1), Some("WA")), "{mistake}: {outcome}");
        if let Some((_, after)) = outcome.stdout.split_once("\nWA  small input ") {
            most_runs = after.split(' ').next().unwrap().parse::<u32>().unwrap().max(most_runs);
        }

        let input = mistakes.fixture.read(&format!("target/stress/{problem}/counterexample.in"));
        let pieces = input.split(['\n', '"', ',', '[', ']']);
        let rows: Vec<_> = pieces.filter(|piece| !piece.is_empty()).collect();
        let is_small = rows.len() <= SMALL && rows.iter().all(|row| row.len() <= SMALL);
        assert!(is_small, "{mistake}: {outcome}");
        found += &format!("{mistake:19} {}\n", rows.join(" "));
    }
    // So each failure came from its mistake, and from nothing else in the program.
    mistakes.stress("none", &["--time-limit=60", &format!("--runs={most_runs}")]).success();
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

/// A shorter limit would not show that the inputs are hard enough for the judge's.
#[test]
#[ignore = "each mistake runs until the judge's own limit"]
fn stress_catches_the_slow_mistakes_on_the_largest_inputs() {
    for problem in ["boj-2151", "prog-86052", "scpc-mirrors"] {
        let mistakes = Mistakes::of(problem);
        mistakes.stress("none", &["--runs=20"]).success();
        assert!(!mistakes.slow.is_empty(), "{problem}");
        for mistake in &mistakes.slow {
            let outcome = mistakes.stress(mistake, &["--runs=20"]);
            // A search that repeats itself may fill the memory first.
            let verdict = outcome.verdicts().pop().filter(|code| ["TLE", "MLE"].contains(code));
            assert!(outcome.code == Some(1) && verdict.is_some(), "{mistake}: {outcome}");
            outcome.says(&format!("{} largest input: ", verdict.unwrap()));
        }
    }
}

#[test]
#[ignore = "needs a C++ compiler, which CXX may name"]
fn the_ports_pass_judge_and_stress() {
    let fixture = Fixture::on_project();
    for problem in ["scpc-mirrors", "prog-86052"] {
        let port = project().join(format!("crates/{problem}/cpp/port.cpp"));
        assert!(port.metadata().unwrap().len() <= 4 << 10);
        let port = port.to_str().unwrap();
        let judge = ["judge", problem, port];
        let stress = ["stress", problem, port, "--seed=1", "--runs=200"];
        for outcome in [fixture.xtask(&judge), fixture.xtask(&stress)] {
            let count = outcome.verdicts().len();
            assert!(count >= 5, "{outcome}");
            outcome.passes(&vec!["AC"; count]).never_says("warning");
        }
    }
}

#[test]
#[ignore = "needs a C++ compiler"]
fn bench_times_what_the_judge_takes() {
    let fixture = Fixture::on_project();
    let table = fixture.xtask(&["bench", "prog-86052"]).success();
    assert!(table.starts_with("prog-86052 (port) "), "{table}");
}
