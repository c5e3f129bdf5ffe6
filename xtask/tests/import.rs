//! `import`, on the real problems and on the pastes in `pastes/`.

mod support;

use std::fs;

use insta::assert_snapshot;
use support::{Fixture, Outcome};

/// Imports `pastes/PROBLEM.txt`, and checks that what it stored is right and is not stored twice.
fn import(problem: &str) -> String {
    let fixture = Fixture::with_problems(&[problem]);
    let paste = fs::read_to_string(format!("tests/pastes/{problem}.txt")).unwrap();
    fixture.write("paste.txt", &paste);
    let first = fixture.xtask(&["import", problem, "paste.txt"]);
    fixture.xtask(&["judge", problem]).success();
    let second = fixture.xtask(&["import", problem, "paste.txt"]);
    assert!(second.stdout.contains(": 0 added"), "{second}");

    // Each note beside the line that it is about.
    let lines: Vec<_> = paste.lines().collect();
    let quote = |note: &str| {
        let number: usize = note.strip_prefix("line ")?.split([':', ',']).next()?.parse().ok()?;
        Some(lines[number - 1].to_owned())
    };
    let quoted = |note: &str| {
        format!("{note}\n{}", quote(note).map_or(String::new(), |line| format!("    {line}\n")))
    };
    first.steady().lines().map(quoted).collect()
}

#[test]
fn reads_square_grids_under_any_label() {
    assert_snapshot!(import("boj-2151"));
}

#[test]
fn reads_lists_and_tables() {
    assert_snapshot!(import("prog-86052"));
}

#[test]
fn reads_grids_of_digits_with_several_answers() {
    assert_snapshot!(import("scpc-mirrors"));
}

#[test]
fn reads_a_paste_however_it_was_saved_and_overwrites_nothing() {
    let fixture = Fixture::with_problems(&["boj-2151"]);
    fixture.write("testdata/boj-2151/imported-01.in", "2 ## ..");
    fixture.write("testdata/boj-2151/imported-01.out", "mine");
    let paste = "3\n#.!\n...\n..#\n정답: 1\n\n2\n##\n..\n정답: 0\n";
    let units = format!("\u{feff}{paste}");
    let mut summaries = Vec::new();
    for bytes in [
        paste.into(),
        paste.replace('\n', "\r\n").into_bytes(),
        paste.replace('\n', "\u{a0}").into_bytes(),
        paste.replace('\n', "\u{200b}\n> ").into_bytes(),
        paste.replace("...", "…").replace(':', "：").into_bytes(),
        format!("\x1b[1;31m{paste}\x1b[0m").into_bytes(),
        units.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ] {
        fixture.write("paste.txt", bytes);
        let mut command = fixture.command(env!("CARGO_BIN_EXE_xtask"));
        command.stdin(fs::File::open(fixture.root().join("paste.txt")).unwrap());
        let notes = Outcome::of(command.args(["import", "boj-2151", "-"])).success();
        summaries.push(notes.rsplit(": ").next().unwrap().to_owned());
    }
    assert_eq!(summaries[0], "1 added, 1 already there, 0 refused\n");
    assert_eq!(summaries[1..], ["0 added, 2 already there, 0 refused\n"; 6]);
    let stored = |name| fixture.read(&format!("testdata/boj-2151/imported-{name}"));
    assert_eq!(["01.out", "02.in", "02.out"].map(stored), ["mine", "3\n#.!\n...\n..#\n", "1\n"]);

    fixture.write("legacy.txt", b"2\n##\n..\n\xB4\xE4: 0\n");
    fixture.write("prose.txt", "My answer is wrong. Any input?");
    let refuse = |file| fixture.transcript(&["import", "boj-2151", file]);
    assert_snapshot!(["legacy.txt", "prose.txt", "absent.txt"].map(refuse).concat());
}
