//! Whole runs of the solver, as a person sees them.
#![cfg(feature = "cli")]

#[path = "../../grid-core/tests/support/solver.rs"]
mod solver;

use insta::assert_snapshot;
use solver::{refusals, run, svg};

#[test]
fn draws_what_light_reaches_if_there_is_no_route() {
    let house = "4\n#.!.\n..!*\n.*..\n.*.#\n";
    assert_snapshot!(run(&["--show"], house));
    assert!(svg(house).contains("where light can reach"));
}

#[test]
fn crops_a_large_house_around_the_route() {
    let mut rows = vec![".".repeat(50); 50];
    rows[40].replace_range(30..35, "#...!");
    rows[44].replace_range(34..35, "#");
    assert_snapshot!(run(&["--show"], format!("50\n{}", rows.join("\n"))));
}

#[test]
fn refuses_bad_input() {
    assert_snapshot!(refusals(&[
        "#!\n.#\n",
        "2\n..\n..\n",
        "2\n#.\n..\n",
        "2\n##\n.#\n",
        "2\n#.\n.#\n",
        "3\n#.#\n…\n...\n",
        "2\n#！\n.#\n",
        "2\n#x\n.#\n",
        "2\n#!\n.#\n1\n",
        "2\n#!\n.#\n예제 출력 1\n1\n",
        "3\n# . !\n. . . .\n. . #\n",
    ]));
}
