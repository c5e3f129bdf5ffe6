//! Which program is bundled, in which edition, and what it is tested on.

use insta::assert_snapshot;

use crate::bundle::workspace::workspace;

#[test]
fn one_of_many_binaries_or_an_example() {
    let fixture = workspace(
        r#"
//- app/Cargo.toml
[dev-dependencies]
helper.path = "../helper"
//- app/src/lib.rs
pub const ONE: u8 = 1;
//- app/src/bin/a.rs
fn main() { println!("{}", app::ONE) }
//- app/src/bin/b.rs
fn main() { println!("{}", env!("CARGO_BIN_NAME")) }
//- app/src/bin/unfinished.rs
fn main() { missing() }
//- app/examples/sum.rs
fn main() { println!("{}", app::ONE + helper::TWO) }
//- helper/src/lib.rs
pub const TWO: u8 = 2;
"#,
    );
    let choices: [(&[&str], _, _); 3] = [
        (&["a"], "a", "1"),
        (&["app", "--bin", "b"], "b", "b"),
        (&["--example", "sum"], "sum", "3"),
    ];
    for (args, name, answer) in choices {
        fixture.write(&format!("testdata/{name}/one.in"), "");
        fixture.write(&format!("testdata/{name}/one.out"), answer);
        let report = fixture.xtask(&[&["bundle"], args].concat()).success();
        assert!(report.ends_with("1 case passed\n"), "{report}");
    }
    assert_eq!(fixture.list("target/submissions"), ["a.rs", "b.rs", "sum.rs"]);
}

#[test]
fn the_edition_is_the_newest_that_is_bundled() {
    let fixture = workspace(
        r#"
//- app/src/main.rs
fn main() { lib::old() }
//- lib/Cargo.toml
edition = "2018"
[dependencies]
new.path = "../new"
//- lib/src/lib.rs
pub use new::*;
pub fn old() {}
//- new/Cargo.toml
edition = "2024"
//- new/src/lib.rs
pub fn recent() {}
"#,
    );
    let old = fixture.try_bundle(&[]);
    assert!(old.stdout.contains("Rust 2021") && !old.stderr.contains("edition"), "{old}");
    fixture.write("app/src/main.rs", "fn main() { lib::recent() }");
    let new = fixture.try_bundle(&[]);
    assert!(new.stdout.contains("Rust 2024") && new.stderr.contains("edition 2024"), "{new}");
}

#[test]
fn the_cases_are_run_under_the_problems_rules_unless_none_is_wanted() {
    let fixture = workspace(
        r#"
//- app/src/main.rs
fn main() { println!("0.3333") }
//- testdata/app/one.in
//- testdata/app/one.out
0.33333333
//- testdata/app/unanswered.in
"#,
    );
    let flags: [&[&str]; 3] = [&[], &["--tolerance", "1e-3"], &["--no-test"]];
    let transcripts = flags.map(|flags| fixture.transcript(&[&["bundle"], flags].concat()));
    assert_snapshot!(transcripts.concat());
}
