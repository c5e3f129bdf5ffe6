//! Whole runs of the solver, as a person sees them.
#![cfg(feature = "cli")]

#[path = "../../grid-core/tests/support/solver.rs"]
mod solver;

use insta::assert_snapshot;
use solver::{case, refusals, run, svg};

#[test]
fn tells_cycles_apart_without_colour() {
    assert_snapshot!(run(&["--show"], case("sample-3.in")));
}

#[test]
fn summarises_very_many_cycles() {
    assert_snapshot!(run(&["--show"], "RRRRRRRRRRRRRL\n".repeat(3)));
}

#[test]
fn lists_thousands_of_equal_lengths() {
    let answer = format!("[{}]\n", ["4"; 2500].join(","));
    let grid = format!("{}\n", "R".repeat(50)).repeat(50);
    solver::solver().write_stdin(grid).assert().stdout(answer);
}

#[test]
fn the_picture_in_the_readme_is_current() {
    let stored = std::fs::read_to_string(solver::in_workspace("docs/cycles.svg")).unwrap();
    assert!(
        stored == svg(&case("readme.in")),
        "run: cargo run -p prog-86052 -- --svg docs/cycles.svg testdata/prog-86052/readme.in"
    );
}

#[test]
fn refuses_bad_input() {
    assert_snapshot!(refusals(&[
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
