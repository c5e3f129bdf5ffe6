//! `bench`: the form of its table, and memory, which unlike time is the same on a busy machine.

mod support;

use regex_lite::Regex;
use support::Fixture;

const RIVAL: &str = r#"
fn main() {
    let ballast = std::hint::black_box(vec![1_u8; 40 << 20]);
    let solver = std::process::Command::new("target/release/demo")
        .stdin(std::process::Stdio::inherit())
        .output();
    let answer = String::from_utf8(solver.unwrap().stdout).unwrap();
    println!("{}.00{}", answer.trim(), ballast[0]);
}
"#;

#[test]
fn races_the_floor_and_a_rival_that_agrees() {
    let fixture = Fixture::with_problems(&["boj-2151"]);
    fixture.xtask(&["new", "demo"]).success();
    // This builds the solver, which the rival asks.
    fixture.xtask(&["judge", "demo"]).success();
    fixture.write("rival.rs", RIVAL);

    let table = fixture.xtask(&["bench", "demo", "rival.rs", "--tolerance=0.01"]).success();
    let ours = r"[\d.]+ ms +(?<ours>[\d.]+) MiB";
    let floor = r"[\d.]+ ms +[\d.]+×";
    let yours = r"[\d.]+ ms +(?<yours>[\d.]+) MiB +[\d.]+×";
    let row = Regex::new(&format!("\n  random +{ours} +{floor} +{yours}\n$")).unwrap();
    let row = row.captures(&table).expect(&table);
    // Neither is charged for the other, nor for xtask, which is larger than the bundle.
    let mebibytes = |name: &str| row[name].parse::<f64>().unwrap();
    assert!((1.0..8.0).contains(&mebibytes("ours")), "{table}");
    assert!((40.0..50.0).contains(&mebibytes("yours")), "{table}");

    let refused = fixture.xtask(&["bench", "demo", "rival.rs"]);
    assert!(refused.stderr.starts_with("error: yours gets WA on `random`\n"), "{refused}");
    let unnamed = fixture.xtask(&["bench", "--", "./rival"]);
    assert!(unnamed.stderr.contains("one problem"), "{unnamed}");
}
