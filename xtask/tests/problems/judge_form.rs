//! A stored case reaches a solution in the judge's own form, however it was pasted.

use std::fs::File;

use fastrand::Rng;
use itertools::Itertools;
use judge_kit::Board;

use crate::assert_has;
use crate::support::{Fixture, Outcome};

const CASES_PER_PROBLEM: usize = 120;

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

/// Keeps each input in the file `given`, and prints nothing.
const RECORDER: &str = r#"
use std::io::Write;
fn main() {
    let mut file = std::fs::File::options().create(true).append(true).open("given").unwrap();
    std::io::copy(&mut std::io::stdin(), &mut file).unwrap();
    file.write_all(b"\0").unwrap();
}
"#;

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

/// The inputs that `judge` gives a solution, and its warnings.
fn given(fixture: &Fixture, problem: &str) -> (Vec<String>, String) {
    fixture.write("given", "");
    let outcome = fixture.xtask(&["judge", problem, "--", "./recorder"]);
    let inputs = fixture.read("given").split_terminator('\0').map(str::to_owned).collect();
    (inputs, outcome.stderr)
}

#[test]
fn every_paste_that_a_solver_reads_comes_out_as_the_same_case() {
    let fixture = Fixture::with_problems(&["boj-2151", "prog-86052", "scpc-mirrors"]);
    fixture.compile("recorder", RECORDER);
    Outcome::of(fixture.command(env!("CARGO")).args(["build", "--release"])).success();
    let mut rng = Rng::with_seed(1);
    let mut check = |problem: &str, generate: fn(&mut Rng) -> Input| {
        let solve = |path: &str| {
            let mut solver = fixture.command(fixture.root().join("target/release").join(problem));
            Outcome::of(solver.stdin(File::open(fixture.root().join(path)).unwrap())).success()
        };
        let mut expected = Vec::new();
        for number in 0..CASES_PER_PROBLEM {
            let input = generate(&mut rng);
            let stem = format!("testdata/{problem}/{number:03}");
            fixture.write(&format!("{stem}.in"), saved(&mut rng, &input));
            fixture.write("clean.in", &input.judge_form);
            let answer = solve(&format!("{stem}.in"));
            assert_eq!(answer, solve("clean.in"), "{stem}");
            fixture.write(&format!("{stem}.out"), answer);
            expected.push(input.judge_form);
        }
        assert_eq!(given(&fixture, problem), (expected, String::new()));
    };
    check("boj-2151", house);
    check("prog-86052", torus);
    check("scpc-mirrors", rooms);

    let bundled = fixture.xtask(&["bundle", "prog-86052"]).success();
    assert_has(&bundled, &format!("{CASES_PER_PROBLEM} cases passed"));
}

#[test]
fn a_case_stays_as_stored_unless_the_kit_can_be_trusted_with_it() {
    const KIT: &str = "crates/demo/judge/kit.rs";
    let fixture = Fixture::with_problems(&["boj-2151"]);
    fixture.compile("recorder", RECORDER);
    fixture.xtask(&["new", "demo"]).success();
    fixture.write("testdata/demo/sample-1.in", "1 2\r\n. /\r\n");
    fixture.write("testdata/demo/sample-1.out", "2\n");
    fixture.write("testdata/demo/unreadable.in", "\u{feff}Input\r\n1 2\r\n");
    let as_stored = ["1 2\n. /\n", "Input\n1 2\n"];
    assert_eq!(given(&fixture, "demo").0, ["1 2\n./\n", as_stored[1]]);

    // The problem is another one, whose judge sends spaced cells, and the kit is left over.
    fixture.write("testdata/demo/sample-1.out", "77\n");
    let (inputs, warning) = given(&fixture, "demo");
    assert_eq!(inputs, as_stored);
    assert_has(&warning, "as they are stored: the kit disagrees with the answer of sample-1");

    fixture.write("testdata/demo/sample-1.out", "2\n");
    fixture.edit(KIT, "self.0.height(), self.0.width()", "self.0.width(), self.0.height()");
    assert_eq!(given(&fixture, "demo").0, as_stored);

    fixture.write(KIT, "not Rust");
    let (inputs, warning) = given(&fixture, "demo");
    assert_eq!(inputs, as_stored);
    assert_eq!(
        warning,
        "warning: the inputs are taken as they are stored: demo-kit does not build\n"
    );
}
