//! What a judge brings: its edition, its cfgs, its size limit and its crates.

use insta::assert_snapshot;

use crate::bundle::workspace::workspace;
use crate::support::Outcome;

const WITH_PROCONIO: &str = r#"
//- app/Cargo.toml
[dependencies]
either.path = "../either"
proconio = "0.6"
tap = "1"
//- app/src/main.rs
fn main() { println!("{}", proconio::ONE + either::TWO) }
//- either/src/lib.rs
pub const TWO: u8 = 2;
//- registry/proconio/Cargo.toml
version = "0.6.0"
//- registry/proconio/src/lib.rs
pub const ONE: u8 = 1;
//- registry/tap/Cargo.toml
version = "1.9.9"
//- registry/tap/src/lib.rs
//- testdata/app/one.in
//- testdata/app/one.out
3
"#;

#[test]
fn provides_its_published_crates_and_warns_of_another_version() {
    let outcome = workspace(WITH_PROCONIO).try_bundle(&["--judge", "atcoder"]);
    assert!(outcome.stdout.contains("TWO: u8") && !outcome.stdout.contains("ONE: u8"), "{outcome}");
    let warnings: Vec<_> = outcome.stderr.lines().filter(|line| line.contains("warning")).collect();
    assert_eq!(
        warnings,
        ["warning: app: atcoder has proconio 0.5.0, but the bundle was verified with 0.6.0; \
          depend on `proconio = \"=0.5.0\"`"]
    );
    assert!(outcome.stderr.ends_with("edition 2024, 1 case passed\n"), "{outcome}");
}

#[test]
fn is_named_by_a_flag_or_else_the_package_or_else_the_workspace() {
    let fixture = workspace("//- app/src/main.rs\nfn main() {}");
    let append = |path: &str, text: &str| fixture.write(path, fixture.read(path) + text);
    let is_2024 = |flags: &[&str]| fixture.bundle(flags).contains("Rust 2024");
    append("Cargo.toml", "metadata.bundle.judge = 'atcoder'\n");
    assert!(is_2024(&[]));
    append("app/Cargo.toml", "[package.metadata.bundle]\njudge = 'codeforces'\n");
    assert!(!is_2024(&[]));
    assert!(is_2024(&["--judge", "library-checker"]));
    assert!(!is_2024(&["--judge", "library-checker", "--edition", "2021"]));

    // Among the editions that a judge offers, the crates decide.
    fixture.edit("app/Cargo.toml", "2021", "2024");
    assert!(is_2024(&[]));
    fixture.try_bundle(&["--judge", "kattis"]).refuses("written in edition 2024");

    fixture.edit("app/Cargo.toml", "codeforces", "topcoder");
    fixture.try_bundle(&[]).refuses("no judge is named \"topcoder\"; there are");
}

#[test]
fn limits_the_size_in_its_own_unit() {
    let comment = "가".repeat(40_000);
    let fixture = workspace(&format!("//- app/src/main.rs\n// {comment}\nfn main() {{}}"));
    fixture
        .try_bundle(&["--judge", "codeforces"])
        .refuses("over codeforces's limit of 65536 bytes");
    fixture.bundle(&["--judge", "codeforces", "--max-bytes", "200000"]);
    fixture.bundle(&["--judge", "codingame"]);
}

#[test]
fn its_cfgs_are_set_for_verifying() {
    let fixture = workspace(
        r#"
//- app/src/main.rs
#![allow(unexpected_cfgs)]
fn main() {
    #[cfg(ONLINE_JUDGE)]
    let _: u8 = "one";
}
"#,
    );
    fixture.bundle(&["--judge", "kattis"]);
    let by_flag = fixture.try_bundle(&["--judge", "kattis", "--cfg", "ONLINE_JUDGE"]);
    by_flag.refuses("with `--cfg ONLINE_JUDGE`").refuses("error[E0308]: mismatched types");
    assert_eq!(fixture.try_bundle(&["--judge", "codeforces"]).stderr, by_flag.stderr);
    // As `judge` does, where none is named.
    assert_eq!(fixture.try_bundle(&[]).stderr, by_flag.stderr);
}

#[test]
fn an_error_in_code_that_only_it_compiles_is_not_silenced() {
    let fixture = workspace(
        r#"
//- app/src/main.rs
fn main() { println!("{}", lib::MODULUS) }
//- lib/src/lib.rs
#[cfg(not(debug_assertions))]
pub const MODULUS: i32 = 10_000_000_007;
#[cfg(debug_assertions)]
pub const MODULUS: i32 = 7;
"#,
    );
    fixture.try_bundle(&[]).refuses("literal out of range for `i32`").refuses("lib.rs:2:26");
}

#[test]
fn it_has_none_of_the_shells_variables() {
    let fixture = workspace(
        r#"
//- app/src/main.rs
fn main() { println!("{:?} {:?}", option_env!("LOCAL"), option_env!(concat!("LO", "CAL"))) }
//- testdata/app/one.in
//- testdata/app/one.out
None None
"#,
    );
    let outcome = Outcome::of(fixture.xtask_command(&["bundle"]).env("LOCAL", "1"));
    outcome.passes(&[]).says(", 1 case passed\n");
}

#[test]
fn a_tested_cfg_that_only_cargo_sets_is_warned_of() {
    let fixture = workspace(
        r#"
//- .cargo/config.toml
build.rustflags = ["--cfg", "LOCAL", "--cfg", "UNTESTED"]
//- app/src/main.rs
#![allow(unexpected_cfgs)]
fn main() { println!("{} {}", cfg!(LOCAL), cfg!(any(mode = "fast"))) }
"#,
    );
    let warnings = |rustflags: Option<&str>, flags: &[&str]| {
        let mut command = fixture.xtask_command(&["bundle"]);
        command.env_remove("RUSTFLAGS").envs(rustflags.map(|flags| ("RUSTFLAGS", flags)));
        let outcome = Outcome::of(command.args(flags));
        outcome.passes(&[]);
        outcome.stderr
    };
    assert_snapshot!(warnings(None, &[]) + &warnings(Some("--cfg=mode=\"fast\""), &[]));
    assert_eq!(warnings(None, &["--cfg", "LOCAL"]), "");
}
