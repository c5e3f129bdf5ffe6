//! `import`, on the real problems and on the pastes in `pastes/`.

use std::fs;

use insta::assert_snapshot;
use itertools::Itertools;

use crate::support::{Fixture, Outcome};

/// Imports `pastes/PROBLEM.txt`, and checks that what it stored is right and is not stored twice.
fn import(problem: &str) -> String {
    let fixture = Fixture::with_problems(&[problem]);
    let paste = fs::read_to_string(format!("tests/problems/pastes/{problem}.txt")).unwrap();
    fixture.write("paste.txt", &paste);
    let first = fixture.xtask(&["import", problem, "paste.txt"]);
    fixture.xtask(&["judge", problem]).success();
    let second = fixture.xtask(&["import", problem, "paste.txt"]);
    assert_eq!(summary(&second).0, 0, "{second}");

    // Each note beside the line that it is about.
    let lines: Vec<_> = paste.lines().collect();
    let mut report = String::new();
    for note in first.steady().lines() {
        report += &format!("{note}\n");
        if let Some(number) = line_number(note) {
            report += &format!("    {}\n", lines[number - 1]);
        }
    }
    report
}

/// How many cases were added, already there and refused. Only a refusal may make it fail.
#[track_caller]
fn summary(outcome: &Outcome) -> (usize, usize, usize) {
    let line = outcome.stdout.lines().find(|line| line.ends_with(" refused"));
    let (_, counts) =
        line.and_then(|line| line.split_once(": ")).unwrap_or_else(|| panic!("{outcome}"));
    let counts = counts.split(' ').filter_map(|word| word.parse().ok());
    let (added, present, refused) = counts.collect_tuple().unwrap();
    assert_eq!(outcome.code, Some(i32::from(refused > 0)), "{outcome}");
    (added, present, refused)
}

fn line_number(note: &str) -> Option<usize> {
    let (number, _) = note.strip_prefix("line ")?.split_once([':', ','])?;
    number.parse().ok()
}

/// A folder of cases, which has neither kit nor solver, and a post of `count` samples for it.
fn folder_and_post(count: usize) -> Fixture {
    let fixture = Fixture::new("//- cases/notes.md\n");
    let sample = |number| format!("Sample Input\n{number}\nSample Output\n{number}\n");
    fixture.write("post.txt", (1..=count).map(sample).collect::<String>());
    fixture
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
    fixture.write("testdata/boj-2151/imported-01.out", "0 ");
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
        let mut command = fixture.xtask_command(&["import", "boj-2151", "-"]);
        command.stdin(fs::File::open(fixture.root().join("paste.txt")).unwrap());
        summaries.push(summary(&Outcome::of(&mut command)));
    }
    assert_eq!(summaries[0], (1, 1, 0));
    assert_eq!(summaries[1..], [(0, 2, 0); 6]);
    let stored = |name| fixture.read(&format!("testdata/boj-2151/imported-{name}"));
    assert_eq!(["01.out", "02.in", "02.out"].map(stored), ["0 ", "3\n#.!\n...\n..#\n", "1\n"]);

    fixture.write("legacy.txt", b"2\n##\n..\n\xB4\xE4: 0\n");
    fixture.write("prose.txt", "My answer is wrong. Any input?");
    fs::File::create(fixture.root().join("huge.txt")).unwrap().set_len(1 << 30).unwrap();
    let refuse = |file| fixture.transcript(&["import", "boj-2151", file]);
    assert_snapshot!(["legacy.txt", "prose.txt", "huge.txt", "absent.txt"].map(refuse).concat());
}

#[test]
fn without_a_kit_or_a_solver_it_stores_what_has_headings_as_unchecked() {
    let fixture = Fixture::with_problems(&["boj-2151"]);
    fixture.add(
        "//- testdata/folder/other.in\n1 1\n\
         //- testdata/folder/other.out\n3\n\
         //- testdata/folder/unanswered.in\n2 2\n\
         //- post.txt\n\
         예제 입력 1 복사\n1 2\n예제 출력 1 복사\n3\n\n힌트\nOne and two make three.\n\
         예제 입력 2\n1 1\n예제 출력 2\n2\n\
         예제 입력 3\n2 2\n예제 출력 3\n4\n\
         예제 입력 4\n0 4\n예제 출력 4\n\
         예제 입력 5\n0 5\n예제 출력 5\n5\nNothing is added.\n",
    );
    assert_snapshot!(fixture.transcript(&["import", "folder", "post.txt"]));
    let stored = ["imported-01.in", "imported-01.out", "other.out", "unanswered.out"];
    let stored = stored.map(|name| fixture.read(&format!("testdata/folder/{name}")));
    assert_eq!(stored, ["1 2\n", "3\n", "3\n", "4\n"]);

    fixture.write("crates/boj-2151/src/main.rs", "fn main() { todo!() }");
    let imported = fixture.xtask(&["import", "boj-2151", "post.txt"]);
    assert_eq!(summary(&imported), (3, 0, 2));
    imported.says("unchecked, as the solver of boj-2151 gives no answer");
}

#[test]
fn a_tolerance_or_a_checker_decides_on_the_posted_answer() {
    const ALSO_TAKES_OK: &str = r#"fn main() {
        let read = |index| std::fs::read_to_string(std::env::args().nth(index).unwrap()).unwrap();
        let is_right = read(2) == read(3) || read(2).ends_with("ok\n");
        std::process::exit(if is_right { 0 } else { 1 })
    }"#;
    let fixture = Fixture::with_problems(&["scpc-mirrors"]);
    fixture.write("checker.rs", ALSO_TAKES_OK);
    let import = |post: &str, flag: &str| {
        fixture.write("post.txt", post);
        summary(&fixture.xtask(&["import", "scpc-mirrors", "post.txt", flag]))
    };
    assert_eq!(import("1 1 1 Answer: 1.001", "--tolerance=1e-6"), (0, 0, 1));
    assert_eq!(import("1 1 1 Answer: 1.001", "--tolerance=1e-2"), (1, 0, 0));
    assert_eq!(import("1 1 2 Answer: 5 no", "--checker=checker.rs"), (0, 0, 1));
    assert_eq!(import("1 1 2 Answer: 5 ok", "--checker=checker.rs"), (1, 0, 0));
}

#[test]
fn a_closed_pipe_does_not_cut_it_short() {
    let fixture = folder_and_post(5);
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    fixture.xtask_command(&["import", "cases", "post.txt"]).stdout(writer).status().unwrap();
    assert_eq!(fixture.list("cases")[8..], ["imported-05.in", "imported-05.out", "notes.md"]);
}

#[cfg(unix)]
#[test]
fn an_interrupt_leaves_only_whole_cases() {
    for _ in 0..10 {
        let fixture = folder_and_post(500);
        let has_begun = || fixture.root().join("cases/imported-02.out").exists();
        crate::problems::interrupt(&fixture, &["import", "cases", "post.txt"], has_begun);
        let names = fixture.list("cases");
        let count = |extension| names.iter().filter(|name| name.ends_with(extension)).count();
        assert_eq!(count(".in"), count(".out"), "{names:?}");
        assert_eq!(names.len(), 2 * count(".in") + 1, "{names:?}");
    }
}
