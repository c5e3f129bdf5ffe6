//! `new`, in a workspace laid out like this one.

use insta::assert_snapshot;

use crate::problems::SUM;
use crate::support::{Fixture, Outcome};

#[test]
fn makes_a_problem_that_works_at_once() {
    let fixture = Fixture::with_problems(&["boj-2151"]);
    let manifest = fixture.read("Cargo.toml");
    let made = fixture.transcript(&["new", "my_maze-2"]);
    assert_eq!(fixture.read("Cargo.toml"), manifest);
    assert!(fixture.read("Cargo.lock").contains("my_maze-2"));
    assert_snapshot!([
        made,
        fixture.transcript(&["judge", "my_maze-2"]),
        fixture.transcript(&["stress", "my_maze-2", "--seed=1", "--runs=10"]),
    ]
    .concat());

    fixture.xtask(&["bundle", "my_maze-2"]).passes(&[]).says("1 case passed");

    let mut cargo = fixture.command(env!("CARGO"));
    let tests = Outcome::of(cargo.args([
        "test",
        "--release",
        "--package",
        "my_maze-2",
        "--test",
        "reference",
    ]));
    assert!(!tests.stderr.contains("warning"), "{tests}");
    assert!(tests.success().contains("ok. 1 passed; 0 failed"));
}

#[test]
fn makes_a_plain_folder_for_a_language_anywhere() {
    let fixture = Fixture::new("");
    fixture.xtask(&["new", "sum", "--lang", "rs"]).passes(&[]).says("write sum/main.rs");
    assert_eq!(fixture.list("sum"), ["judge.toml", "main.rs", "test"]);

    fixture.write("sum/main.rs", SUM);
    fixture.add("//- sum/test/1.in\n1 2\n//- sum/test/1.out\n3\n");
    fixture.xtask(&["new", "sum", "--lang", "rs"]).refuses("sum already exists");
    fixture.xtask(&["judge", "sum"]).passes(&["AC"]);
    assert_eq!(fixture.xtask(&["new", "other", "--lang", "rs", "--blank"]).code, Some(2));
}

#[test]
fn refuses_a_taken_or_invalid_name() {
    let fixture = Fixture::with_problems(&["boj-2151"]);
    fixture.write("testdata/mine/notes", "kept");
    let long = "x".repeat(65);
    let names = [
        "boj-2151", "boj_2151", "mine", "xtask", "fastrand", "", "2151", "Maze", "../up", "a\"b",
        "거울", "build", "nul", "com1", &long,
    ];
    let refusals = names.map(|name| {
        let outcome = fixture.xtask(&["new", name]);
        assert!(matches!(outcome.code, Some(1 | 2)), "{outcome}");
        outcome.steady().lines().nth(1).unwrap().to_owned()
    });
    assert_snapshot!(refusals.join("\n"));
    assert_eq!(fixture.list("crates"), ["boj-2151"]);
    assert_eq!(fixture.read("testdata/mine/notes"), "kept");
}

#[test]
fn leaves_nothing_in_a_workspace_that_it_does_not_fit() {
    let fixture = Fixture::new("//- Cargo.toml\n[workspace]\n");
    fixture.xtask(&["new", "maze"]).refuses("nothing was made");
    for folder in ["crates/maze", "testdata/maze"] {
        assert!(!fixture.root().join(folder).exists());
    }
}

#[test]
fn a_blank_problem_keeps_the_cases_that_are_there() {
    let fixture = Fixture::with_problems(&["boj-2151"]);
    fixture.write("testdata/maze/mine.in", "kept");
    assert_snapshot!(fixture.transcript(&["new", "maze", "--blank"]));
    assert_eq!(fixture.list("crates/maze"), ["Cargo.toml", "src"]);
    assert_eq!(fixture.list("testdata/maze"), ["mine.in"]);

    // Cargo.lock still lists a crate that was deleted by hand.
    std::fs::remove_dir_all(fixture.root().join("crates/maze")).unwrap();
    fixture.xtask(&["new", "maze", "--blank"]).success();
}

#[cfg(unix)]
#[test]
fn an_interrupt_leaves_a_whole_problem_or_none() {
    let fixture = Fixture::with_problems(&["boj-2151"]);
    let is_writing_aside = || fixture.list(".").iter().any(|name| name.starts_with(".new-"));
    for (name, parent) in [("early", None), ("late", Some("testdata")), ("last", Some("crates"))] {
        let has = |parent: &str| fixture.root().join(parent).join(name).exists();
        let is_time = || has("crates") || parent.map_or_else(is_writing_aside, has);
        crate::problems::interrupt(&fixture, &["new", name], is_time);
        let made =
            [fixture.list(&format!("crates/{name}")), fixture.list(&format!("testdata/{name}"))];
        let whole = "Cargo.toml judge src tests sample-1.in sample-1.out";
        assert!(
            made.concat().join(" ") == whole || !(has("crates") || has("testdata")),
            "{made:?}"
        );
        assert!(!is_writing_aside());
    }
}
