//! The ways to name a solution, and how a source file is built.

use std::fs;

use crate::support::{Fixture, Outcome};
use crate::{assert_says, folder, package, ACTOR};

#[test]
fn a_command_gets_its_arguments_as_given() {
    let fixture = folder(&[("a", "", "$HOME; *")]);
    fixture.compile("program", ACTOR);
    let judged = fixture.xtask(&["judge", "cases", "--", "./program", "$HOME; *"]);
    assert!(judged.success().contains("1 of 1 case passed"));
}

#[test]
fn a_file_may_be_a_program_and_may_stand_alone() {
    let fixture = package("", &[("a", "1", "1")]);
    fixture.compile("program", ACTOR);
    let program = format!("program{}", std::env::consts::EXE_SUFFIX);
    for arguments in [&format!("actor {program}"), "--bin actor program.rs", "program.rs"] {
        assert_says(&fixture, &format!("judge {arguments}"), &["1 of 1 case passed"]);
    }
}

#[test]
fn a_source_may_have_any_name_and_encoding() {
    let fixture = folder(&[("a", "", "답")]);
    let text = "\u{feff}fn main() {\r\n    println!(\"답\");\r\n}\r\n";
    fixture.write("my 풀이 {debug}.v2.RS", text);
    fixture.write("utf-16.rs", text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    for file in ["my 풀이 {debug}.v2.RS", "utf-16.rs"] {
        fixture.xtask(&["judge", "cases", file]).success();
    }
}

#[test]
fn a_compile_error_is_a_verdict_and_a_missing_compiler_is_named() {
    let fixture = folder(&[("a", "", "")]);
    fixture.write("broken.rs", "fn main() { absent() }");
    let verdict = ["CE  broken.rs", "cannot find function `absent`", "broken.rs:1:13", "exit 1"];
    assert_says(&fixture, "judge cases broken.rs", &verdict);

    fixture.write("mine.java", "");
    let mut command = fixture.command(env!("CARGO_BIN_EXE_xtask"));
    let outcome = Outcome::of(command.args(["judge", "cases", "mine.java"]).env("PATH", ""));
    assert_eq!(outcome.stderr, "error: mine.java is Java: cannot find `javac` on the PATH\n");
}

fn built_at(fixture: &Fixture) -> std::time::SystemTime {
    let builds = fixture.root().join("target/solutions").read_dir().unwrap();
    let mut stamps = builds.map(|build| build.unwrap().path().join("stamp.json"));
    stamps.find_map(|stamp| fs::metadata(stamp).ok()).unwrap().modified().unwrap()
}

#[test]
fn builds_elsewhere_and_only_when_the_file_or_one_that_it_includes_changes() {
    let fixture = folder(&[("a", "", "1")]);
    let source = "mod part;\nfn main() { println!(\"{}\", part::ANSWER) }";
    fixture.write("mine/main.rs", source);
    fixture.write("mine/part.rs", "pub const ANSWER: u8 = 1;");
    let command = "judge cases mine/main.rs";
    assert_says(&fixture, command, &["AC"]);
    assert_eq!(fixture.root().join("mine").read_dir().unwrap().count(), 2);

    let first = built_at(&fixture);
    fixture.write("mine/main.rs", source);
    assert_says(&fixture, command, &["AC"]);
    assert_eq!(built_at(&fixture), first);

    fixture.edit("mine/part.rs", "1", "2");
    assert_says(&fixture, command, &["got       2"]);
    fixture.edit("mine/main.rs", "ANSWER", "ANSWER + 1");
    assert_says(&fixture, command, &["got       3"]);
}

#[test]
fn debug_finds_an_overflow_in_a_file_and_in_the_solver() {
    let fixture = package("", &[("a", "overflow", "done")]);
    fixture.write("mine.rs", ACTOR);
    for command in ["judge actor mine.rs", "judge actor"] {
        assert_says(&fixture, command, &["AC"]);
        assert_says(&fixture, &format!("{command} --debug"), &["RE", "add with overflow"]);
    }
}

#[test]
fn a_program_of_the_workspace_is_built_with_its_libraries() {
    let fixture = package("", &[]);
    crate::write_cases(&fixture, "test", &[("a", "", "1")]);
    fixture.write("src/lib.rs", "pub const ANSWER: u8 = 1;");
    fixture.write("src/bin/a.rs", r#"fn main() { println!("{}", actor::ANSWER) }"#);
    assert_says(&fixture, "judge . src/bin/a.rs", &["1 of 1 case passed"]);
    fixture.edit("src/bin/a.rs", "ANSWER", "ABSENT");
    assert_says(&fixture, "judge . src/bin/a.rs", &["CE  src/bin/a.rs", "`ABSENT`", "exit 1"]);
}
