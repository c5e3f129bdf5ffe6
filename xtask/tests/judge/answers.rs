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
