//! Each language with its own compiler.

use crate::support::Fixture;
use crate::{assert_says, package};

const PROGRAMS: &str = include_str!("programs/languages.txt");
/// Solutions in the judge's form, which are right only while light goes straight.
const FUNCTIONS: &str = include_str!("programs/functions.txt");

#[test]
#[ignore = "needs gcc, g++, a JDK, Node and Python"]
fn each_language_runs_in_little_memory_and_has_compile_errors() {
    let fixture = Fixture::new(PROGRAMS);
    for extension in ["c", "cpp", "java", "js", "py"] {
        let command = format!("judge cases right.{extension} --memory-limit 32 --time-limit 20");
        assert_says(&fixture, &command, &["1 of 1 case passed"]);
        let file = format!("broken.{extension}");
        let printed = crate::run(&fixture, &format!("judge cases {file}"));
        let message = printed.strip_prefix(&format!("CE  {file}\n")).expect(&printed);
        assert!(message.contains(&file), "{printed}");
    }
    assert!(!fixture.root().join("__pycache__").exists());
}

#[cfg(unix)]
#[test]
#[ignore = "needs g++, a JDK and Node"]
fn each_runtime_gets_the_stack_and_names_an_overflow() {
    let fixture = Fixture::new(PROGRAMS);
    for (file, cause) in [
        ("deep.cpp", "an overflow of the 1 MiB stack"),
        ("deep.java", "java.lang.StackOverflowError"),
        ("deep.js", "Maximum call stack size exceeded"),
    ] {
        let command = format!("judge cases {file} --time-limit 20 --stack-limit");
        assert_says(&fixture, &format!("{command} 1"), &["RE", cause]);
        assert_says(&fixture, &format!("{command} 60"), &["1 of 1 case passed"]);
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs g++ with its sanitizers"]
fn debug_finds_a_bad_index_and_minds_no_leak() {
    let fixture = Fixture::new(PROGRAMS);
    assert_says(&fixture, "judge cases past-the-end.cpp", &["AC"]);
    assert_says(&fixture, "judge cases past-the-end.cpp --debug", &["RE", "past-the-end.cpp:"]);
    assert_says(&fixture, "judge cases right.cpp --debug", &["AC"]);
}

#[test]
#[ignore = "needs Python"]
fn a_slow_language_gets_its_extra_time_unless_a_flag_sets_the_limit() {
    let fixture = package("extra-time.python = { factor = 3, plus = 2 }", &[("a", "1", "1")]);
    fixture.write("mine.py", "print(1)");
    let extra = "8 s of CPU time (with the extra for Python)";
    assert_says(&fixture, "judge actor mine.py", &[extra, "AC"]);
    assert_says(&fixture, "judge actor -- python3 mine.py", &[extra]);
    assert_says(&fixture, "judge actor mine.py --time-limit 5", &["limits: 5 s of CPU time,"]);
}

#[test]
#[ignore = "needs g++, a JDK, Node and Python"]
fn a_function_runs_unedited_and_what_it_prints_is_no_answer() {
    let fixture = Fixture::with_problems(&["prog-86052"]);
    fixture.add(FUNCTIONS);
    for extension in ["cpp", "java", "js", "py"] {
        let command = format!("judge prog-86052 straight.{extension} --case column");
        assert_says(&fixture, &command, &["1 of 1 case passed", "printed:\ndebugging"]);
    }
    assert_says(&fixture, "judge prog-86052 program.py", &["whole program", "1 of 1 case passed"]);
    assert_says(&fixture, "stress prog-86052 straight.py --seed 1", &["WA  small input", "exit 1"]);
}
