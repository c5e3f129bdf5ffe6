//! What a bundle cannot keep faithful is refused, with the place and a way out.

use insta::assert_snapshot;

use crate::workspace::workspace;

/// The library of a solution that prints `lib::f()`.
const LIBRARIES: [&str; 11] = [
    "pub fn f() -> &'static str {\n    std::any::type_name::<u8>()\n}",
    "use std::any::type_name_of_val;\npub fn f() -> String { [&1].map(type_name_of_val).concat() }",
    "pub fn f() -> u32 { std::panic::Location::caller().line() }",
    "macro_rules! here { () => { line!() } }\npub fn f() -> u32 { here!() }",
    "pub fn f() -> &'static str { env!(\"CARGO_MANIFEST_DIR\") }",
    "pub fn f() -> &'static str { env!(\"PATH\") }",
    "macro_rules! read { ($name:expr) => { include_str!($name) } }
    pub fn f() -> &'static str { read!(\"lib.rs\") }",
    "macro_rules! show { ($e:expr) => { stringify!($e) } }
    pub fn f() -> &'static str { show!(crate::f) }",
    "macro_rules! show { ($e:expr) => { stringify!($e) } }
    pub fn f() -> &'static str { show!(cfg!(test)) }",
    "macro_rules! on { ($m:meta) => { cfg!($m) } }\npub fn f() -> bool { on!(feature = \"default\") }",
    "macro_rules! on { ($f:literal) => { cfg!(feature = $f) } }\npub fn f() -> bool { on!(\"default\") }",
];

#[test]
fn code_that_would_change_its_meaning() {
    let fixture = workspace(
        r#"
//- app/src/main.rs
fn main() { println!("{}", lib::f()) }
//- lib/Cargo.toml
[features]
default = []
//- lib/src/lib.rs
"#,
    );
    let mut transcript = String::new();
    for library in LIBRARIES {
        fixture.write("lib/src/lib.rs", library);
        transcript += &format!("{library}\n{}\n\n", fixture.try_bundle(&[]).steady());
    }
    assert_snapshot!(transcript);
}

#[test]
fn a_macro_that_means_two_things() {
    let fixture = workspace(
        r#"
//- app/src/main.rs
fn main() { println!("{} {}", lib::f(), lib::loud!()) }
//- lib/Cargo.toml
[features]
default = []
//- lib/src/lib.rs
#[macro_export]
macro_rules! loud {
    () => {{
        let mut is_loud = true;
        #[cfg(not(feature = "default"))]
        let _ = std::mem::take(&mut is_loud);
        std::mem::take(&mut is_loud)
    }};
}
pub fn f() -> bool { loud!() }
"#,
    );
    let outcome = fixture.try_bundle(&["--no-prune"]).steady();
    assert_snapshot!(outcome[outcome.find("error:").unwrap()..]);
}

#[test]
fn editions() {
    let fixture = workspace(
        r#"
//- app/src/main.rs
fn main() {
    println!("{}", new::f());
    println!("{}", old::f());
}
//- new/Cargo.toml
edition = "2024"
//- new/src/lib.rs
pub fn f() -> u8 { 1 }
//- old/src/lib.rs
pub struct Loud(u8);
impl Drop for Loud { fn drop(&mut self) { println!("{}", self.0) } }
pub fn f() -> u8 {
    let _local = Loud(1);
    Loud(2).0
}
"#,
    );
    assert_snapshot!("a_newer_edition", fixture.try_bundle(&["--edition", "2021"]).steady());
    let outcome = fixture.try_bundle(&["--edition", "2024"]);
    assert_snapshot!("an_older_edition_with_no_rewrite", outcome.steady());
}

#[test]
fn a_compile_error_is_shown_in_the_users_file() {
    let fixture = workspace(
        r#"
//- app/src/main.rs
fn main() { lib::f() }
//- lib/src/lib.rs
mod part;
pub use part::f;
//- lib/src/part.rs
// The fault is on the second line.
pub fn f() { missing() }
"#,
    );
    let outcome = fixture.try_bundle(&[]);
    assert_eq!((outcome.code, &*outcome.stdout), (Some(1), ""));
    assert!(outcome.stderr.contains("part.rs:2:14"), "{outcome}");
}
