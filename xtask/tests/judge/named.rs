//! Files that are found by their names, so that a command needs no arguments.

use crate::judge::{add_helpers, package, run, run_in, write_cases};
use crate::support::Fixture;

/// The problem: print the number that is given.
const CONTEST: &str = r#"
//- d/main.rs
fn main() { println!("{}", std::io::stdin().lines().next().unwrap().unwrap().replace('2', "0")) }
//- d/gen.rs
fn main() { println!("{}", std::env::args().nth(2).unwrap()) }
//- d/brute.rs
fn main() { println!("{}", std::io::stdin().lines().next().unwrap().unwrap()) }
//- d/test/sample-1.in
1
//- d/test/sample-1.out
1
"#;

#[test]
fn a_problems_folder_needs_no_arguments() {
    let fixture = Fixture::new(CONTEST);
    run_in(&fixture, "d", "judge").passes(&["AC"]).says("solution: main.rs");
    run(&fixture, "judge d/main.rs").passes(&["AC"]).says("d: 1 of 1 case passed");
    run_in(&fixture, "d", "stress --runs 2")
        .fails(&["WA"])
        .says("generator: gen.rs\nreference: brute.rs");
    // With either flag, neither file is looked for.
    run_in(&fixture, "d", "stress --runs 2 --gen gen.rs").passes(&["--", "--"]);
    run_in(&fixture, "d", "stress --ref brute.rs").refuses("name a generator with --gen");

    fixture.write("d/main.py", "");
    run_in(&fixture, "d", "judge").refuses("the solution could be main.py or main.rs");
    run_in(&fixture, "d", "judge main.rs").passes(&["AC"]);
}

#[test]
fn a_crates_folder_works_alike_and_a_flag_or_a_setting_wins_over_a_checker() {
    let fixture = package("", r#"fn main() { println!("yes") }"#, &[("a", "", "no")]);
    fixture.write("check.rs", "fn main() {}");
    run(&fixture, "judge").passes(&["AC"]).says("checker check.rs");
    run(&fixture, "judge --words").fails(&["WA"]).says("passed over check.rs");

    fixture.write("checker.py", "");
    run(&fixture, "judge").refuses("the checker could be check.rs or checker.py");
    fixture.write("judge.toml", "checker = 'check.rs'");
    run(&fixture, "judge").passes(&["AC"]);
}

#[test]
fn an_interactive_problem_says_what_to_write_and_still_bundles() {
    let fixture = package("interactive = true", "fn main() {}", &[("a", "", "")]);
    run(&fixture, "judge").refuses("Write interactor.py").says("`interactor INPUT OUTPUT`");
    run(&fixture, "judge --interactor talk.cpp").refuses("Write talk.cpp");
    run(&fixture, "bundle").passes(&[]).says("compiled, not tested");
    fixture.write("interactor.rs", "fn main() {}");
    run(&fixture, "judge").passes(&["AC"]).says("interactor interactor.rs");
}

#[test]
fn a_file_among_scratch_inputs_is_judged_on_the_problem_that_the_user_is_in() {
    let fixture = Fixture::new("//- old/scratch.in\n");
    write_cases(&fixture, "test", &[("a", "1;2;\n", "3")]);
    add_helpers(&fixture, &["old/sum"]);
    run(&fixture, "judge old/sum").passes(&["AC"]);
}
