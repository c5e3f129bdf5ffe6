//! What `judge` prints.

use insta::assert_snapshot;

use crate::judge::{folder, package, run};
use crate::support::Outcome;

#[test]
fn gives_each_case_its_verdict() {
    let long_input = "1\n".repeat(100);
    let fixture = folder(
        "time-limit = 60\nignore-spaces = true",
        &[
            ("crash", "crash", "right"),
            ("flood", "flood", "y"),
            ("list", "[1, 2]", "[1,2]"),
            ("log", "log", "done"),
            ("short", &long_input, "1\n2\n"),
            ("windows", "\u{feff}a\r\n", "\u{feff}a \r\n\r\n"),
            ("wrong.1", "abc", "ab\u{200b}c"),
        ],
    );
    fixture.write("test/unanswered.in", "an output");
    assert_snapshot!(run(&fixture, "judge ./actor").steady());
}

#[test]
fn shows_all_of_one_case() {
    let fixture = folder("", &[("crash", "crash", "right"), ("other", "1", "1")]);
    assert_snapshot!(run(&fixture, "judge ./actor --case crash").steady());
    run(&fixture, "judge ./actor --case test/other.in").passes(&["AC"]);
}

#[test]
fn a_case_without_an_answer_is_no_success_by_itself() {
    let fixture = folder("", &[]);
    fixture.write("test/a.in", "1");
    run(&fixture, "judge ./actor").fails(&["--"]).says("no answer was checked");
    super::write_cases(&fixture, "test", &[("b", "1", "1")]);
    run(&fixture, "judge ./actor").passes(&["--", "AC"]).says("1 of 2 cases passed");
    fixture.write("test/a.in", "crash");
    run(&fixture, "judge ./actor").fails(&["RE", "AC"]).says("failed: a");
}

#[test]
fn has_colour_only_where_it_is_wanted() {
    let fixture = folder("", &[("a", "1", "1")]);
    let has_colour = |variables: &[&str]| {
        let mut command = fixture.command(env!("CARGO_BIN_EXE_xtask"));
        command.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
        command.envs(variables.iter().map(|name| (name, "1")));
        Outcome::of(command.args(["judge", "./actor"])).success().contains('\x1b')
    };
    assert!(!has_colour(&[]));
    assert!(has_colour(&["CLICOLOR_FORCE"]));
    assert!(!has_colour(&["CLICOLOR_FORCE", "NO_COLOR"]));
}

#[test]
fn refuses_what_it_cannot_judge() {
    let fixture = package("", "", &[]);
    let mut transcript = fixture.transcript(&["judge"]);
    super::write_cases(&fixture, "testdata/app", &[("a", "", "")]);
    fixture.write("notes.txt", "");
    for command in [
        "judge --time-limit 0",
        "judge --memory-limit 128MB",
        "judge --tolerance nan",
        "judge --tolerance 1e6",
        "judge --case b",
        "judge app absent.py",
        "judge app notes.txt",
        "judge -- ./absent",
        "judge -- notes.txt",
    ] {
        transcript += &fixture.transcript(&command.split(' ').collect::<Vec<_>>());
    }
    transcript += &package("time_limit = 1", "", &[]).transcript(&["judge"]);
    for settings in [
        "\ntime_limit = 1",
        "stack-limit = -1",
        "extra-time.cobol = { plus = 1 }",
        "judge = 'nowhere'",
        "input-file = '../a'",
    ] {
        transcript += &folder(settings, &[]).transcript(&["judge"]);
    }
    assert_snapshot!(transcript);
}
