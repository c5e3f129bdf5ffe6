//! Problems with more than one right answer.

use crate::judge::{add_helpers, folder, package, run, write_cases};

#[test]
fn a_near_miss_names_its_flag_and_passes_with_it_or_its_setting() {
    let cases = [("letters", "yes", "YES"), ("third", "0.3333333", "0.333333333333")];
    let fixture = folder("", &cases);
    run(&fixture, "judge ./actor")
        .fails(&["WA", "WA"])
        .says("pass --ignore-case")
        .says("pass --tolerance 1e-6");
    run(&fixture, "judge ./actor --ignore-case --tolerance 1e-6").passes(&["AC", "AC"]);
    fixture.write("judge.toml", "ignore-case = true\ntolerance = 1e-6");
    run(&fixture, "judge ./actor").passes(&["AC", "AC"]).says("tolerance 1e-6");
    run(&fixture, "judge ./actor --tolerance 1e-9").fails(&["AC", "WA"]);
}

#[test]
fn a_checker_decides_among_several_answers() {
    let fixture = folder("checker = 'check'", &[("a", "6", "2 3")]);
    add_helpers(&fixture, &["check", "gen-size", "factors"]);
    let stress = "stress --gen gen-size --ref factors --runs 3";
    run(&fixture, "judge ./factors").passes(&["AC"]).says("checker check");
    run(&fixture, &format!("{stress} -- ./actor")).passes(&["AC"]);
    for command in ["judge", stress] {
        let wrong = format!("{command} -- ./actor 7");
        run(&fixture, &wrong).fails(&["WA"]).says("wrong answer: the product is 7");
    }
}

#[test]
fn a_bundle_is_held_to_the_same_rules() {
    let main = r#"fn main() { println!("1 6") }"#;
    let fixture = package("checker = 'check'\nstack-limit = 1", main, &[("a", "6", "2 3")]);
    add_helpers(&fixture, &["check"]);
    run(&fixture, "bundle").passes(&[]).says("1 case passed");
    run(&fixture, "bundle --tolerance 1e-6").refuses("the bundle gets WA");
    fixture.write("src/main.rs", "fn main() { std::hint::black_box(&[std::hint::black_box(1_u8); 3 << 20]); println!(\"1 6\") }");
    run(&fixture, "bundle").refuses("the bundle gets RE").says("overflowed its stack");
}

#[test]
fn a_partial_score_is_no_pass() {
    let fixture = folder("checker = 'check-partly'", &[("a", "1", "")]);
    add_helpers(&fixture, &["check-partly"]);
    run(&fixture, "judge ./actor").fails(&["WA"]).says("partially correct");
}

#[test]
fn a_checker_that_fails_is_an_error_and_no_verdict() {
    let fixture = folder("", &[]);
    write_cases(&fixture, "test", &[("a", "6", "2 2")]);
    add_helpers(&fixture, &["check", "crash", "abort"]);
    fixture.write("broken.rs", "fn main() {");
    for (checker, cause) in [
        ("check", "FAIL the jury is wrong"),
        ("crash", "the checker crash failed"),
        ("abort", "the checker abort failed"),
        ("broken.rs", "broken.rs does not compile"),
    ] {
        run(&fixture, &format!("judge ./actor --checker {checker}")).refuses(cause);
    }
}

#[test]
fn answers_are_compared_as_the_named_judge_compares_them() {
    let fixture = folder("", &[("letters", "yes", "YES"), ("spaces", "1 2", "1\n2\n")]);
    run(&fixture, "judge ./actor").fails(&["WA", "WA"]).says("pass --words");
    run(&fixture, "judge ./actor --judge baekjoon").fails(&["WA", "WA"]);
    for flags in ["--words", "--judge atcoder", "--judge codeforces"] {
        run(&fixture, &format!("judge ./actor {flags}")).fails(&["WA", "AC"]);
    }
    run(&fixture, "judge ./actor --judge kattis").passes(&["AC", "AC"]);
    fixture.write("judge.toml", "judge = 'kattis'\nwords = false\nignore-case = false");
    run(&fixture, "judge ./actor").fails(&["WA", "WA"]);
}

#[test]
fn an_output_is_never_decoded() {
    let fixture = folder("", &[("a", "utf-16", "1\n")]);
    run(&fixture, "judge ./actor").fails(&["WA"]).says(r"got       \xff");
}

#[test]
fn a_checker_gives_a_verdict_with_only_the_optimum_or_no_answer_at_all() {
    let fixture = folder("checker = 'check-silently'", &[("optimum", "6", "2")]);
    fixture.write("test/unanswered.in", "6");
    add_helpers(&fixture, &["check-silently", "check-points", "factors", "gen-size", "crash"]);
    run(&fixture, "judge ./factors").passes(&["AC", "AC"]);
    run(&fixture, "judge ./actor").fails(&["WA", "WA"]).says("was given an empty one");
    run(&fixture, "judge ./factors --checker check-points").fails(&["WA", "WA"]).says("points 0.5");

    let stress = "stress --gen gen-size --runs 2";
    run(&fixture, &format!("{stress} ./factors")).passes(&["AC"]);
    run(&fixture, &format!("{stress} ./factors --checker crash")).refuses("checker crash failed");
    run(&fixture, &format!("{stress} ./actor")).fails(&["WA"]);
}

#[test]
fn a_checker_that_trips_over_a_missing_answer_gives_no_verdict() {
    let fixture = folder("checker = 'check-first'", &[]);
    fixture.write("test/unanswered.in", "6");
    add_helpers(&fixture, &["check-first"]);
    run(&fixture, "judge ./actor").refuses("the checker check-first failed");
}

#[test]
fn an_answer_may_rightly_hold_what_looks_like_wrapping() {
    let main = r#"fn main() { println!("Output:\na\u{a0}b") }"#;
    let fixture = package("", main, &[("a", "", "Output:\r\na\u{a0}b\r\n")]);
    run(&fixture, "judge").passes(&["AC"]);
    run(&fixture, "bundle").passes(&[]).says("1 case passed");
    fixture.write("testdata/app/a.out", "Output:\na\u{a0}c\n");
    run(&fixture, "judge").fails(&["WA"]);
}
