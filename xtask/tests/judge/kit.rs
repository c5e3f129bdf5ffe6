//! `stress` and `bench` on the problem that `new` makes.

use std::env::consts::EXE_SUFFIX;

use insta::assert_snapshot;
use regex_lite::Regex;

use crate::judge::words;
use crate::support::{Fixture, Outcome};

const KIT: &str = "crates/demo/judge/kit.rs";

/// The checks share one workspace, since building it takes far longer than any of them.
/// The last ones spoil it.
#[test]
fn a_problem_with_a_kit() {
    let fixture = Fixture::with_problems(&["boj-2151"]);
    fixture.xtask(&["new", "demo"]).success();
    fixture.edit(KIT, "= 1000;", "= 30;");
    fixture.edit("crates/demo/Cargo.toml", "time-limit = 2", "time-limit = 60");
    let built = fixture.root().join(format!("target/solutions/cargo/release/demo{EXE_SUFFIX}"));
    std::fs::copy(built, fixture.root().join(format!("solver{EXE_SUFFIX}"))).unwrap();
    fixture.compile("mimic", include_str!("programs/mimic.rs"));

    shrinks_each_kind_of_failure_and_saves_it(&fixture);
    a_seed_repeats_a_test(&fixture);
    the_solver_is_not_checked_against_itself(&fixture);
    a_flag_replaces_one_part_and_the_kit_still_shrinks(&fixture);
    blames_a_faulty_kit_and_not_the_solution(&fixture);
    blames_a_faulty_solver_and_not_the_solution(&fixture);
    bench_races_the_floor_and_a_rival_that_agrees(&fixture);
    blames_a_kit_that_generates_illegal_inputs(&fixture);
}

fn forget_counterexample(fixture: &Fixture) {
    let _ = std::fs::remove_dir_all(fixture.root().join("target/stress"));
}

/// With no earlier counterexample to try first.
fn run(fixture: &Fixture, command: &str) -> Outcome {
    forget_counterexample(fixture);
    fixture.xtask(&words(command))
}

fn shrinks_each_kind_of_failure_and_saves_it(fixture: &Fixture) {
    let arguments = [
        "--runs=10 -- ./mimic right",
        "--runs=0 --time-limit=0.1 -- ./mimic slow",
        "-- ./mimic small-array",
        "-- ./mimic crash",
        "-- ./mimic wrong",
    ];
    let stress = |arguments| {
        forget_counterexample(fixture);
        fixture.transcript(&words(&format!("stress demo --seed=4 {arguments}")))
    };
    assert_snapshot!(arguments.map(stress).concat());

    let saved = "target/stress/demo/counterexample";
    let mut solver = fixture.command(fixture.root().join("solver"));
    let drawn = Outcome::of(solver.args(["--show", &format!("{saved}.in")])).success();
    let answer = fixture.read(&format!("{saved}.out"));
    assert!(drawn.ends_with(&format!("\n{answer}")), "{drawn}");
}

fn a_seed_repeats_a_test(fixture: &Fixture) {
    let first = run(fixture, "stress demo -- ./mimic wrong");
    let seed = first.stdout.split_whitespace().nth(2).unwrap();
    let again = run(fixture, &format!("stress demo --seed {seed} -- ./mimic wrong"));
    assert_eq!(first.stdout, again.stdout);
}

fn the_solver_is_not_checked_against_itself(fixture: &Fixture) {
    run(fixture, "stress demo --runs=5").passes(&["AC", "--"]).says("--  largest input: random");
}

fn a_flag_replaces_one_part_and_the_kit_still_shrinks(fixture: &Fixture) {
    fixture.compile("gen", r#"fn main() { println!("2 4\n..//\n....") }"#);
    let shrunk = "input:\n      1 2\n      //\n";
    run(fixture, "stress demo --gen gen -- ./mimic wrong").fails(&["WA"]).says(shrunk);

    super::add_helpers(fixture, &["negative", "crash"]);
    run(fixture, "stress demo --ref negative")
        .refuses("the reference negative disagrees with the stored case");
    run(fixture, "stress demo --gen negative").refuses("kit.rs failed on the input `-1`");
}

/// Memory is checked, which unlike time is the same on a busy machine.
fn bench_races_the_floor_and_a_rival_that_agrees(fixture: &Fixture) {
    // With no library, it is bundled at once.
    fixture.write("crates/demo/src/main.rs", r#"fn main() { println!("6") }"#);
    fixture.edit_manifest("crates/demo/Cargo.toml", |manifest| {
        manifest.retain(|key, _| key != "features" && key != "dependencies");
    });
    let table = fixture.xtask(&words("bench demo --tolerance=0.01 -- ./mimic heavy")).success();
    let ours = r"[\d.]+ ms +(?<ours>[\d.]+) MiB";
    let floor = r"[\d.]+ ms +[\d.]+×";
    let yours = r"[\d.]+ ms +(?<yours>[\d.]+) MiB +[\d.]+×";
    let row = Regex::new(&format!("\n  random +{ours} +{floor} +{yours}\n$")).unwrap();
    let row = row.captures(&table).expect(&table);
    // Neither is charged for the other, nor for xtask, which is larger than the bundle.
    let mebibytes = |name: &str| row[name].parse::<f64>().unwrap();
    assert!((1.0..8.0).contains(&mebibytes("ours")), "{table}");
    assert!((40.0..50.0).contains(&mebibytes("yours")), "{table}");

    run(fixture, "bench demo --time-limit=0.1 -- ./mimic slow")
        .refuses("yours gets TLE on `random`");
    run(fixture, "bench -- ./mimic").refuses("works on one problem");
}

fn blames_a_faulty_kit_and_not_the_solution(fixture: &Fixture) {
    // The statement rules this case out, which says nothing against the kit.
    fixture.write("testdata/demo/odd/wide.in", format!("1 31\n{}\n", ".".repeat(31)));
    fixture.write("testdata/demo/odd/wide.out", "31\n");
    let refusal = format!("the kit {KIT} refuses the stored case testdata/demo/odd/wide.in");
    run(fixture, "stress demo --seed=1 -- ./mimic wrong").fails(&["WA"]).says(&refusal);

    fixture.write("testdata/demo/odd/wide.in", "1 2\n..\n");
    let disagreement =
        format!("the kit {KIT} disagrees with the stored case testdata/demo/odd/wide.in");
    run(fixture, "stress demo -- ./mimic right").refuses(&disagreement);
    std::fs::remove_dir_all(fixture.root().join("testdata/demo/odd")).unwrap();

    // The kit is left over from the template, and the problem is another.
    let sample = fixture.read("testdata/demo/sample-1.in");
    fixture.write("testdata/demo/sample-1.in", "1 2\n");
    run(fixture, "stress demo -- ./mimic right").refuses("takes none of the stored cases");
    fixture.write("testdata/demo/sample-1.in", sample);
}

fn blames_a_faulty_solver_and_not_the_solution(fixture: &Fixture) {
    // Right on the sample alone.
    fixture.write("crates/demo/src/main.rs", r#"fn main() { println!("6") }"#);
    run(fixture, "stress demo --runs=0 -- ./solver").refuses("main.rs disagrees with the kit");
}

fn blames_a_kit_that_generates_illegal_inputs(fixture: &Fixture) {
    fixture.edit(KIT, "height, width, CELLS))", r#"height, width, "x"))"#);
    run(fixture, "stress demo --runs=1 -- ./solver").refuses("it generated an illegal input");
}
