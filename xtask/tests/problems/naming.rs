//! Which problem the arguments name, and which files are its cases.

use insta::assert_snapshot;

use crate::problems::SUM;
use crate::support::{Fixture, Outcome};

/// Two packages whose binaries and example each print their own path. One does not compile.
fn contests() -> Fixture {
    let fixture =
        Fixture::new("//- Cargo.toml\n[workspace]\nmembers = ['one', 'two']\nresolver = '2'");
    for package in ["one", "two"] {
        let manifest = format!("[package]\nname = '{package}'\nedition = '2021'");
        fixture.write(&format!("{package}/Cargo.toml"), manifest);
    }
    fixture.write("one/src/bin/broken.rs", "not Rust");
    for (problem, path) in [
        ("one-a", "one/src/bin/a.rs"),
        ("b", "one/src/bin/b.rs"),
        ("one-example-b", "one/examples/b.rs"),
        ("two", "two/src/main.rs"),
        ("two-a", "two/src/bin/a.rs"),
    ] {
        fixture.write(path, format!("fn main() {{ println!({path:?}) }}"));
        fixture.write(&format!("testdata/{problem}/own.in"), "");
        fixture.write(&format!("testdata/{problem}/own.out"), path);
    }
    fixture
}

#[test]
fn each_binary_and_example_is_a_problem_with_its_own_cases() {
    let fixture = contests();
    // A problem's name wins over a folder's.
    fixture.write("b/other.in", "");
    for (arguments, problem) in [
        ("b", "b"),
        ("--bin b", "b"),
        ("one --bin a", "one-a"),
        ("two-a", "two-a"),
        ("two", "two"),
        ("testdata/two/", "two"),
        ("--example b", "one-example-b"),
    ] {
        let words: Vec<_> = ["judge"].into_iter().chain(arguments.split(' ')).collect();
        fixture.xtask(&words).passes(&["AC"]).says(&format!("\n{problem}: 1 of 1 case passed"));
    }
    // Inside a crate or a folder of cases, that is the problem.
    for (folder, arguments, problem) in [
        ("one/src", "judge bin/b.rs", "b"),
        ("testdata/two-a", "judge", "two-a"),
        ("two/src", "judge", "two"),
    ] {
        let mut command = fixture.xtask_command(&arguments.split(' ').collect::<Vec<_>>());
        command.env("CARGO_TARGET_DIR", fixture.root().join("target"));
        let outcome = Outcome::of(command.current_dir(fixture.root().join(folder)));
        outcome.passes(&["AC"]).says(&format!("\n{problem}: 1 of 1 case passed"));
    }
    fixture.xtask(&["bundle", "one", "--bin", "a", "--bin", "b"]).success();
    assert_eq!(fixture.list("target/submissions"), ["b.rs", "one-a.rs"]);
}

#[test]
fn a_name_that_fits_none_or_several_is_refused_with_the_choices() {
    let fixture = contests();
    let commands: [&[&str]; 6] = [
        &["judge", "a"],
        &["judge", "one"],
        &["judge", "three"],
        &["judge", "two", "--bin", "b"],
        &["bundle", "three", "--bin", "b"],
        &["bundle", "one/src"],
    ];
    assert_snapshot!(commands.map(|words| fixture.transcript(words)).concat());
}

#[test]
fn a_folder_is_a_problem_outside_any_workspace() {
    let fixture = Fixture::new("");
    fixture.compile("sum", SUM);
    for folder in ["plain", "oj/test", "testdata/named"] {
        fixture.write(&format!("{folder}/sample-1.in"), "1 2\n");
        fixture.write(&format!("{folder}/sample-1.out"), "3\n");
    }
    fixture.write("oj/a.out", "a compiled program");
    for name in ["plain", "oj", "named"] {
        let outcome = fixture.xtask(&["judge", name, "--", "./sum"]);
        assert_eq!(outcome.stderr, "");
        outcome.passes(&["AC"]).says(&format!("\n{name}: 1 of 1 case passed"));
    }
    fixture.xtask(&["bundle"]).refuses("in no Cargo workspace");
}

#[test]
fn what_looks_like_a_case_is_judged_or_named() {
    let fixture = Fixture::new("");
    fixture.compile("sum", SUM);
    let names = [
        "a.in",
        "a.out",
        "._a.in",
        "b.in.txt",
        "mine.IN",
        "lone.out",
        "other/test/c.in",
        "notes.md",
    ];
    for name in names {
        fixture.write(&format!("cases/{name}"), "1\n");
    }
    assert_snapshot!(fixture.transcript(&["judge", "cases", "--", "./sum"]));
}

#[cfg(unix)]
#[test]
fn control_characters_in_a_name_are_spelled_out() {
    let fixture = Fixture::new("");
    fixture.compile("sum", SUM);
    for name in ["a\x1b[2J.in", "a\x1b[2J.out", "b\n.out"] {
        fixture.write(&format!("cases/{name}"), "1\n");
    }
    let outcome = fixture.xtask(&["judge", "cases", "--", "./sum"]);
    outcome.passes(&["AC"]);
    assert!(outcome.stderr.contains(r"cases/b\n.out"), "{outcome}");
    assert!(outcome.stdout.contains(r"a\u{1b}[2J"), "{outcome}");
}
