//! One program, built as a submission and as `cargo run` builds it.

mod formats;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{mpsc, OnceLock};
use std::time::Duration;

use assert_cmd::assert::Assert;
use fastrand::Rng;

const BLANKS: [&str; 7] = [" ", "\n", "\r\n", "\t", "  ", " \n", "\n\n"];
/// What a slip may add.
const SCRAPS: [&str; 17] =
    ["0", "1", "2", "S", "x", "#", "-", "+", ".", "e", "[", "]", "\"", ",", " ", "\n", "é"];
/// What a judge may send, though it is like a paste's wrapping.
const LINES: [&str; 14] = [
    "",
    " ",
    "  a b ",
    "\t5",
    "input",
    "input: 5",
    "[input]",
    "# Input",
    "Input 1",
    "Sample Input 1 2",
    "~~~",
    "“a”",
    "입력 3 4",
    "가\u{3000}나\u{200d}다",
];

#[test]
fn both_answer_what_a_scanf_solution_would() {
    for (solve, input, answer) in [
        ("number", "5 and much more\n".as_bytes(), "5\n"),
        ("number", b"5\n\xff\xfe\0 is no text", "5\n"),
        ("number", b"007", "7\n"),
        ("number", b"\xef\xbb\xbf7", "7\n"),
        ("sums", b"1 2\r\n3 4\r\n\x1a", "3\n7\n"),
        ("sums", b"1 2\x1a", "3\n"),
        ("lines", b" a b\r\n\r\nc\r\n\x1a", "[ a b]\n[]\n[c]\n"),
        ("lines", b"\xef\xbb\xbfa", "[a]\n"),
        ("cases", b" .\r\n\r\n. a\r\n .\r\n.\r\nb", "[ .]\n[]\n[. a]\n[ .]\n"),
        ("hour", b"09:30\n", "9\n"),
        ("list", br#"["S","S"]"#, "2\n"),
        ("word", "거울\n".as_bytes(), "거울\n"),
        ("word", "café".as_bytes(), "café\n"),
    ] {
        for probe in probes() {
            run(probe, solve, &[], input).success().stdout(answer).stderr("");
        }
    }
}

#[test]
fn both_stop_with_one_line_where_they_cannot_go_on() {
    let [submission, full] = probes();
    let stopped = |probe| run(probe, "sums", &[], b"1 2\n3 x").code(1).stdout("");
    stopped(submission).stderr("error: expected an integer that fits\n");
    stopped(full)
        .stderr("error: case 2, line 2, column 3: expected an integer that fits, found `x`\n");
}

#[test]
fn both_stop_at_an_error_of_std_and_at_a_list_that_does_not_close() {
    for probe in probes() {
        let hour = run(probe, "hour", &[], b"noon");
        hour.code(1).stdout("").stderr("error: invalid digit found in string\n");
        for list in [r#"["S?"#, r#"["S""#, r#"["S","S"#, r#"["S" "S"]"#, "S?"] {
            run(probe, "list", &[], list.as_bytes()).code(1).stdout("");
        }
    }
}

#[test]
fn neither_waits_for_more_than_the_line_that_it_needs() {
    for probe in probes() {
        let mut command = Command::new(probe);
        command.env("SOLVE", "talk").stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let (sender, replies) = mpsc::channel();
        std::thread::spawn(move || {
            lines.map(|line| line.unwrap()).try_for_each(|line| sender.send(line))
        });
        let dialogue = [
            ("", "ready"),
            ("5\n", "5"),
            ("a b\n", "a b"),
            ("12\r\n", "1,2"),
            ("a a\n", "b,b"),
            (".5\n", "0.5"),
        ];
        for (said, reply) in dialogue {
            stdin.write_all(said.as_bytes()).unwrap();
            // The limit only keeps a failure from hanging.
            assert_eq!(replies.recv_timeout(Duration::from_secs(60)).as_deref(), Ok(reply));
        }
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_solver_that_draws_nothing_says_so() {
    run(&probes()[1], "number", &["--show"], b"1").success().stdout("1\n").stderr(
        "note: `--show` has no effect: this program draws nothing \
         (it does not call `Output::draw`)\n",
    );
}

#[test]
fn a_submission_reads_plain_text_as_the_full_build_does() {
    let mut random = Rng::with_seed(1);
    let legal: Vec<(usize, String)> = (0..600).map(|_| legal_text(&mut random)).collect();
    let mut texts: Vec<String> = legal.iter().map(|(_, text)| text.clone()).collect();
    for _ in 0..4 {
        texts.extend(legal.iter().map(|(_, text)| damaged(text, &mut random)));
    }
    // No judge ends a line with CR alone.
    texts.retain(|text| !text.replace("\r\n", "").contains('\r'));
    let prose: Vec<String> = (0..600).map(|_| prose(&mut random)).collect();
    texts.extend(prose.clone());
    let submission = readings(&probes()[0], &texts);
    let full: Vec<_> = texts.iter().map(|text| formats::read_each(text.as_bytes())).collect();
    assert_eq!(submission.len(), texts.len());
    for ((format, text), full) in legal.iter().zip(&full) {
        assert!(full[*format].is_some(), "format {format} refuses {text:?}");
    }
    for (text, full) in prose.iter().zip(&full[texts.len() - prose.len()..]) {
        assert!(full[8].is_some(), "the lines of {text:?} are refused");
    }
    for ((text, submission), full) in texts.iter().zip(&submission).zip(&full) {
        for (format, (submission, full)) in submission.iter().zip(full).enumerate() {
            assert!(
                full.is_none() || full == submission,
                "format {format}, {text:?}: {submission:?}"
            );
        }
    }
}

/// The number of a format, and a text in it as a judge might send it.
fn legal_text(random: &mut Rng) -> (usize, String) {
    let (height, width) = (random.usize(1..4), random.usize(1..40).min(random.usize(1..40)));
    let format = random.usize(..8);
    let keys = if format == 1 { "01" } else { "01S" };
    let mut cells: Vec<Vec<String>> = Vec::new();
    for _ in 0..height {
        cells.push((0..width).map(|_| pick_key(keys, random)).collect());
    }
    if format == 2 {
        cells[random.usize(..height)][random.usize(..width)] = "#".into();
    }
    let gap = random.choice(["", "", " ", " ", "\t", "  "]).unwrap();
    let rows = |gap: &str| cells.iter().map(|row| row.join(gap)).collect::<Vec<_>>();
    let sides = vec![height.to_string(), width.to_string()];
    let words = match format {
        0 => [vec!["1".into()], sides, rows(gap)].concat(),
        1..=3 => [sides, rows(gap)].concat(),
        4 if random.bool() => vec![format!("[\"{}\"]", rows("").join("\",\""))],
        4 | 5 => vec![rows("").join("\n")],
        6 => vec![random.i8(-99..=99).to_string(), random.f32().to_string(), rows("").concat()],
        _ => [sides, vec!["0".into(), "0".into()]].concat(),
    };

    let mut text = String::from(random.choice(["", "", "\u{feff}", "\n"]).unwrap());
    for word in words {
        text += &word;
        text += random.choice(BLANKS).unwrap();
    }
    if random.bool() {
        text.truncate(text.trim_end().len());
    }
    (format, text)
}

/// A few lines of any words.
fn prose(random: &mut Rng) -> String {
    let lines: Vec<_> = (0..random.usize(1..5)).map(|_| random.choice(LINES).unwrap()).collect();
    let line_end = random.choice(["\n", "\r\n"]).unwrap();
    let start = random.choice(["", "", "\u{feff}", "```\n"]).unwrap();
    let end = random.choice(["", line_end, "\n\u{1a}"]).unwrap();
    format!("{start}{}{end}", lines.join(line_end))
}

fn pick_key(keys: &str, random: &mut Rng) -> String {
    char::from(*random.choice(keys.as_bytes()).unwrap()).into()
}

/// The text with a few characters put in, taken out or replaced.
fn damaged(text: &str, random: &mut Rng) -> String {
    let mut characters: Vec<char> = text.trim_start_matches('\u{feff}').chars().collect();
    for _ in 0..random.usize(1..4) {
        let start = random.usize(..=characters.len());
        let end = characters.len().min(start + random.usize(..2));
        let scrap = if random.u8(..4) == 0 { "" } else { random.choice(SCRAPS).unwrap() };
        characters.splice(start..end, scrap.chars());
    }
    characters.into_iter().collect()
}

/// What each format makes of each text.
fn readings(probe: &Path, texts: &[String]) -> Vec<Vec<Option<String>>> {
    let mut lines = String::new();
    for text in texts {
        lines += &format!("{}", text.len());
        lines.extend(text.bytes().map(|byte| format!(" {byte}")));
        lines.push('\n');
    }
    let finished = run(probe, "formats", &[], lines.as_bytes()).success();
    let reading = |field: &str| (!field.is_empty()).then(|| field.to_owned());
    let output = String::from_utf8_lossy(&finished.get_output().stdout);
    output.lines().map(|line| line.split('\t').map(reading).collect()).collect()
}

fn run(probe: &Path, solve: &str, arguments: &[&str], input: &[u8]) -> Assert {
    assert_cmd::Command::new(probe).env("SOLVE", solve).args(arguments).write_stdin(input).assert()
}

/// The submission and the full build.
fn probes() -> &'static [PathBuf; 2] {
    static PROBES: OnceLock<[PathBuf; 2]> = OnceLock::new();
    PROBES.get_or_init(|| [build_probe(&["lean"], 1), build_probe(&["lean", "std", "cli"], 0)])
}

/// Cargo would add the features that other crates of the workspace ask for.
fn build_probe(features: &[&str], opt_level: u8) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(features.join("-"));
    fs::create_dir_all(&folder).unwrap();
    let compile = |arguments: &[&str]| {
        let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc.current_dir(env!("CARGO_MANIFEST_DIR")).arg("--edition=2021").args(arguments);
        rustc.args(features.iter().map(|feature| format!("--cfg=feature=\"{feature}\"")));
        rustc.arg(format!("-Copt-level={opt_level}"));
        rustc.arg("--out-dir").arg(&folder).arg("-L").arg(&folder);
        assert!(rustc.status().unwrap().success());
    };
    compile(&["src/lib.rs", "--crate-type=lib", "--crate-name=grid_core"]);
    compile(&["tests/core/builds/probe.rs", "--extern=grid_core"]);
    folder.join("probe").with_extension(std::env::consts::EXE_EXTENSION)
}
