//! Crates from a registry, which here is a folder.

use insta::assert_snapshot;

use crate::bundle::workspace::workspace;
use crate::support::Outcome;

const WORKSPACE: &str = r#"
//- app/Cargo.toml
[dependencies]
derived = "1"
native = "1"
renamed = { package = "small", version = "1", features = ["on"] }
//- app/src/main.rs
fn main() { println!("{} {}", renamed::f(), renamed::seven!()) }
//- registry/small/Cargo.toml
version = "1.2.3"
edition = "2015"
license = "MIT OR Apache-2.0"
[features]
on = []
[dependencies]
tiny = "1"
//- registry/small/LICENSE-MIT
Copyright the authors of small.

Do as you like.
//- registry/small/LICENSE-APACHE
The longer of the two licences, which is therefore not the one that is quoted.
//- registry/small/src/lib.rs
#![deny(warnings)]
extern crate tiny;
mod a { pub const ONE: u8 = 1; }
mod b {
    use a::ONE;
    // A third party's comment.
    #[cfg(all(feature = "on", not(its_own_flag)))]
    pub fn f() -> u8 { ONE + ::tiny::TWO }
}
pub use b::f;
#[macro_export]
macro_rules! seven { () => { 7 } }
//- registry/tiny/Cargo.toml
version = "1.0.0"
license-file = "terms.txt"
//- registry/tiny/terms.txt
The terms of tiny.
//- registry/tiny/src/lib.rs
pub const TWO: u8 = 2;
//- registry/derived/Cargo.toml
version = "1.0.0"
[dependencies]
deriver = "1"
//- registry/derived/src/lib.rs
pub fn f() -> u8 { deriver::three!() }
//- registry/deriver/Cargo.toml
version = "1.0.0"
[lib]
proc-macro = true
//- registry/deriver/src/lib.rs
#[proc_macro]
pub fn three(_: proc_macro::TokenStream) -> proc_macro::TokenStream { "3".parse().unwrap() }
//- registry/native/Cargo.toml
version = "1.0.0"
//- registry/native/build.rs
fn main() { println!("cargo:rustc-link-lib={}", if cfg!(windows) { "kernel32" } else { "m" }) }
//- registry/native/src/lib.rs
pub fn f() {}
"#;

#[test]
fn are_inlined_with_their_notices() {
    let fixture = workspace(WORKSPACE);
    let (bundle, minified) = (fixture.bundle(&[]), fixture.bundle(&["--minify"]));
    assert_eq!(fixture.run_alone(&bundle, &[]), fixture.run_with_cargo(&[]));
    assert_snapshot!(format!("{bundle}--- minified\n{minified}"));
}

#[test]
fn are_refused_if_they_need_more_than_source() {
    let fixture = workspace(WORKSPACE);
    fixture.write("app/src/main.rs", "fn main() { native::f(); }");
    assert_snapshot!(fixture.try_bundle(&[]).steady());
}

#[test]
fn are_left_out_but_verified_if_the_judge_has_them() {
    let fixture = workspace(WORKSPACE);
    let main = r#"#[macro_use]
extern crate renamed;
fn main() { println!("{}", derived::f() + renamed::f() + seven!()) }"#;
    fixture.write("app/src/main.rs", main);
    fixture.write("testdata/app/one.in", "");
    fixture.write("testdata/app/one.out", "13");
    let provided = fixture.try_bundle(&["--extern", "derived", "--extern", "small"]);
    let unknown = fixture.try_bundle(&["--extern", "smal"]);
    assert_snapshot!(format!("{provided}\n{unknown}"));
}

#[test]
fn are_provided_even_if_cargo_keeps_their_metadata_apart() {
    let fixture = workspace(WORKSPACE);
    let mut command = fixture.xtask_command(&["bundle", "app", "--extern", "small"]);
    // With this, a stable toolchain takes the flags of a nightly one.
    command.env("RUSTC_BOOTSTRAP", "1").env("CARGO_UNSTABLE_NO_EMBED_METADATA", "true");
    Outcome::of(&mut command).success();
}

#[test]
fn only_those_of_the_judges_that_the_bundle_needs_are_built() {
    let fixture = workspace(
        r#"
//- app/Cargo.toml
[dependencies]
base = "1"
spare = "1"
sugar = "1"
//- app/src/main.rs
fn main() { println!("{}", sugar::one!()) }
//- registry/base/Cargo.toml
version = "1.0.0"
//- registry/base/src/lib.rs
pub fn one() -> u8 { 1 }
//- registry/spare/Cargo.toml
version = "1.0.0"
//- registry/spare/src/lib.rs
//- registry/sugar/Cargo.toml
version = "1.0.0"
//- registry/sugar/src/lib.rs
#[macro_export]
macro_rules! one { () => { ::base::one() } }
"#,
    );
    fixture.bundle(&["--extern=base", "--extern=spare", "--extern=sugar"]);
    let mut built = fixture.list("target/release");
    built.retain(|file| file.ends_with(".rlib"));
    assert_eq!(built, ["libbase.rlib", "libsugar.rlib"]);
}

#[test]
fn one_of_the_judges_is_built_with_the_features_that_the_solution_asks_for() {
    let fixture = workspace(
        r#"
//- app/Cargo.toml
[dependencies]
lib = { path = "../lib", features = ["on"] }
//- app/src/main.rs
fn main() { println!("{}", lib::is_on()) }
//- lib/Cargo.toml
[features]
on = []
//- lib/src/lib.rs
pub fn is_on() -> bool { cfg!(feature = "on") }
//- testdata/app/one.in
//- testdata/app/one.out
true
"#,
    );
    fixture.try_bundle(&["--extern=lib"]).passes(&[]).says(", 1 case passed\n");
}
