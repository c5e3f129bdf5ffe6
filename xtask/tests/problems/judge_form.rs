//! A stored case reaches a solution in the judge's own form, however it was pasted.

use fastrand::Rng;
use itertools::Itertools;
use judge_kit::Board;

use crate::problems::assert_has;
use crate::support::Fixture;

const CASES_PER_PROBLEM: usize = 60;

const BREAKS: [&str; 10] =
    ["\n", "\r\n", "\r", "\n\n", " \n\t", "\u{a0}\n", "\u{200b}\n", "\u{2028}", " ", "\u{3000}"];
const SPACES: [&str; 6] = ["", "", "\u{ad}", " ", "\t ", "\u{a0}"];
const FRAMES: [(&str, &str); 12] = [
    ("", ""),
    ("\n  ", "\u{1a}"),
    ("예제 입력 1\n", "\n"),
    ("예제 입력 1 복사\r\n", "\r\n\u{1a}"),
    ("Input 1)\n", ""),
    ("Input: ", ""),
    ("input #1\n", " "),
    ("입력값 〉\t", ""),
    ("```\n", "```"),
    ("```c++17\n", "\n```\n"),
    ("**Sample Input 2**\n~~~\n", "\n~~~\n"),
    ("```text\n입력\n", "\n```\n"),
];
const LISTS: [(&str, &str); 5] = [
    ("[", "]"),
    ("grid = [", ",]"),
    ("grid =\n(", ")"),
    ("String[] g = {", "};"),
    ("vector<string> g{", "};"),
];
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

const ECHO: &str =
    "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }";

/// An input as the judge gives it, and in the parts that someone's paste has between its breaks.
struct Input {
    judge_form: String,
    parts: Vec<String>,
}

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

/// Mostly small, and now and then past the statement's `limit`.
fn size(rng: &mut Rng, limit: usize) -> usize {
    if rng.u8(..15) == 0 {
        limit + rng.usize(1..=9)
    } else {
        rng.usize(2..=6)
    }
}

/// The parts of a form in which sizes and rows have a line each.
fn with_sizes(rng: &mut Rng, judge_form: String, is_row: impl Fn(usize) -> bool) -> Input {
    let space = pick(rng, &SPACES);
    let part = |(index, line): (usize, &str)| {
        if is_row(index) {
            line.chars().join(space)
        } else {
            line.to_owned()
        }
    };
    Input { parts: judge_form.lines().enumerate().map(part).collect(), judge_form }
}

fn house(rng: &mut Rng) -> Input {
    let side = size(rng, 50);
    let mut board = Board::random(rng, side, side, ".!");
    board[(0, 0)] = b'#';
    board[(0, side - 1)] = b'!';
    board[(side - 1, 0)] = b'*';
    board[(side - 1, side - 1)] = b'#';
    with_sizes(rng, format!("{side}\n{board}"), |index| index > 0)
}

fn rooms(rng: &mut Rng) -> Input {
    let count = size(rng, 20) - 1;
    let side = rng.usize(1..=4);
    let rooms = (0..count).map(|_| format!("{side}\n{}", Board::random(rng, side, side, "012")));
    let judge_form = format!("{count}\n{}", rooms.collect::<String>());
    with_sizes(rng, judge_form, |index| index > 0 && (index - 1) % (side + 1) > 0)
}

fn torus(rng: &mut Rng) -> Input {
    let (height, width) = (size(rng, 501) - 1, rng.usize(1..=4));
    let rows = Board::random(rng, height, width, "SLR").to_string();
    let judge_form = format!("[\"{}\"]\n", rows.lines().join("\",\""));
    let rows = if rng.bool() { rows.to_lowercase() } else { rows };
    if rng.bool() {
        return Input { judge_form, parts: rows.lines().map(str::to_owned).collect() };
    }
    let (open, close) = pick(rng, &LISTS);
    let (left, right) = pick(rng, &QUOTES);
    let items = rows.lines().map(|row| format!("{left}{row}{right}")).join(", ");
    let mut parts = vec![open.to_owned()];
    parts.extend(items.split(' ').map(str::to_owned));
    parts.push(close.to_owned());
    Input { judge_form, parts }
}

fn saved(rng: &mut Rng, input: &Input) -> Vec<u8> {
    let (before, after) = pick(rng, &FRAMES);
    let text = format!("{before}{}{after}", input.parts.join(pick(rng, &BREAKS)));
    let marked = format!("\u{feff}{text}");
    match rng.u8(..5) {
        0 => marked.into_bytes(),
        1 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        2 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.into_bytes(),
    }
}

/// Checks that a solution is given each stored input as the text beside it. Returns any warnings.
#[track_caller]
fn assert_given(fixture: &Fixture, problem: &str, cases: &[(impl AsRef<[u8]>, &str)]) -> String {
    for (number, (stored, given)) in (1..).zip(cases) {
        fixture.write(&format!("testdata/{problem}/sample-{number}.in"), stored);
        fixture.write(&format!("testdata/{problem}/sample-{number}.out"), given);
    }
    fixture.compile("echo", ECHO);
    let outcome = fixture.xtask(&["judge", problem, "--", "./echo"]);
    assert!(outcome.verdicts().len() >= cases.len(), "{outcome}");
    outcome.passes(&vec!["AC"; outcome.verdicts().len()]);
    outcome.stderr
}

#[test]
fn every_paste_that_a_solver_reads_comes_out_as_the_same_case() {
    let fixture = Fixture::with_problems(&["boj-2151", "prog-86052", "scpc-mirrors"]);
    let mut rng = Rng::with_seed(1);
    let mut check = |problem: &str, generate: fn(&mut Rng) -> Input| {
        let inputs = (0..CASES_PER_PROBLEM).map(|_| generate(&mut rng)).collect_vec();
        let cases = inputs.iter().map(|input| (saved(&mut rng, input), &*input.judge_form));
        assert_eq!(assert_given(&fixture, problem, &cases.collect_vec()), "");
    };
    check("boj-2151", house);
    check("prog-86052", torus);
    check("scpc-mirrors", rooms);

    std::fs::remove_dir_all(fixture.root().join("testdata/prog-86052")).unwrap();
    fixture.write("testdata/prog-86052/pasted.in", "Input\n~~~\ngrid = (‘sl’, ‘lr’)\n~~~");
    fixture.write("testdata/prog-86052/pasted.out", "[16]");
    fixture.xtask(&["bundle", "prog-86052"]).passes(&[]).says("1 case passed");
}

#[test]
fn a_solution_gets_a_case_less_its_wrapping() {
    let fixture = Fixture::new("");
    let cases = [
        (
            "\u{feff}예제 입력 1\r\n```text\r\n 1\u{a0}2\r\n\r\n. /\r\n```\r\n\u{1a}",
            " 1 2\n\n. /\n",
        ),
        ("Sample Input\n거울\n", "거울\n"),
        ("input\n5\n", "input\n5\n"),
        ("~~~\n.#.\n~~~\n", "~~~\n.#.\n~~~\n"),
        ("```\n1\n", "```\n1\n"),
        ("가\u{3000}나\u{200d}다\n", "가\u{3000}나\u{200d}다\n"),
    ];
    std::fs::create_dir_all(fixture.root().join("testdata/words")).unwrap();
    fixture.add("//- Cargo.toml\n[workspace]\n");
    assert_given(&fixture, "words", &cases);
}

#[test]
fn a_kit_rewrites_cases_only_where_the_problem_asks() {
    const KIT: &str = "crates/demo/judge/kit.rs";
    const STORED: &str = "1 2\n. /\n";
    let fixture = Fixture::with_problems(&["boj-2151"]);
    fixture.xtask(&["new", "demo"]).success();
    assert_given(&fixture, "demo", &[(STORED, STORED)]);

    fixture.edit("crates/demo/Cargo.toml", "# time-limit = 2", "rewrite-cases = true");
    assert_given(&fixture, "demo", &[(STORED, "1 2\n./\n"), ("Input:\n1 2\n", "1 2\n")]);

    fixture.edit(KIT, "self.0.height(), self.0.width()", "self.0.width(), self.0.height()");
    assert_given(&fixture, "demo", &[(STORED, STORED)]);

    fixture.write(KIT, "not Rust");
    let warning = assert_given(&fixture, "demo", &[(STORED, STORED)]);
    assert_has(&warning, "the inputs are taken as they are stored: demo-kit does not build");
}
