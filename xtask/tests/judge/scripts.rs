//! `stress` on a folder of cases, with a generator and a reference of the user's own.

use insta::assert_snapshot;

use crate::judge::{add_helpers, assert_refuses, assert_says, run, words, write_cases};
use crate::support::Fixture;

/// The folder `digits`, with one case, and the command that stresses it with these helpers.
fn stress(solution: &str, generator: &str, reference: &str) -> (Fixture, String) {
    let fixture = Fixture::new("");
    write_cases(&fixture, "digits/test", &[("sample-1", "1;2;\n", "3")]);
    add_helpers(&fixture, &[solution, generator, reference]);
    let options = format!("--gen {generator} --ref {reference} --seed 1 --runs 5");
    (fixture, format!("stress digits {options} -- ./{solution} mine"))
}

fn saved_file(printed: &str) -> &str {
    printed.split("saved ").nth(1).expect(printed).split_whitespace().next().unwrap()
}

#[test]
fn reports_the_shortest_failure_that_the_generator_makes() {
    let transcripts = ["sum", "sum-capped"].map(|solution| {
        let (fixture, command) = stress(solution, "gen", "sum");
        fixture.transcript(&words(&command))
    });
    let folder = regex_lite::Regex::new("digits-[0-9a-f]{8}").unwrap();
    assert_snapshot!(folder.replace_all(&transcripts.concat(), "digits-_"));
}

#[test]
fn a_generator_may_ignore_its_arguments() {
    let (fixture, command) = stress("sum-capped", "gen-nines", "sum");
    assert_says(&fixture, &command, &["WA  small input 1 of", "input:\n9;9;9;\n"]);
    let command = command.replace("sum-capped", "sum").replace("--runs 5", "--runs 20");
    assert_says(&fixture, &command, &["only 1 different input", "exit 0"]);
}

#[test]
fn a_counterexample_outlives_a_later_crash_of_the_generator() {
    let (fixture, command) = stress("sum-capped", "gen-once", "sum");
    assert_says(&fixture, &command, &["stopped looking", "input:\n9;9;9;\n", "saved"]);
}

#[test]
fn says_that_an_answer_varies() {
    let (fixture, command) = stress("sum-flaky", "gen", "sum");
    assert_says(&fixture, &command, &["the answer varies", "gets AC", "exit 1"]);
    let (fixture, command) = stress("sum", "gen", "sum-flaky");
    assert_refuses(&fixture, &command, &["the reference sum-flaky varies"]);
}

#[test]
fn never_blames_or_passes_the_solution_for_the_generator_or_the_reference() {
    for (solution, generator, reference, message) in [
        ("sum", "crash", "sum", ["the generator `crash ", "the cause"]),
        ("sum", "gen", "crash", ["the reference crash disagrees", "the cause"]),
        ("negative", "gen", "negative", ["the reference negative disagrees", "sample-1.in"]),
        ("silent", "gen", "silent", ["the reference silent prints nothing", "sample-1.in"]),
    ] {
        let (fixture, command) = stress(solution, generator, reference);
        assert_refuses(&fixture, &command, &message);
    }
}

#[test]
fn refuses_scripts_that_could_check_nothing() {
    let fixture = Fixture::new("//- broken.rs\nfn");
    add_helpers(&fixture, &["gen", "sum", "silent", "crash"]);
    for (arguments, message) in [
        ("./sum", "has no kit; name a generator with --gen"),
        ("./sum --gen broken.rs", "the generator failed: broken.rs does not compile"),
        ("./sum --gen gen --ref crash", "the reference crash failed on the input"),
        ("./sum --gen gen --ref sum", "is the solution itself"),
        ("./sum --gen gen --ref silent", "prints nothing"),
        ("--gen gen --ref silent --runs 2 -- ./silent mine", "prints nothing"),
    ] {
        assert_refuses(&fixture, &format!("stress {arguments}"), &[message]);
    }
}

#[test]
fn without_a_reference_it_finds_crashes_and_accepts_nothing() {
    let fixture = Fixture::new("");
    add_helpers(&fixture, &["gen-nines", "sum", "sum-fragile"]);
    let passed = ["\n--  2 small inputs", "no answer was checked", "exit 0"];
    assert_says(&fixture, "stress ./sum --gen gen-nines --runs 2", &passed);
    let crashed = ["RE  small input 1", "9;9;9;", "counterexample.in\n", "exit 1"];
    assert_says(&fixture, "stress ./sum-fragile --gen gen-nines --runs 2", &crashed);
}

#[test]
fn no_two_problems_or_running_commands_share_a_counterexample() {
    let fixture = Fixture::new("//- one/a/judge.toml\n//- two/a/judge.toml\n");
    add_helpers(&fixture, &["gen-nines", "crash"]);
    let save = |folder: &str| {
        saved_file(&run(&fixture, &format!("stress {folder} crash --gen gen-nines --runs 1")))
            .to_owned()
    };
    let first = save("one/a");
    assert_ne!(save("two/a"), first);

    // As a command does that is still running.
    let lock = fixture.root().join(&first).with_file_name(".counterexample.lock");
    let lock = std::fs::File::open(lock).unwrap();
    lock.lock().unwrap();
    assert_eq!(save("one/a"), first.replace(".in", "-2.in"));
}
