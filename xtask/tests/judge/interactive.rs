//! A solution that talks with an interactor.

use insta::assert_snapshot;

use crate::judge::{add_helpers, folder, run};
use crate::support::Fixture;

const SOLVE: &str = r#"
fn solve(input: &mut Reader, output: &mut Output) -> Result<()> {
    let number = input.number("N", 1..=99)?;
    writeln!(output, "{}", 2 * number);
    output.flush()?;
    assert_eq!(input.word("reply")?, "ok");
"#;

fn problem() -> Fixture {
    let fixture = folder("interactor = 'interact'\ntime-limit = 60", &[]);
    fixture.write("test/a.in", "21\n");
    add_helpers(&fixture, &["interact"]);
    fixture
}

#[test]
fn the_side_that_fails_first_decides() {
    let fixture = problem();
    run(&fixture, "judge -- ./actor double").passes(&["AC"]);
    for (order, verdict) in [
        ("double crash", "RE"),
        ("double spin", "TLE"),
        ("triple", "WA"),
        ("triple crash", "WA"),
        ("triple sleep", "WA"),
        ("crash-silently", "RE"),
        ("quit", "WA"),
        ("spin", "TLE"),
        ("flood", "OLE"),
    ] {
        let limit = if order.contains("spin") { 0.1 } else { 60.0 };
        let command = format!("judge --time-limit {limit} -- ./actor {order}");
        run(&fixture, &command).fails(&[verdict]);
    }
}

#[test]
fn a_failure_shows_the_dialogue_in_judge_and_in_stress() {
    let fixture = problem();
    add_helpers(&fixture, &["gen-size"]);
    run(&fixture, "stress --gen gen-size --runs 3 -- ./actor double").passes(&["AC"]);
    let judged = run(&fixture, "judge -- ./actor triple").steady();
    assert_snapshot!(judged);
    let dialogue = "dialogue:\n      interactor  1\n      solution    3\n      interactor  no\n";
    run(&fixture, "stress --gen gen-size --runs 1 -- ./actor triple").fails(&["WA"]).says(dialogue);
}

/// Each of these waits for seconds and does no work, so they wait together.
#[test]
fn waiting() {
    std::thread::scope(|scope| {
        scope.spawn(when_both_sides_wait_flushing_is_advised_only_if_it_is_the_solutions_turn);
        scope.spawn(an_interactor_that_outstays_the_solution_is_stopped);
        scope.spawn(a_dialogue_that_moves_may_outlast_the_clock);
        #[cfg(target_os = "linux")]
        scope.spawn(the_interactors_time_is_not_the_solutions);
    });
}

fn when_both_sides_wait_flushing_is_advised_only_if_it_is_the_solutions_turn() {
    let fixture = problem();
    add_helpers(&fixture, &["interact-mutely"]);
    run(&fixture, "judge -- ./actor listen").fails(&["TLE"]).says("wait for each other; flush");
    run(&fixture, "judge --interactor interact-mutely -- ./actor ask")
        .fails(&["TLE"])
        .never_says("flush");
}

#[test]
fn an_interactor_that_fails_before_it_hears_anything_gives_no_verdict() {
    let fixture = problem();
    add_helpers(&fixture, &["crash", "gen-size"]);
    for command in ["judge", "stress --gen gen-size"] {
        for order in ["listen", "ask"] {
            run(&fixture, &format!("{command} --interactor crash -- ./actor {order}"))
                .refuses("the interactor crash failed before it heard from the solution");
        }
    }
}

#[test]
fn an_interactors_own_bug_gives_no_verdict_even_in_the_middle() {
    let fixture = problem();
    add_helpers(&fixture, &["interact-with-a-bug"]);
    run(&fixture, "judge --interactor interact-with-a-bug -- ./actor ask").refuses("NameError");
}

fn an_interactor_that_outstays_the_solution_is_stopped() {
    let fixture = problem();
    add_helpers(&fixture, &["interact-for-ever"]);
    run(&fixture, "judge --interactor interact-for-ever -- ./actor quit")
        .refuses("it went on for 5 s after the solution had ended");
}

fn a_dialogue_that_moves_may_outlast_the_clock() {
    let fixture = problem();
    add_helpers(&fixture, &["interact-at-length"]);
    run(&fixture, "judge --interactor interact-at-length --time-limit 0.1 -- ./actor dawdle")
        .passes(&["AC"]);
}

/// Elsewhere an interactor that sleeps cannot be told from one that waits.
#[cfg(target_os = "linux")]
fn the_interactors_time_is_not_the_solutions() {
    let fixture = problem();
    add_helpers(&fixture, &["interact-slowly"]);
    let command = "judge --interactor interact-slowly --time-limit 0.1 -- ./actor double";
    run(&fixture, command).passes(&["AC"]);
}

#[test]
fn a_checker_reads_what_the_interactor_wrote_and_a_crash_of_either_is_no_verdict() {
    let fixture = problem();
    add_helpers(&fixture, &["check", "abort"]);
    fixture.write("test/a.out", "21");
    run(&fixture, "judge --checker check -- ./actor double")
        .fails(&["WA"])
        .says("the product is 42");
    let command = "judge --interactor abort -- ./actor listen";
    run(&fixture, command).refuses("the interactor abort failed");
}

#[test]
fn a_blank_crate_can_talk_as_a_crate_and_as_its_bundle() {
    let fixture = Fixture::with_problems(&["boj-2151"]);
    fixture.xtask(&["new", "talk", "--blank"]).success();
    let blank = "fn solve(_input: &mut Reader, _output: &mut Output) -> Result<()> {\n";
    fixture.edit("crates/talk/src/main.rs", blank, SOLVE);
    fixture.write("testdata/talk/a.in", "21\n");
    add_helpers(&fixture, &["interact"]);
    run(&fixture, "judge talk --interactor interact").passes(&["AC"]);
    run(&fixture, "bundle talk --interactor interact").passes(&[]).says("1 case passed");
}
