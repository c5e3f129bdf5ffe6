//! Each language with its own compiler.

use crate::judge::{run, run_with};
use crate::support::Fixture;

const PROGRAMS: &str = include_str!("programs/languages.txt");
/// Solutions in the judge's form, which are right only while light goes straight.
const FUNCTIONS: &str = include_str!("programs/functions.txt");

fn assert_runs_in_little_memory_and_has_compile_errors(extensions: &[&str]) {
    let fixture = Fixture::new(PROGRAMS);
    for extension in extensions {
        let command = format!("judge right.{extension} --memory-limit 32 --time-limit 20");
        run(&fixture, &command).passes(&["AC"]);
        let file = format!("broken.{extension}");
        let printed = run(&fixture, &format!("judge {file}")).fails(&["CE"]).steady();
        let message = printed.strip_prefix(&format!("CE  {file}\n")).expect(&printed);
        assert!(message.contains(&file), "{printed}");
    }
    assert!(!fixture.root().join("__pycache__").exists());
}

#[test]
#[ignore = "needs gcc, g++, a JDK, Node and Python"]
fn the_common_languages_run() {
    assert_runs_in_little_memory_and_has_compile_errors(&["c", "cpp", "java", "js", "py"]);
}

#[test]
#[ignore = "needs kotlinc, go and the .NET SDK"]
fn kotlin_go_and_c_sharp_run() {
    assert_runs_in_little_memory_and_has_compile_errors(&["kt", "go", "cs"]);
}

#[test]
#[ignore = "needs the .NET SDK and Mono"]
fn c_sharp_is_built_by_the_sdk_unless_the_judge_has_mono() {
    let fixture = Fixture::new(PROGRAMS);
    run(&fixture, "judge modern.cs --judge baekjoon").passes(&["AC"]);
    run(&fixture, "judge modern.cs --judge kattis").fails(&["CE"]);
    run(&fixture, "judge right.cs --judge kattis").passes(&["AC"]);
}

#[test]
#[ignore = "needs a JDK"]
fn java_runs_the_class_main_and_prints_utf_8_in_any_locale() {
    let fixture = Fixture::new(PROGRAMS);
    fixture.write("test/a.out", "답");
    run_with(&fixture, "judge korean.java", "LC_ALL", "C").passes(&["AC"]);
}

#[test]
#[ignore = "needs Python"]
fn a_validator_in_python_starts_in_the_file_that_no_other_imports() {
    let fixture = Fixture::new(PROGRAMS);
    fixture.add(
        "//- p/problem.yaml\nvalidation: custom\n//- p/data/secret/1.in\n9\n\
         //- p/output_validators/v/codes.py\nWRONG = 43\n\
         //- p/output_validators/v/validate.py\nimport codes\nexit(codes.WRONG)\n",
    );
    run(&fixture, "judge p right.py").fails(&["WA"]);
}

#[test]
#[ignore = "needs g++"]
fn a_validator_in_cpp_is_built_from_all_its_files() {
    let fixture = Fixture::new(PROGRAMS);
    fixture.add(
        "//- p/problem.yaml\nvalidation: custom\n//- p/data/secret/1.in\n9\n\
         //- p/output_validators/v/a.cpp\nint code() { return 42; }\n\
         //- p/output_validators/v/b.cpp\nint code();\nint main() { return code(); }\n",
    );
    run(&fixture, "judge p right.cpp").passes(&["AC"]);
    fixture.edit("p/output_validators/v/a.cpp", "42", "43");
    run(&fixture, "judge p right.cpp").fails(&["WA"]);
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
        let command = format!("judge {file} --time-limit 20");
        run(&fixture, &format!("{command} --stack-limit 1")).fails(&["RE"]).says(cause);
        run(&fixture, &command).passes(&["AC"]);
    }
    fixture.write("deep.cjs", fixture.read("deep.js"));
    run(&fixture, "judge -- node deep.cjs").passes(&["AC"]);
}

#[cfg(unix)]
#[test]
#[ignore = "needs g++ with its sanitizers"]
fn debug_finds_a_bad_index_and_minds_no_leak() {
    let fixture = Fixture::new(PROGRAMS);
    run(&fixture, "judge past-the-end.cpp").passes(&["AC"]);
    run(&fixture, "judge past-the-end.cpp --debug").fails(&["RE"]).says("past-the-end.cpp:6");
    run(&fixture, "judge right.cpp --debug").passes(&["AC"]);
}

#[test]
#[ignore = "needs Python and a JDK"]
fn a_command_is_known_by_its_runtime() {
    let fixture = Fixture::new(PROGRAMS);
    let extra = "8 s of CPU time (assumed) (with the extra for Python)";
    run(&fixture, "judge --judge baekjoon right.py").passes(&["AC"]).says(extra);
    run(&fixture, "judge --judge baekjoon -- python3 right.py").passes(&["AC"]).says(extra);
    run(&fixture, "judge --judge baekjoon right.py --time-limit 5")
        .passes(&["AC"])
        .says("limits: 5 s of CPU time,");

    fixture.write(
        "Three.java",
        "class Three { public static void main(String[] a) { System.out.print(3); } }",
    );
    assert!(fixture.command("javac").arg("Three.java").status().unwrap().success());
    run(&fixture, "judge -- java Three").passes(&["AC"]);
}

#[test]
#[ignore = "needs g++"]
fn cpp_has_the_judges_standard_and_defines_unless_the_user_says_otherwise() {
    let fixture = Fixture::new(PROGRAMS);
    let got = |judge, compiler| {
        run_with(&fixture, &format!("judge probe.cpp --judge {judge}"), "CXX", compiler)
    };
    got("baekjoon", "g++").fails(&["WA"]).says("got       20 BOJ").says("probe.cpp:2:2: warning");
    got("atcoder", "g++").fails(&["WA"]).says("got       23 ATCODER");
    got("programmers", "g++").fails(&["WA"]).says("got       17\n");
    got("programmers", "g++ -std=c++11").fails(&["WA"]).says("got       11\n");
}

#[test]
#[ignore = "needs g++"]
fn a_header_that_is_edited_or_shadowed_is_read_anew() {
    let fixture = Fixture::new(PROGRAMS);
    let path = std::env::join_paths(["near", "far"]).unwrap();
    let judge =
        || run_with(&fixture, "judge includes.cpp", "CPLUS_INCLUDE_PATH", path.to_str().unwrap());
    for (header, answer) in [("far", 4), ("far", 5), ("near", 6)] {
        fixture.write(&format!("{header}/answer.h"), format!("int answer = {answer};"));
        judge().fails(&["WA"]).says(&format!("got       {answer}"));
    }
}

#[test]
#[ignore = "needs g++"]
fn the_header_of_everything_is_precompiled_only_where_that_changes_nothing() {
    let fixture = Fixture::new(PROGRAMS);
    // The compiler names each header that it reads, and marks a precompiled one with `!`.
    fixture.write("compiler", r#"exec g++ -H "$@" 2>headers"#);
    let judge = |before: &str| {
        fixture.write("all.cpp", format!("{before}\n{}", fixture.read("asserts.cpp")));
        run_with(&fixture, "judge all.cpp", "CXX", "sh compiler -std=c++11")
    };
    judge("// No more than a comment.").fails(&["RE"]);
    assert!(fixture.read("headers").starts_with("! "));
    judge("#define NDEBUG").passes(&["AC"]);
    assert!(!fixture.read("headers").starts_with("! "));
}

#[test]
#[ignore = "needs g++"]
fn the_header_of_everything_is_supplied_where_it_is_missing() {
    let fixture = Fixture::new(PROGRAMS);
    fixture.write("library/cstdio", "extern \"C\" int puts(const char*);");
    fixture.write("all.cpp", "#include <bits/stdc++.h>\nint main() { puts(\"3\"); }");
    run_with(&fixture, "judge all.cpp", "CXX", "g++ -nostdinc -Ilibrary").passes(&["AC"]);
}

#[test]
#[ignore = "needs g++, a JDK, Node and Python"]
fn a_function_runs_unedited_and_is_called_as_the_judge_calls_it() {
    let fixture = Fixture::on_project();
    fixture.add(FUNCTIONS);
    let drivers = crate::support::project().join("crates/prog-86052");
    for file in ["judge/driver.cpp", "judge/driver.java", "judge/driver.js", "judge/driver.py"] {
        fixture.write(&format!("own/{file}"), std::fs::read(drivers.join(file)).unwrap());
    }
    for extension in ["cpp", "java", "js", "py"] {
        let command = format!("judge own straight.{extension} --case column");
        run(&fixture, &command).passes(&["AC"]).says("printed:\n      debugging");
    }
    for extension in ["cpp", "java"] {
        run(&fixture, &format!("judge own fractions.{extension}")).fails(&["CE"]).says("double");
    }
    run(&fixture, "judge own program.py").passes(&["AC"]).says("runs as a whole program");
    run(&fixture, "stress prog-86052 straight.py --seed 1").fails(&["WA"]);
}
