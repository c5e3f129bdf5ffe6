//! Problem packages of Kattis and ICPC.

use crate::judge::{run, ACTOR};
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

/// A package with these files, and the program `actor`.
fn package(files: &str) -> Fixture {
    let fixture = Fixture::new(files);
    fixture.compile("actor", ACTOR);
    fixture
}

#[test]
fn a_kattis_package_brings_its_cases_limits_and_validator() {
    let fixture = Fixture::new(
        "//- data/sample/1.in\nYes\n//- data/sample/1.ans\n  YES\n\
         //- data/secret/big/1.in\nyes\n//- data/secret/big/1.ans\nyes\n\
         //- data/invalid_input/1.in\ncrash\n//- problem.yaml\nlimits:\n  memory: 64\n",
    );
    fixture.compile("actor", ACTOR);
    fixture.write("data/extra/1.in", "crash");
    run(&fixture, "judge ./actor")
        .passes(&["AC", "AC"])
        .says("64 MiB of memory")
        .says("passed over data/extra")
        .never_says("invalid");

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

#[test]
fn each_case_has_the_flags_of_the_nearest_group_that_states_any() {
    let fixture = package(
        "//- problem.yaml\n//- data/testdata.yaml\noutput_validator_flags: case_sensitive\n\
         //- data/secret/b/test_group.yaml\noutput_validator_args: []\n\
         //- data/secret/b/deep/testdata.yaml\non_reject: continue\n\
         //- data/secret/b/own.yaml\noutput_validator_args: [case_sensitive]\n",
    );
    for case in ["a/1", "b/deep/1", "b/own"] {
        fixture.write(&format!("data/secret/{case}.in"), "yes\n");
        fixture.write(&format!("data/secret/{case}.ans"), "YES\n");
    }
    run(&fixture, "judge ./actor").fails(&["WA", "AC", "WA"]);
    run(&fixture, "judge ./actor --ignore-case").passes(&["AC"; 3]);

    fixture.write("data/secret/b/own.yaml", "output_validator_args: [exact]");
    run(&fixture, "judge ./actor").refuses("own.yaml: the default validator has no flag `exact`");
}

#[test]
fn a_validator_may_be_several_files_and_gets_each_groups_flags() {
    let fixture = package(
        "//- problem.yaml\nvalidation: custom\n//- output_validators/v/words.rs\npub fn all() {}\n\
         //- data/sample/1.in\nyes\n//- data/sample/testdata.yaml\noutput_validator_flags: y\n\
         //- data/secret/1.in\nyes\n//- data/secret/testdata.yaml\noutput_validator_flags: z\n",
    );
    fixture.write("output_validators/v/validate.rs", format!("pub mod words;{VALIDATOR}"));
    run(&fixture, "judge ./actor").fails(&["AC", "WA"]);

    fixture.write("output_validators/second/validate.rs", VALIDATOR);
    run(&fixture, "judge ./actor").refuses("must hold one program");
    fixture.write("output_validators/v/build", "");
    run(&fixture, "judge ./actor").refuses("the script output_validators/v/build");
}

#[test]
fn limits_are_read_wherever_they_are_stated() {
    let fixture =
        package("//- problem.yaml\n//- data/secret/1.in\nyes\n//- data/secret/1.ans\nyes");
    run(&fixture, "judge ./actor").passes(&["AC"]).says("limits: 2 s of CPU time (assumed),");
    for (file, text, seconds) in [
        ("domjudge-problem.ini", "name='A'\r\ntimelimit = '5'\r\n", 5),
        (".timelimit", "7.0\n", 7),
        ("problem.yaml", "limits: {time_limit: 9}", 9),
    ] {
        fixture.write(file, text);
        let limit = format!("limits: {seconds} s of CPU time,");
        run(&fixture, "judge ./actor").passes(&["AC"]).says(&limit);
    }
    fixture.write("problem.yaml", "limits: {output: 1}");
    run(&fixture, "judge -- ./actor flood").fails(&["OLE"]).says("limit of 1 MiB of output");
}

#[test]
fn what_would_change_a_run_is_refused_by_name() {
    for (file, text, cause) in [
        ("include/cpp/main.cpp", "", "include: a package with this folder"),
        ("data/secret/1.files/map.txt", "", "data/secret/1.files: a package with this folder"),
        ("data/secret/1.yaml", "args: [--fast]", "data/secret/1.yaml: a package with `args`"),
        ("graders/grade.py", "", "graders: a package with this folder"),
        (".timelimit", "soon", ".timelimit: a time limit is a positive number"),
    ] {
        let fixture = package("//- problem.yaml\n//- data/sample/1.in\n//- data/secret/1.in\n");
        fixture.write(file, text);
        run(&fixture, "judge ./actor").refuses(cause);
    }
}

#[test]
fn its_data_is_never_unwrapped() {
    let fixture = package(
        "//- problem.yaml\n//- data/secret/1.in\nInput:\n5\n//- data/secret/1.ans\nInput:\n",
    );
    run(&fixture, "judge ./actor").passes(&["AC"]).never_says("unwrapped");
}
