//! `bench`: the form of its table, and memory, which unlike time is the same on a busy machine.

mod support;

use insta::assert_snapshot;
use regex_lite::Regex;
use support::Fixture;

const RIVAL: &str = r#"
fn main() {
    let ballast = std::hint::black_box(vec![1_u8; 40 << 20]);
    std::process::Command::new("target/release/demo").status().unwrap();
    if std::env::args().len() > 1 {
        println!("{}", ballast.len());
    }
}
"#;

#[test]
fn races_a_rival_only_if_it_agrees() {
    let fixture = Fixture::with_problems(&["boj-2151"]);
    fixture.xtask(&["new", "demo"]).success();
    fixture.compile("rival", RIVAL);

    let table = fixture.xtask(&["bench", "demo", "--", "./rival"]).success();
    let row = r"\n  random +[\d.]+ ms +(\S+)( MiB)? +[\d.]+ ms +(\S+)( MiB)? +[\d.]+×\n$";
    let row = Regex::new(row).unwrap().captures(&table).expect(&table);
    if cfg!(unix) {
        // Neither is charged for the other, nor for xtask, which is larger than the bundle.
        let [ours, yours] = [1, 3].map(|group| row[group].parse::<f64>().unwrap());
        assert!((1.0..8.0).contains(&ours) && (40.0..50.0).contains(&yours), "{table}");
    }

    let stderr = |args: &[&str]| {
        let outcome = fixture.xtask(args);
        assert_ne!(outcome.code, Some(0));
        outcome.stderr
    };
    assert_snapshot!(stderr(&["bench", "demo", "--", "./rival", "wrong"]));
    assert!(stderr(&["bench", "--", "./rival"]).contains("<PROBLEM>"));
}
