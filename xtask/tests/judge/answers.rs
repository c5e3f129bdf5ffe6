//! Problems with more than one right answer, through `judge`, `stress` and `bundle`.

use crate::support::Fixture;
use crate::{assert_says, package, write_cases};

const FACTORS_CHECKER: &str = include_str!("programs/factors.rs");
const GENERATOR: &str = r#"fn main() { println!("{}", std::env::args().nth(2).unwrap()) }"#;
const STRESS: &str = "stress actor --gen gen.rs --ref ref.rs --runs 10";

/// A program that reads a number `n` and prints with these arguments.
fn printing(arguments: &str) -> String {
    let read = "std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap()";
    format!("fn main() {{ let n: f64 = {read}; println!({arguments}); }}")
}

fn problem(settings: &str, solver: &str, reference: &str) -> Fixture {
    let fixture = package(settings, &[]);
    fixture.write("src/main.rs", printing(solver));
    fixture.write("ref.rs", printing(reference));
    fixture.write("gen.rs", GENERATOR);
    fixture
}

#[test]
fn numbers_may_differ_by_the_tolerance() {
    let fixture = problem("tolerance = 1e-6", r#""{:.7}", n / 3.0"#, r#""{}", n / 3.0"#);
    write_cases(&fixture, "testdata/actor", &[("a", "1", "0.333333333333")]);
    assert_says(&fixture, "judge", &["tolerance 1e-6", "exit 0"]);
    assert_says(&fixture, STRESS, &["AC  10 small inputs"]);
    assert_says(&fixture, "bundle", &["1 case passed"]);
    for command in ["judge", STRESS, "bundle"] {
        assert_says(&fixture, &format!("{command} --tolerance 1e-9"), &["WA", "exit 1"]);
    }
}

#[test]
fn a_checker_decides_among_several_answers() {
    let fixture = problem(r#"checker = "check.rs""#, r#""1 {n}""#, r#""{n} 1""#);
    fixture.write("check.rs", FACTORS_CHECKER);
    write_cases(&fixture, "testdata/actor", &[("a", "6", "2 3")]);
    assert_says(&fixture, "judge", &["checker check.rs", "exit 0"]);
    assert_says(&fixture, STRESS, &["AC  10 small inputs"]);
    assert_says(&fixture, "bundle", &["1 case passed"]);

    fixture.write("src/main.rs", printing(r#""2 {n}""#));
    for command in ["judge", STRESS, "bundle"] {
        assert_says(&fixture, command, &["WA", "wrong answer: the product is", "exit 1"]);
    }
}

#[test]
fn a_checker_that_fails_is_an_error_and_no_verdict() {
    let fixture = package("", &[("a", "6", "2 2")]);
    for (checker, cause) in [
        (FACTORS_CHECKER, "FAIL the jury is wrong"),
        ("fn main() { panic!(\"a bug\") }", "rejects the expected answer too"),
        ("fn main() { std::process::abort() }", "the checker check.rs failed"),
        ("fn main() {", "check.rs does not compile"),
    ] {
        fixture.write("check.rs", checker);
        let outcome = fixture.xtask(&["judge", "--checker", "check.rs"]);
        assert_eq!(outcome.code, Some(1));
        assert!(outcome.stderr.contains(cause) && !outcome.stdout.contains("WA"), "{outcome}");
    }
}
