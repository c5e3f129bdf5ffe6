//! `stress` on a folder of cases, with a generator and a reference of the user's own.

use insta::assert_snapshot;

use crate::judge::{add_helpers, run, words, write_cases, ACTOR};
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
    let (fixture, command) = stress("sum", "gen-nines", "sum");
    let command = command.replace("--runs 5", "--runs 20");
    run(&fixture, &command).passes(&["AC"]).says("only 1 different input");
    let (fixture, command) = stress("sum-capped", "gen-nines", "sum");
    run(&fixture, &command).fails(&["WA"]).says("input:\n      9;9;9;\n");
}

#[test]
fn a_counterexample_outlives_a_later_crash_of_the_generator() {
    let (fixture, command) = stress("sum-capped", "gen-once", "sum");
    let outcome = run(&fixture, &command);
    outcome.fails(&["WA"]).says("stopped looking");
    assert_eq!(fixture.read(saved_file(&outcome.stdout)), "9;9;9;\n");
}

#[test]
fn says_that_an_answer_varies() {
    let (fixture, command) = stress("sum-flaky", "gen", "sum");
    run(&fixture, &command).fails(&["WA"]).says("the answer varies: run again, it gets AC");
    let (fixture, command) = stress("sum", "gen", "sum-flaky");
    run(&fixture, &command).refuses("the reference sum-flaky disagrees with itself");
}

#[test]
fn never_blames_or_passes_the_solution_for_the_generator_or_the_reference() {
    let stored = "the stored case digits/test/sample-1.in";
    for (solution, generator, reference, cause) in [
        ("sum", "crash", "sum", "the generator `crash ".to_owned()),
        ("sum", "gen", "crash", format!("the reference crash fails on {stored}")),
        ("negative", "gen", "negative", format!("the reference negative disagrees with {stored}")),
        ("silent", "gen", "silent", format!("the reference silent disagrees with {stored}")),
    ] {
        let (fixture, command) = stress(solution, generator, reference);
        run(&fixture, &command).refuses(&cause);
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
        ("./sum --gen gen --ref silent --runs 2", "prints nothing"),
        ("--gen gen --ref silent --runs 2 -- ./silent mine", "prints nothing"),
    ] {
        run(&fixture, &format!("stress {arguments}")).refuses(message);
    }
}

#[test]
fn without_a_reference_it_finds_crashes_and_accepts_nothing() {
    let fixture = Fixture::new("");
    add_helpers(&fixture, &["gen-nines", "sum", "sum-fragile"]);
    run(&fixture, "stress ./sum --gen gen-nines --runs 2")
        .passes(&["--"])
        .says("no answer was checked");
    run(&fixture, "stress ./sum-fragile --gen gen-nines --runs 2")
        .fails(&["RE"])
        .says("counterexample.in\n");
}

#[test]
fn no_two_problems_share_a_counterexample() {
    let fixture = Fixture::new("//- one/a/judge.toml\n//- two/a/judge.toml\n");
    add_helpers(&fixture, &["gen-nines", "crash"]);
    let save = |folder: &str| {
        let outcome = run(&fixture, &format!("stress {folder} crash --gen gen-nines --runs 1"));
        saved_file(&outcome.fails(&["RE"]).stdout).to_owned()
    };
    assert_ne!(save("one/a"), save("two/a"));
}

#[test]
fn the_verdict_is_that_of_the_input_shown() {
    // It crashes on the first input, and is merely wrong on the shorter ones that follow.
    let (fixture, command) = stress("sum-fragile", "gen-nines-once", "sum");
    run(&fixture, &command).fails(&["RE"]).says("input:\n      9;9;9;\n");
}

#[test]
fn the_last_counterexample_comes_first_and_may_be_kept() {
    let (fixture, command) = stress("sum-capped", "gen-nines", "sum");
    add_helpers(&fixture, &["gen-size"]);
    fixture.write("digits/test/stress-01.ans", "mine");
    run(&fixture, &command).fails(&["WA"]);
    run(&fixture, "judge digits ./sum-capped").passes(&["AC"]);

    // No input of this generator is tried before it.
    let again = command.replace("gen-nines", "gen-size --keep");
    run(&fixture, &again).fails(&["WA"]).says("WA  the last counterexample");
    assert_eq!(fixture.read("digits/test/stress-02.out"), "27\n");
    run(&fixture, &again).fails(&["WA"]).says("it is the case stress-02 already");
    run(&fixture, "judge digits ./sum-capped").fails(&["AC", "WA"]);
    run(&fixture, &command.replace("./sum-capped", "./sum")).passes(&["AC", "AC"]);
}

#[test]
fn a_size_reaches_the_generator_and_a_slow_reference_is_left_out() {
    let fixture = Fixture::new("");
    add_helpers(&fixture, &["gen-size", "factors", "slow", "crash"]);
    fixture.compile("actor", ACTOR);
    let stress = "stress --gen gen-size --size 200000 --runs 2";
    run(&fixture, &format!("{stress} --ref slow --checker crash ./factors"))
        .passes(&["--"])
        .says("2 inputs of up to 7 bytes, with SIZE up to 200000")
        .says("the reference slow is too slow at this size, and was left out");
    run(&fixture, &format!("{stress} --ref factors --time-limit 0.1 -- ./actor spin"))
        .fails(&["TLE"])
        .says("input:\n      200000\n");
}

#[test]
fn a_reference_that_merely_differs_from_a_stored_answer_may_need_a_checker() {
    let (fixture, command) = stress("sum", "gen", "negative");
    run(&fixture, &command).refuses("several right answers, pass --checker");
    let (fixture, command) = stress("sum", "gen", "crash");
    run(&fixture, &command).refuses("fails on the stored case").never_says("--checker");
}

#[test]
fn a_file_that_is_passed_over_is_named_once() {
    let (fixture, command) = stress("sum-capped", "gen-nines", "sum");
    fixture.write("digits/test/lone.out", "");
    let outcome = run(&fixture, &command.replace("--seed", "--keep --seed"));
    assert_eq!(outcome.fails(&["WA"]).stderr.matches("lone.out").count(), 1, "{outcome}");
}
