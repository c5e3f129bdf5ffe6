//! A problem's folder: its cases and settings, and that no run reads or changes anything else in it.

use crate::judge::{add_helpers, folder, run, run_in, ACTOR};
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
    run(&fixture, "judge -- ./actor list").fails(&["WA"]).says("got       []");
    for order in ["write", "write-and-crash"] {
        run(&fixture, &format!("judge -- ./actor {order}"))
            .fails(&["WA"])
            .says("printed nothing, and wrote sum.out")
            .says("--output-file");
    }
    assert_eq!(fixture.read("sum.out"), "3\n");
}

#[test]
fn a_command_gets_its_arguments_as_given_and_finds_the_files_that_they_name() {
    let fixture = folder("", &[("a", "", "$HOME;*")]);
    fixture.write("notes", "$HOME;*");
    for arguments in ["$HOME;*", "show notes", "show --file=notes"] {
        run(&fixture, &format!("judge -- ./actor {arguments}")).passes(&["AC"]);
    }
}

#[test]
fn files_may_replace_the_standard_streams() {
    let fixture = folder("", &[("a", "1;2;\n", "3")]);
    add_helpers(&fixture, &["sum-in-files", "sum", "gen"]);
    run(&fixture, "judge ./sum-in-files --input-file sum.in --output-file sum.out").passes(&["AC"]);
    run(&fixture, "judge ./sum --output-file sum.out").fails(&["WA"]).says("did not write sum.out");
    run(&fixture, "judge ./sum --input-file sum.in").fails(&["RE"]);
    let escaping = run(&fixture, "judge ./sum --output-file ../a");
    assert_eq!(escaping.says("a plain name with no folder").code, Some(2));

    fixture.write("judge.toml", "input-file = 'sum.in'\noutput-file = 'sum.out'");
    run(&fixture, "judge -- ./actor flood-file").fails(&["OLE"]);
    // A reference may use either.
    run(&fixture, "stress ./sum-in-files --gen gen --ref sum --runs 2").passes(&["AC"]);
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
    let printed = run(&fixture, "judge ./actor").passes(&["AC"; 8]).steady();
    let names: Vec<_> =
        printed.lines().filter_map(|line| line.strip_prefix("AC _ ms _ MiB  ")).collect();
    assert_eq!(names.join(" "), "2 03 10 I.1 group/1 in2 in3 input1", "{printed}");
    run(&fixture, "judge ./actor --case test/group/1.in").passes(&["AC"]);
}

#[test]
fn settings_are_read_however_they_were_saved_and_from_within_the_folder() {
    let fixture = folder("", &[("a", "1", "1")]);
    let text = "\u{feff}time-limit = 7\r\njudge = \"kattis\"\r\n";
    fixture.write("judge.toml", text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    let limits = "7 s of CPU time, 1024 MiB of memory";
    run(&fixture, "judge test ./actor").passes(&["AC"]).says(limits);
    fixture.write("mine/notes", "");
    for inner in ["test", "mine"] {
        run_in(&fixture, inner, "judge ../actor").passes(&["AC"]).says(limits);
    }
}

#[test]
fn a_kattis_package_brings_its_cases_limits_and_validator() {
    let fixture = Fixture::new(
        "//- data/sample/1.in\nYes\n//- data/sample/1.ans\n  YES\n\
         //- data/secret/big/1.in\nyes\n//- data/secret/big/1.ans\nyes\n\
         //- data/invalid_input/1.in\ncrash\n//- problem.yaml\nlimits:\n  memory: 64\n",
    );
    fixture.compile("actor", ACTOR);
    run(&fixture, "judge ./actor").passes(&["AC", "AC"]).says("64 MiB of memory");

    fixture.write("output_validators/own/validate.rs", VALIDATOR);
    fixture.write("problem.yaml", "validation: custom\nvalidator_flags: Y");
    run(&fixture, "judge ./actor").fails(&["AC", "WA"]).says("it lacks the flag");
    run(&fixture, "judge data/secret ./actor").fails(&["WA"]).says("it lacks the flag");
    run(&fixture, "judge -- ./actor bug").refuses("validate.rs failed: exit code 101");

    let root = fixture.root();
    std::fs::rename(root.join("output_validators"), root.join("output_validator")).unwrap();
    fixture.write("problem.yaml", "problem_format_version: 2023-07-draft\ntype: [interactive]");
    fixture.write("data/testdata.yaml", "output_validator_flags: Y");
    run(&fixture, "judge ./actor").fails(&["AC", "WA"]).says("solution    yes");

    fixture.write("problem.yaml", "limits: [");
    run(&fixture, "judge ./actor").refuses("problem.yaml: ").says("line 2");
}
