//! Whole runs of prog-86052, as a person sees them.

use insta::assert_snapshot;

use super::Solver;
use crate::support::project;

const SOLVER: Solver = Solver("prog-86052");

#[test]
fn answers_the_testdata() {
    SOLVER.assert_answers_testdata();
}

#[test]
fn helps_and_draws_the_sample() {
    let sample = SOLVER.case("sample-1.in");
    assert_snapshot!("help", SOLVER.transcript(&["--help"], ""));
    assert_snapshot!("text", SOLVER.transcript(&["--show"], &sample));
    assert_snapshot!("svg", SOLVER.svg(&sample));
}

#[test]
fn tells_cycles_apart_without_colour() {
    assert_snapshot!(SOLVER.transcript(&["--show"], SOLVER.case("sample-3.in")));
}

#[test]
fn summarises_very_many_cycles() {
    assert_snapshot!(SOLVER.transcript(&["--show"], "RRRRRRRRRRRRRL\n".repeat(3)));
}

#[test]
fn lists_thousands_of_equal_lengths() {
    let answer = format!("[{}]\n", ["4"; 2500].join(","));
    let grid = format!("{}\n", "R".repeat(50)).repeat(50);
    assert_eq!(SOLVER.transcript(&[], grid), format!("exit 0\n--- stdout\n{answer}--- stderr\n"));
}

#[test]
fn the_picture_in_the_readme_is_current() {
    let stored = std::fs::read_to_string(project().join("docs/cycles.svg")).unwrap();
    assert!(
        stored == SOLVER.svg(&SOLVER.case("readme.in")),
        "run: cargo run -p prog-86052 -- --svg docs/cycles.svg testdata/prog-86052/readme.in"
    );
}

#[test]
fn refuses_bad_input() {
    assert_snapshot!(SOLVER.refusals(&[
        "",
        "[]",
        "[\"\"]",
        "[SL, LR]",
        "[\"SL\",\"L",
        "[\"SL\",\"LR\"",
        "[\"SL\" \"LR\"]",
        "[\"SL\",\"LR\"}",
        "[\"SL\",\"L\"]",
        "[\"SL\",\"LRS\"]",
        "[\"SL\",\"LX\"]",
        "[\"SL\",\"LR\"] [16]",
        "SX\nLR\n",
        "XL\nLR\n",
        "S L\nL R\n",
        "```SL\nLR\n```",
        "```SLX LRS SSS```",
        "SL =\nLR\n",
    ]));
}
