//! On the problem that `new` makes.

use insta::assert_snapshot;

use crate::support::{Fixture, Outcome};
use crate::{assert_blames_another, assert_has, transcript};

const KIT: &str = "crates/demo/judge/kit.rs";

fn demo() -> Fixture {
    let fixture = Fixture::with_problems(&["boj-2151"]);
    fixture.xtask(&["new", "demo"]).success();
    fixture.edit(KIT, "= 1000;", "= 30;");
    fixture.edit("crates/demo/Cargo.toml", "time-limit = 2", "time-limit = 60");
    // This builds the solver, which the actor asks.
    fixture.xtask(&["judge", "demo"]).success();
    fixture.compile("actor", include_str!("programs/actor.rs"));
    fixture
}

#[test]
fn shrinks_each_kind_of_failure_and_saves_it() {
    let fixture = demo();
    let arguments = [
        "--runs=30 -- ./actor right",
        "--runs=0 --time-limit=0.2 -- ./actor slow",
        "--runs=30 -- ./actor small-array",
        "-- ./actor crash",
        "-- ./actor wrong",
    ];
    let stress = |arguments| transcript(&fixture, &format!("stress demo --seed=4 {arguments}"));
    assert_snapshot!(arguments.map(stress).concat());

    let saved = "target/stress/demo/counterexample";
    let mut solver = fixture.command(fixture.root().join("target/release/demo"));
    let drawn = Outcome::of(solver.args(["--show", &format!("{saved}.in")])).success();
    let answer = fixture.read(&format!("{saved}.out"));
    assert!(drawn.ends_with(&format!("\n{answer}")), "{drawn}");

    let first = fixture.xtask(&["stress", "demo", "--", "./actor", "wrong"]);
    let seed = first.stdout.split_whitespace().nth(2).unwrap();
    let again = fixture.xtask(&["stress", "demo", "--seed", seed, "--", "./actor", "wrong"]);
    assert_eq!(first.stdout, again.stdout);
}

#[test]
fn a_flag_replaces_one_part_and_the_kit_still_shrinks() {
    let fixture = demo();
    fixture.write("gen.rs", r#"fn main() { println!("2 4\n..//\n....") }"#);
    let shrunk = ["from `gen.rs", "input:\n1 2\n//\n"];
    assert_has(&transcript(&fixture, "stress demo --gen gen.rs -- ./actor wrong"), &shrunk);

    fixture.write("ref.rs", r#"fn main() { println!("0") }"#);
    let printed = transcript(&fixture, "stress demo --ref ref.rs");
    assert_blames_another(&printed, &["the reference ref.rs disagrees with the stored case"]);

    fixture.write("gen.rs", r#"fn main() { println!("1 1\nx") }"#);
    let printed = transcript(&fixture, "stress demo --gen gen.rs");
    assert_blames_another(&printed, &["gen.rs", "kit.rs", "`x`"]);
}

#[test]
fn blames_a_faulty_solver_and_not_the_solution() {
    let fixture = demo();
    std::fs::rename(fixture.root().join("target/release/demo"), fixture.root().join("right"))
        .unwrap();
    // Right on the sample alone.
    fixture.write("crates/demo/src/main.rs", r#"fn main() { println!("6") }"#);
    let printed = transcript(&fixture, "stress demo --runs=0 -- ./right");
    assert_has(&printed, &["error: the solver", "disagrees with the kit", "exit 1"]);
    assert!(!printed.contains("saved"), "{printed}");
}

#[test]
fn blames_a_faulty_kit_and_not_the_solution() {
    let fixture = demo();
    let stress = |arguments| transcript(&fixture, &format!("stress demo --seed=1 {arguments}"));

    // The statement rules this case out, but the solver takes it and sides with the kit.
    fixture.write("testdata/demo/wide.in", format!("1 31\n{}\n", ".".repeat(31)));
    fixture.write("testdata/demo/wide.out", "31\n");
    assert_has(&stress("-- ./actor wrong"), &["WA  small input"]);

    // The kit is left over from the template, and the problem is another.
    fixture.write("testdata/demo/sum.in", "1 2\n");
    fixture.write("testdata/demo/sum.out", "3\n");
    let disagreement = format!("the kit {KIT} disagrees with the stored case testdata/demo/sum.in");
    assert_blames_another(&stress("-- ./actor wrong"), &[&disagreement]);

    fixture.write("ref.rs", "fn main() { panic!() }");
    assert_blames_another(&stress("--ref ref.rs"), &[&disagreement]);

    fixture.edit(KIT, "height, width, CELLS))", r#"height, width, "x"))"#);
    assert_blames_another(&stress("--runs=1"), &["it generated an illegal input"]);
}
