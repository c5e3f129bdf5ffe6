//! Each example as a person runs it: its answers, and its pictures.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use assert_cmd::Command;

/// An example, an input and its answer.
const CASES: &[(&str, &str, &str)] = &[
    ("abc182-e", "3 4 2 2\n1 1\n3 3\n1 3\n2 1\n", "7\n"),
    ("abc317-e", "4 5\nS...v\n.#...\n>.#..\n...G#\n", "6\n"),
    ("abc317-e", "2 3\nSv.\n..G\n", "-1\n"),
    ("abc431-e", "2\n2 3\nABA\nAAA\n3 3\nBAC\nCBA\nABB\n", "1\n2\n"),
    ("aoc-2023-16", ".\\..|\n.-.\\.\n...|/\n\\..-.\n", "13\n18\n"),
    ("aoc-2024-16", "#...#\nS.#.E\n#...#\n", "4006\n10\n"),
    ("boj-21922", "4 5\n0 0 2 0 0\n1 0 9 0 4\n0 0 0 0 0\n0 3 3 0 3\n", "12\n"),
    ("boj-2344", "3 3\n0 1 0\n1 0 0\n0 0 0\n", "11 12 7 8 9 10 3 4 5 6 1 2\n"),
    ("boj-3987", "3 4\n/..\\\n....\n.C./\n1 2\n", "R\n6\n"),
    ("boj-3987", "3 3\n/.\\\n...\n\\./\n1 2\n", "R\nVoyager\n"),
    ("boj-6087", "4 3\nC.*.\n*.*C\n....\n", "3\n"),
    ("cf-173b", "3 4\n#...\n#.#.\n..#.\n", "4\n"),
    ("cf-173b", "3 3\n#..\n.#.\n.#.\n", "-1\n"),
];

/// Their folder. `cargo test --workspace` has built them already, unless it names a test.
pub fn built_examples() -> &'static Path {
    static FOLDER: OnceLock<PathBuf> = OnceLock::new();
    FOLDER.get_or_init(|| {
        Command::new(env!("CARGO"))
            .args(["build", "--profile=test", "--workspace", "--examples"])
            .assert()
            .success();
        Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("debug").join("examples")
    })
}

/// What it prints, if it succeeds.
fn run(example: &str, arguments: &[&str], input: &str) -> String {
    let mut command = Command::new(built_examples().join(example));
    let finished = command.args(arguments).write_stdin(input).assert().success();
    String::from_utf8(finished.get_output().stdout.clone()).unwrap()
}

#[test]
fn every_example_has_a_case() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples");
    let files: BTreeSet<String> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    let tested = CASES.iter().map(|(example, ..)| example.to_string()).collect();
    assert_eq!(files, tested);
}

#[test]
fn every_example_answers() {
    for &(example, input, answer) in CASES {
        assert_eq!(run(example, &[], input), answer, "{example}");
    }
}

#[test]
fn every_example_draws() {
    let shown = |&(example, input, _): &(&str, &str, &str)| {
        format!("=== {example}\n{}\n", run(example, &["--show"], input))
    };
    insta::assert_snapshot!(CASES.iter().map(shown).collect::<String>());
}

#[test]
fn a_grid_may_be_a_single_long_row() {
    // The beam must pass all the mirrors, so each has to go.
    let input = format!("1\n1 200000\n{}\n", "AB".repeat(100_000));
    let shown = run("abc431-e", &["--show"], &input);
    assert!(shown.ends_with("\n100000\n") && shown.len() < 2000, "{shown}");
}
