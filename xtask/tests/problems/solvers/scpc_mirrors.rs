//! Whole runs of scpc-mirrors, as a person sees them.

use insta::assert_snapshot;

use super::Solver;

const SOLVER: Solver = Solver("scpc-mirrors");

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
fn refuses_bad_input() {
    assert_snapshot!(SOLVER.refusals(&[
        "",
        "예제 입력 1\n",
        "0\n",
        "1000001\n",
        "999999999999999999999999\n",
        "one\n",
        "1\n1000001\n",
        "1\n10001\n",
        "1\n10000\n",
        "1\n-2\n",
        "2\n00\n00\n",
        "2\n1\n0\n2\n00\n03\n",
        "1\n2\n０0\n00\n",
        "1\n2\n0\n00\n",
        "1\n2\n000\n00\n",
        "1\n2\n00,\n00\n",
        "1\n3\n0 00\n000\n000\n",
        "1\n2\n00\n",
        "1\n2\n00\n00\n00\n",
        "2\n1\n0\n",
        "1\n1\n0\nCase #1\n0\n",
        "1\n1\n\u{1b}[0m\n",
        "```\n1\n1\n0\n",
    ]));
}

#[test]
fn refuses_other_encodings() {
    let cp949 = b"\xC0\xD4\xB7\xC2\n1\n1\n0\n".as_slice();
    let utf16_without_mark = b"1\0\n\0";
    let half_a_surrogate = b"\xFF\xFE1\0\n\0\x00\xD8";
    let runs =
        [cp949, utf16_without_mark, half_a_surrogate].map(|input| SOLVER.transcript(&[], input));
    assert_snapshot!(runs.join("\n"));
}
