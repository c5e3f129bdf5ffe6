//! The command: its files, its report and its flags.

use insta::assert_snapshot;

use crate::bundle::workspace::workspace;

const WORKSPACE: &str = r#"
//- app/Cargo.toml
[package.metadata.bundle]
default-features = false
features = ["judged"]
[features]
default = ["cli"]
cli = []
judged = []
[dependencies]
lib.path = "../lib"
//- app/src/main.rs
//! Doubles a number.

#[cfg(feature = "cli")]
use std::env;

/// The solution keeps every comment.
fn main() {
    // This comment goes with its statement.
    #[cfg(feature = "cli")]
    println!("{:?}", env::args());

    #[cfg(feature = "judged")]
    println!("{}", lib::twice!(lib::read()));
}
//- lib/src/lib.rs
//! A library loses its docs.

mod input;
pub mod unused;

pub use input::{read, read_two};

#[macro_export]
macro_rules! twice {
    () => {};
    ($x:expr) => {
        $x * 2
    };
}
//- lib/src/unused.rs
pub struct Unused;
//- lib/src/input.rs
use std::io::{stdin, Read};

/// Reads a number.
pub fn read() -> u32 {
    // Plain comments stay.
    let line = stdin().lines().next().unwrap().unwrap();
    line.parse().unwrap()
}

// Unless their item goes.
pub fn read_two() -> Vec<u8> {
    let mut bytes = vec![0; 2];
    stdin().read_exact(&mut bytes).unwrap();
    bytes
}
//- other/Cargo.toml
[package.metadata.judge]
language = "cpp"
//- other/cpp/port.cpp
int main() {}
//- other/src/main.rs
fn main() {}
//- testdata/app/one.in
21
//- testdata/app/one.out
42
"#;

#[test]
fn writes_every_problem_readably() {
    let fixture = workspace(WORKSPACE);
    let report = fixture.xtask(&["bundle"]).steady();
    let bundle = fixture.read("target/submissions/app.rs");
    assert_snapshot!(format!("{report}\n{bundle}"));
    // Another folder, another run: the same bytes.
    assert_eq!(workspace(WORKSPACE).bundle(&[]), bundle);
}

#[test]
fn says_so_if_the_judge_takes_no_rust_and_there_is_no_port() {
    let outcome =
        workspace("//- app/src/main.rs\nfn main() {}").try_bundle(&["--judge=programmers"]);
    assert_eq!(outcome.code, Some(0));
    let warning = "warning: the judge of app takes no Rust, so this bundle cannot be submitted; \
                   write a C++ solution as app/cpp/port.cpp";
    assert_eq!(outcome.stderr.lines().last(), Some(warning));
}

#[test]
fn a_failure_leaves_no_file() {
    let fixture = workspace(WORKSPACE);
    let mut transcript = String::new();
    let mut fail = |flags: &[&str]| {
        fixture.write("target/submissions/app.rs", "stale");
        transcript += &fixture.transcript(&[&["bundle", "app"], flags].concat());
        assert!(!fixture.root().join("target/submissions/app.rs").exists());
    };
    fail(&["--max-bytes", "100"]);
    fail(&["--rustc", "no-such-compiler"]);
    fixture.write("testdata/app/one.out", "43");
    fail(&[]);
    transcript += &fixture.transcript(&["bundle", "--stdout"]);
    fixture.edit("app/Cargo.toml", "default-features", "default_features");
    transcript += &fixture.transcript(&["bundle", "app"]);
    assert_snapshot!(transcript);
}

#[test]
fn a_failure_under_stdout_leaves_the_file_alone() {
    let fixture = workspace(WORKSPACE);
    fixture.write("target/submissions/app.rs", "good");
    let outcome = fixture.try_bundle(&["--max-bytes", "100", "--minify"]);
    outcome.refuses("over the limit of 100 bytes\n");
    assert_eq!(fixture.read("target/submissions/app.rs"), "good");
}
