//! A problem's folder: its cases and settings, and that no run reads or changes anything else in it.

use crate::judge::{
    add_helpers, assert_has, assert_refuses, assert_says, folder, run, run_in, ACTOR,
};
use crate::support::Fixture;

/// Kattis's convention. It takes any answer that has its flag in it.
const VALIDATOR: &str = r#"
fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    print!("{}", std::fs::read_to_string(&arguments[1]).unwrap());
    let answer = std::io::stdin().lines().next().unwrap().unwrap();
    assert_ne!(answer, "bug");
    std::fs::write(format!("{}judgemessage.txt", arguments[3]), "it lacks the flag").unwrap();
    std::process::exit(if answer.contains(&arguments[4]) { 42 } else { 43 });
}
"#;

#[test]
fn a_run_has_an_empty_folder_and_a_file_that_it_leaves_is_named() {
    let fixture = Fixture::new("//- sum.in\n1;2;\n//- sum.out\n3\n");
    fixture.compile("actor", ACTOR);
    assert_says(&fixture, "judge -- ./actor list", &["got       []"]);
    for order in ["write", "write-and-crash"] {
        let report = ["WA", "printed nothing, and wrote sum.out", "--output-file"];
        assert_says(&fixture, &format!("judge -- ./actor {order}"), &report);
    }
    assert_eq!(fixture.read("sum.out"), "3\n");
}

#[test]
fn a_command_gets_its_arguments_as_given_and_finds_the_files_that_they_name() {
    let fixture = folder("", &[("a", "", "$HOME;*")]);
    fixture.write("notes", "$HOME;*");
    for arguments in ["$HOME;*", "show notes", "show --file=notes"] {
        assert_says(&fixture, &format!("judge -- ./actor {arguments}"), &["exit 0"]);
    }
}

#[test]
fn files_may_replace_the_standard_streams() {
    let fixture = folder("", &[("a", "1;2;\n", "3")]);
    add_helpers(&fixture, &["sum-in-files", "sum", "gen"]);
    assert_says(
        &fixture,
        "judge ./sum-in-files --input-file sum.in --output-file sum.out",
        &["AC"],
    );
    assert_says(&fixture, "judge ./sum --output-file sum.out", &["WA", "did not write sum.out"]);
    assert_says(&fixture, "judge ./sum --input-file sum.in", &["RE"]);
    assert_refuses(&fixture, "judge ./sum --output-file ../a", &["a plain name with no folder"]);

    fixture.write("judge.toml", "input-file = 'sum.in'\noutput-file = 'sum.out'");
    assert_says(&fixture, "judge -- ./actor flood-file", &["OLE"]);
    // A reference may use either.
    assert_says(&fixture, "stress ./sum-in-files --gen gen --ref sum --runs 2", &["AC  2 small"]);
}

#[test]
fn every_naming_is_read_in_subfolders_too_and_in_natural_order() {
    let fixture = folder("", &[("10", "a", "a"), ("2", "b", "b")]);
    for (input, answer) in [
        ("group/1.in", "group/1.ans"),
        ("03", "03.a"),
        ("I.1", "O.1"),
        ("input1.txt", "output1.txt"),
        ("in2.txt", "out2.txt"),
        ("in3.txt", "ans3.txt"),
    ] {
        fixture.write(&format!("test/{input}"), input);
        fixture.write(&format!("test/{answer}"), input);
    }
    let printed = run(&fixture, "judge ./actor");
    let names: Vec<_> =
        printed.lines().filter_map(|line| line.strip_prefix("AC _ ms _ MiB  ")).collect();
    assert_eq!(names.join(" "), "2 03 10 I.1 group/1 in2 in3 input1", "{printed}");
    assert_has(&printed, &["8 of 8 cases passed\n--- exit 0"]);
    assert_says(&fixture, "judge ./actor --case test/group/1.in", &["1 of 1 case passed"]);
}

#[test]
fn settings_are_read_however_they_were_saved_and_from_within_the_folder() {
    let fixture = folder("", &[("a", "1", "1")]);
    let text = "\u{feff}time-limit = 7\r\njudge = \"kattis\"\r\n";
    fixture.write("judge.toml", text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    let limits = ["7 s of CPU time, 1024 MiB of memory", "exit 0"];
    assert_says(&fixture, "judge test ./actor", &limits);
    assert_has(&run_in(&fixture, "test", "judge ../actor"), &limits);
    fixture.write("mine/notes", "");
    assert_has(&run_in(&fixture, "mine", "judge ../actor"), &limits);
}

#[test]
fn a_kattis_package_brings_its_cases_limits_and_validator() {
    let fixture = Fixture::new(
        "//- data/sample/1.in\nYes\n//- data/sample/1.ans\n  YES\n\
         //- data/secret/big/1.in\nyes\n//- data/secret/big/1.ans\nyes\n\
         //- data/invalid_input/1.in\ncrash\n//- problem.yaml\nlimits:\n  memory: 64\n",
    );
    fixture.compile("actor", ACTOR);
    assert_says(&fixture, "judge ./actor", &["64 MiB of memory", "secret/big/1", "2 of 2 cases"]);

    fixture.write("output_validators/own/validate.rs", VALIDATOR);
    fixture.write("problem.yaml", "validation: custom\nvalidator_flags: Y");
    let verdicts = ["it lacks the flag", "failed: secret/big/1\n"];
    assert_says(&fixture, "judge ./actor", &verdicts);
    assert_says(&fixture, "judge data/secret ./actor", &["it lacks the flag"]);
    assert_refuses(&fixture, "judge -- ./actor bug", &["validate.rs failed: exit code 101"]);

    let root = fixture.root();
    std::fs::rename(root.join("output_validators"), root.join("output_validator")).unwrap();
    fixture.write("problem.yaml", "problem_format_version: 2023-07-draft\ntype: [interactive]");
    fixture.write("data/testdata.yaml", "output_validator_flags: Y");
    assert_says(&fixture, "judge ./actor", &[&verdicts[..], &["solution    yes"]].concat());

    fixture.write("problem.yaml", "limits: [");
    assert_refuses(&fixture, "judge ./actor", &["problem.yaml: ", "line 2"]);
}
