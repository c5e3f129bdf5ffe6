//! A problem's folder: its cases and settings, and that no run reads or changes anything else in it.

use crate::judge::{add_helpers, folder, run, run_in, ACTOR};
use crate::support::Fixture;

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
        ("01/SUM.INP", "01/SUM.OUT"),
        ("in/x.in", "out/x.out"),
        ("03", "03.a"),
        ("I.1", "O.1"),
        ("input1.txt", "output1.txt"),
        ("in2.txt", "out2.txt"),
        ("in3.txt", "ans3.txt"),
    ] {
        fixture.write(&format!("test/{input}"), input);
        fixture.write(&format!("test/{answer}"), input);
    }
    let printed = run(&fixture, "judge ./actor").passes(&["AC"; 10]).steady();
    let names: Vec<_> =
        printed.lines().filter_map(|line| line.strip_prefix("AC _ ms _ MiB  ")).collect();
    assert_eq!(names.join(" "), "01/SUM 2 03 10 I.1 group/1 in/x in2 in3 input1", "{printed}");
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
fn nothing_that_looks_like_a_case_or_a_setting_is_passed_over_in_silence() {
    let fixture = folder("", &[("a", "1", "1")]);
    fixture.add(
        "//- tests/b.in\n1\n//- tests/b.out\n2\n//- samples/deep/c.in\n//- scratch.in\n\
         //- test/judge.toml\n//- old/judge.toml\n//- judge.toml.txt\n//- notes/plan.md\n",
    );
    let outcome = run(&fixture, "judge ./actor");
    outcome.fails(&["AC", "WA"]).says("failed: tests/b");
    let passed_over = outcome.stderr.replace('\\', "/").replace("warning: passed over ", "");
    let expected = "scratch.in: the cases are in test\n\
        old/judge.toml: settings belong in judge.toml\n\
        samples: the cases are in test\n\
        judge.toml.txt: settings belong in judge.toml\n\
        test/judge.toml: settings belong in judge.toml\n";
    assert_eq!(passed_over, expected);
}

#[test]
fn a_compiled_program_is_no_answer() {
    let fixture = Fixture::new("//- 1.in\n6\n//- 1.out\n6\n//- a.in\n6\n");
    fixture.compile("actor", ACTOR);
    fixture.write(
        "a.out",
        std::fs::read(which::which(fixture.root().join("actor")).unwrap()).unwrap(),
    );
    run(&fixture, "judge ./actor").passes(&["AC", "--"]).never_says("warning");
}

#[test]
fn a_case_loses_only_what_no_judge_sends_and_the_report_says_so() {
    let cases = [
        ("data", "input: 5\n", "input: 5\n"),
        ("kept", "[input]\n5\n", "5\n"),
        ("pasted", "예제 입력 1\n5\n", "Sample Output\n```\n5\n```\n"),
    ];
    run(&folder("", &cases), "judge ./actor")
        .fails(&["AC", "WA", "AC"])
        .says("MiB  data\n")
        .says("`[input]` was taken as data")
        .says("MiB  pasted (unwrapped)\n");
}
