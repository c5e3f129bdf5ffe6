//! Whole runs of boj-2151, as a person sees them.

use insta::assert_snapshot;

use super::Solver;

const SOLVER: Solver = Solver("boj-2151");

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
fn draws_what_light_reaches_if_there_is_no_route() {
    let house = "4\n#.!.\n..!*\n.*..\n.*.#\n";
    assert_snapshot!(SOLVER.transcript(&["--show"], house));
    assert!(SOLVER.svg(house).contains("where light can reach"));
}

#[test]
fn crops_a_large_house_around_the_route() {
    let mut rows = vec![".".repeat(50); 50];
    rows[40].replace_range(30..35, "#...!");
    rows[44].replace_range(34..35, "#");
    assert_snapshot!(SOLVER.transcript(&["--show"], format!("50\n{}", rows.join("\n"))));
}

#[test]
fn refuses_bad_input() {
    assert_snapshot!(SOLVER.refusals(&[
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
