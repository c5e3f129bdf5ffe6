//! On a folder of cases in no workspace, with a generator and a reference of the user's own.

use insta::assert_snapshot;

use crate::support::Fixture;
use crate::{assert_blames_another, assert_has, transcript};

/// A problem whose answer is the sum of some digits.
const SUM: &str = include_str!("programs/sum.txt");
const STRESS: &str = "stress sum mine.rs --gen gen.rs --ref ref.rs --seed 1 --runs 50";

/// Wrong only on its third run ever.
const FLAKY_SUM: &str = r#"{
    let runs = std::fs::read_to_string("runs").unwrap_or_default() + ".";
    std::fs::write("runs", &runs).unwrap();
    sum + u32::from(runs.len() == 3)
}"#;

/// Writes the reference as `file`, with `expression` for what it prints.
fn write_variant(fixture: &Fixture, file: &str, expression: &str) {
    let printing = format!(r#"println!("{{}}", {expression})"#);
    fixture.write(file, fixture.read("ref.rs").replace(r#"println!("{sum}")"#, &printing));
}

fn with_solution(expression: &str) -> Fixture {
    let fixture = Fixture::new(SUM);
    write_variant(&fixture, "mine.rs", expression);
    fixture
}

#[test]
fn reports_the_shortest_failure_that_the_generator_makes() {
    let passed = transcript(&with_solution("sum"), STRESS);
    let failed = transcript(&with_solution("sum.min(16)"), STRESS);
    assert_snapshot!(passed + &failed);
}

#[test]
fn a_generator_may_ignore_its_arguments() {
    let fixture = with_solution("sum.min(16)");
    fixture.write("gen.rs", r#"fn main() { println!("9;9;9;") }"#);
    assert_has(&transcript(&fixture, STRESS), &["WA  small input 1 of", "input:\n9;9;9;\n"]);
    write_variant(&fixture, "mine.rs", "sum");
    assert_has(&transcript(&fixture, STRESS), &["only 1 different input", "exit 0"]);
}

#[test]
fn a_counterexample_outlives_a_later_crash_of_the_generator() {
    let fixture = with_solution("sum.min(16)");
    let generator =
        r#"fn main() { std::fs::File::create_new("ran").unwrap(); println!("9;9;9;") }"#;
    fixture.write("gen.rs", generator);
    assert_has(&transcript(&fixture, STRESS), &["stopped looking", "input:\n9;9;9;\n", "saved"]);
}

#[test]
fn says_that_an_answer_varies() {
    let fixture = with_solution(FLAKY_SUM);
    assert_has(&transcript(&fixture, STRESS), &["the answer varies", "gets AC", "exit 1"]);

    let fixture = with_solution("sum");
    write_variant(&fixture, "ref.rs", FLAKY_SUM);
    assert_blames_another(&transcript(&fixture, STRESS), &["the reference ref.rs varies"]);
}

#[test]
fn never_blames_the_solution_for_the_generator_or_the_reference() {
    let crash = r#"fn main() { panic!("the cause") }"#;
    let wrong = r#"fn main() { println!("-1") }"#;
    for (file, source, message) in [
        ("gen.rs", crash, ["the generator `gen.rs ", "the cause"]),
        ("gen.rs", "fn", ["the generator failed", "gen.rs does not compile"]),
        ("ref.rs", crash, ["the reference ref.rs failed", "the cause"]),
        ("ref.rs", wrong, ["the reference ref.rs disagrees", "sum/test/sample-1.in"]),
    ] {
        let fixture = with_solution("sum");
        fixture.write(file, source);
        assert_blames_another(&transcript(&fixture, STRESS), &message);
    }
}

#[test]
fn asks_for_the_script_that_is_missing() {
    let printed = transcript(&with_solution("sum"), "stress sum mine.rs --gen gen.rs");
    assert_blames_another(&printed, &["sum has no kit; name a reference with --ref"]);
}
