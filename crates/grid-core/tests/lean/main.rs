//! The lean reader gives what the full one gives, or refuses. It takes all that a judge sends.

mod formats;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use fastrand::Rng;

const BLANKS: [&str; 7] = [" ", "\n", "\r\n", "\t", "  ", " \n", "\n\n"];
/// What a slip or a paste may add.
const SCRAPS: [&str; 24] = [
    "0", "1", "2", "S", "s", "#", "-", "+", ".", "e", "[", "]", "\"", ",", " ", "\n", "\r", "\x0b",
    "\0", "\x1a", "\x7f", "é", "\u{a0}", "\u{feff}",
];

#[test]
fn it_reads_what_a_judge_sends_and_never_misreads() {
    let mut random = Rng::with_seed(1);
    let legal: Vec<(usize, String)> = (0..4000).map(|_| legal_text(&mut random)).collect();
    let mut texts: Vec<String> = legal.iter().map(|(_, text)| text.clone()).collect();
    for _ in 0..10 {
        texts.extend(legal.iter().map(|(_, text)| damaged(text, &mut random)));
    }
    texts.extend(["S".repeat(1_000_001), "S\n".repeat(1_000_001)]);

    let lean = read_lean(&texts);
    assert_eq!(lean.len(), texts.len());
    for ((format, text), lean) in legal.iter().zip(&lean) {
        assert!(lean[*format].is_some(), "format {format} refuses {text:?}");
    }
    for (text, lean) in texts.iter().zip(&lean) {
        let full = formats::read_each(text.as_bytes());
        for (format, (lean, full)) in lean.iter().zip(&full).enumerate() {
            assert!(
                lean.is_none() || lean == full,
                "format {format}, {text:?}: {lean:?}, {full:?}"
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

fn pick_key(keys: &str, random: &mut Rng) -> String {
    char::from(*random.choice(keys.as_bytes()).unwrap()).into()
}

/// The text with a few characters put in, taken out or replaced.
fn damaged(text: &str, random: &mut Rng) -> String {
    let mut characters: Vec<char> = text.chars().collect();
    for _ in 0..random.usize(1..4) {
        let start = random.usize(..=characters.len());
        let end = characters.len().min(start + random.usize(..2));
        let scrap = if random.u8(..4) == 0 { "" } else { random.choice(SCRAPS).unwrap() };
        characters.splice(start..end, scrap.chars());
    }
    characters.into_iter().collect()
}

fn read_lean(texts: &[String]) -> Vec<Vec<Option<String>>> {
    let mut lines = String::new();
    for text in texts {
        lines.extend(text.bytes().map(|byte| format!("{byte} ")));
        lines.push('\n');
    }
    let run = assert_cmd::Command::new(build_probe()).write_stdin(lines).assert().success();
    let reading = |field: &str| (!field.is_empty()).then(|| field.to_owned());
    let output = String::from_utf8_lossy(&run.get_output().stdout);
    output.lines().map(|line| line.split('\t').map(reading).collect()).collect()
}

/// Cargo would add the feature `std`, which other crates of the workspace ask for.
fn build_probe() -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("lean");
    fs::create_dir_all(&folder).unwrap();
    let compile = |arguments: &[&str]| {
        let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc.current_dir(env!("CARGO_MANIFEST_DIR")).arg("--edition=2021").args(arguments);
        rustc.arg("--out-dir").arg(&folder).arg("-L").arg(&folder);
        assert!(rustc.status().unwrap().success());
    };
    compile(&[
        "src/lib.rs",
        "--crate-type=lib",
        "--crate-name=grid_core",
        "--cfg=feature=\"lean\"",
    ]);
    compile(&["tests/lean/probe.rs", "--extern=grid_core"]);
    folder.join("probe").with_extension(std::env::consts::EXE_EXTENSION)
}
