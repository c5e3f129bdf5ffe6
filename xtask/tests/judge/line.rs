//! From a failure to the user's own line, and `run`.

use std::fs::File;

use crate::judge::{add_helpers, folder, package, run, run_with};
use crate::support::{Fixture, Outcome};

const PROGRAMS: &str = include_str!("programs/languages.txt");
const CRASHES: &str = include_str!("programs/crashes.txt");

/// It overflows on 2, and crashes on 3.
const SQUARES: &str = r#"fn main() {
    let number: usize = std::io::stdin().lines().next().unwrap().unwrap().parse().unwrap();
    let root = vec![0_u8, 1, 20][number];
    let unused = println!("{}", root * root);
}"#;

#[test]
fn the_first_crash_is_traced_after_all_verdicts_in_a_file_and_in_a_crate() {
    let cases = [("a", "2", "400"), ("b", "3", ""), ("c", "4", "")];
    let in_folder = folder("", &cases);
    in_folder.write("main.rs", SQUARES);
    for (fixture, file) in [(in_folder, "main.rs"), (package("", SQUARES, &cases), "src/main.rs")] {
        let outcome = run(&fixture, "judge");
        outcome.fails(&["WA", "RE", "RE"]).says(&format!(
            "failed: a, b, c\non case b, the debug build stops at\n\
             {file}:3: index out of bounds: the len is 3 but the index is 3\n    \
             let root = vec![0_u8, 1, 20][number];\n---"
        ));
        assert_eq!(outcome.stderr.matches("unused variable").count(), 1, "{outcome}");
    }
}

#[test]
fn stress_finds_the_overflow_behind_a_wrong_answer() {
    let fixture = folder("", &[]);
    fixture.write("main.rs", SQUARES);
    add_helpers(&fixture, &["gen-size", "negative"]);
    run(&fixture, "stress --gen gen-size --ref negative --size 1 --runs 1")
        .fails(&["WA"])
        .never_says("debug");
    std::fs::remove_dir_all(fixture.root().join("target/stress")).unwrap();
    fixture.edit("main.rs", "1, 20", "30, 20");
    run(&fixture, "stress --gen gen-size --ref negative --size 1 --runs 1")
        .fails(&["WA"])
        .says("main.rs:4: attempt to multiply with overflow");
}

#[test]
fn run_has_local_and_the_users_own_folder_and_streams() {
    let fixture = Fixture::new("//- typed\n7\n//- near.txt\nnear");
    let main = r#"fn main() {
        let typed = std::io::read_to_string(std::io::stdin()).unwrap();
        let near = std::fs::read_to_string("near.txt").unwrap();
        print!("{typed}{near} {:?}", [cfg!(LOCAL), cfg!(ONLINE_JUDGE), cfg!(debug_assertions)]);
        std::hint::black_box(&[std::hint::black_box(1_u8); 20 << 20]);
        std::process::exit(5);
    }"#;
    fixture.write("main.rs", main);
    let typed = File::open(fixture.root().join("typed")).unwrap();
    let outcome = Outcome::of(fixture.xtask_command(&["run"]).stdin(typed));
    assert_eq!(
        (outcome.code, &*outcome.stdout),
        (Some(5), "7\nnear [true, false, true]"),
        "{outcome}"
    );
}

/// Each file of the fixture that is judged, with its cause and the text of its line.
fn traces(files: &[&str]) -> String {
    let fixture = Fixture::new(PROGRAMS);
    fixture.add(CRASHES);
    let trace = |file: &&str| {
        let outcome = run(&fixture, &format!("judge {file} --time-limit 20 --stack-limit 16"));
        let printed = outcome.fails(&["RE"]).never_says("target/").stdout.clone();
        printed.split_once("stops at\n").expect(&printed).1.to_owned()
    };
    files.iter().map(trace).collect()
}

#[cfg(unix)]
#[test]
#[ignore = "needs gcc and g++ with their sanitizers"]
fn a_crash_in_c_or_cpp_is_traced_through_the_library() {
    insta::assert_snapshot!(traces(&[
        "index.cpp",
        "throws.cpp",
        "asserts.c",
        "endless.c",
        "deep-and-wrong.cpp"
    ]));
}

#[test]
#[ignore = "needs a JDK, Node, Python, go and the .NET SDK"]
fn a_crash_in_another_language_names_the_users_file() {
    insta::assert_snapshot!(traces(&[
        "crash.java",
        "crash.js",
        "throws.js",
        "crash.py",
        "crash.go",
        "crash.cs"
    ]));
}

#[cfg(unix)]
#[test]
#[ignore = "needs g++ with its sanitizers"]
fn the_report_has_no_noise_of_sanitizers_and_no_word_of_missing_ones() {
    let fixture = Fixture::new(PROGRAMS);
    fixture.add(CRASHES);
    let outcome = run(&fixture, "judge past-the-end.cpp --debug --case a");
    outcome.fails(&["RE"]).says("past-the-end.cpp:6").never_says("libc").never_says("fa fa");

    fixture.write("compiler", r#"case "$*" in *sanitize*) exit 1;; esac; exec g++ "$@""#);
    let outcome = run_with(&fixture, "judge index.cpp", "CXX", "sh compiler");
    assert!(outcome.fails(&["RE"]).stdout.ends_with("failed: a\n"), "{outcome}");
    assert_eq!(outcome.stderr, "");
}
