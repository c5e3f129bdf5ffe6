//! Problems with more than one right answer.

use crate::judge::{add_helpers, assert_refuses, assert_says, folder, package, write_cases};

#[test]
fn a_near_miss_names_its_flag_and_passes_with_it_or_its_setting() {
    let cases = [("letters", "yes", "YES"), ("third", "0.3333333", "0.333333333333")];
    let fixture = folder("", &cases);
    let advice = ["pass --ignore-case", "pass --tolerance 1e-6", "0 of 2 cases"];
    assert_says(&fixture, "judge ./actor", &advice);
    assert_says(&fixture, "judge ./actor --ignore-case --tolerance 1e-6", &["exit 0"]);
    fixture.write("judge.toml", "ignore-case = true\ntolerance = 1e-6");
    assert_says(&fixture, "judge ./actor", &["tolerance 1e-6", "exit 0"]);
    assert_says(&fixture, "judge ./actor --tolerance 1e-9", &["failed: third\n"]);
}

#[test]
fn a_checker_decides_among_several_answers() {
    let fixture = folder("checker = 'check'", &[("a", "6", "2 3")]);
    add_helpers(&fixture, &["check", "gen-size", "factors"]);
    let stress = "stress --gen gen-size --ref factors --runs 3";
    assert_says(&fixture, "judge ./factors", &["checker check", "exit 0"]);
    assert_says(&fixture, &format!("{stress} -- ./actor"), &["AC  3 small inputs"]);
    for command in ["judge", stress] {
        let wrong = format!("{command} -- ./actor 7");
        assert_says(&fixture, &wrong, &["WA", "wrong answer: the product is 7", "exit 1"]);
    }
}

#[test]
fn a_bundle_is_held_to_the_same_rules() {
    let main = r#"fn main() { println!("1 6") }"#;
    let fixture = package("checker = 'check'\nstack-limit = 1", main, &[("a", "6", "2 3")]);
    add_helpers(&fixture, &["check"]);
    assert_says(&fixture, "bundle", &["1 case passed"]);
    assert_says(&fixture, "bundle --tolerance 1e-6", &["gets WA", "exit 1"]);
    if cfg!(unix) {
        fixture.write("src/main.rs", "fn main() { std::hint::black_box(&[std::hint::black_box(1_u8); 3 << 20]); println!(\"1 6\") }");
        assert_says(&fixture, "bundle", &["gets RE", "overflowed its stack"]);
    }
}

#[test]
fn a_partial_score_is_no_pass() {
    let fixture = folder("checker = 'check-partly'", &[("a", "1", "")]);
    add_helpers(&fixture, &["check-partly"]);
    assert_says(&fixture, "judge ./actor", &["WA", "partially correct", "exit 1"]);
}

#[test]
fn a_checker_that_fails_is_an_error_and_no_verdict() {
    let fixture = folder("", &[]);
    write_cases(&fixture, "test", &[("a", "6", "2 2")]);
    add_helpers(&fixture, &["check", "crash", "abort"]);
    fixture.write("broken.rs", "fn main() {");
    for (checker, cause) in [
        ("check", "FAIL the jury is wrong"),
        ("crash", "rejects the expected answer too"),
        ("abort", "the checker abort failed"),
        ("broken.rs", "broken.rs does not compile"),
    ] {
        assert_refuses(&fixture, &format!("judge ./actor --checker {checker}"), &[cause]);
    }
}
