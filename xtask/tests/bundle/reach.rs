//! What the solution never reaches does not matter.

use crate::bundle::workspace::workspace;

#[test]
fn a_huge_crate_is_refused_unread_and_only_if_it_is_reached() {
    let fixture = workspace(
        r#"
//- app/Cargo.toml
[dependencies]
dice = "1"
//- app/src/main.rs
fn main() { println!("{}", dice::fixed()) }
//- registry/dice/Cargo.toml
version = "1.0.0"
[dependencies]
huge = "1"
//- registry/dice/src/lib.rs
pub fn fixed() -> u8 { 4 }
pub fn random() -> u8 { huge::entropy() }
//- registry/huge/Cargo.toml
version = "1.0.0"
//- registry/huge/src/lib.rs
pub fn entropy() -> u8 { 5 }
"#,
    );
    fixture.write("registry/huge/src/other_system.rs", " ".repeat(1 << 20));
    assert_eq!(fixture.run_alone(&fixture.bundle(&[]), &[]), "4\n");

    fixture.edit("app/src/main.rs", "fixed", "random");
    let refusal = fixture.try_bundle(&[]);
    for part in ["huge has over 1 MiB", "app → dice → huge", "default-features = false"] {
        refusal.refuses(part);
    }
    assert!(fixture.bundle(&["--extern", "huge"]).contains("huge::entropy"));
}

#[test]
fn a_crate_goes_with_the_code_that_names_it() {
    // Only types tell that `Parallel::run` is not the method that is called.
    let fixture = workspace(
        r#"
//- app/src/main.rs
fn main() { let _ = lib::Parallel; println!("{}", lib::Serial.run()) }
//- lib/Cargo.toml
[dependencies]
pool.path = "../pool"
//- lib/src/lib.rs
#[cfg(target_pointer_width = "64")]
type Word = u64;
#[cfg(not(target_pointer_width = "64"))]
type Word = u32;
pub struct Serial;
pub struct Parallel;
impl Serial { pub fn run(&self) -> Word { 1 } }
impl Parallel { pub fn run(&self) -> u8 { pool::size() } }
//- pool/src/lib.rs
pub fn size() -> u8 { 2 }
const _: () = assert!(size_of::<usize>() > 1);
"#,
    );
    let bundle = fixture.bundle(&[]);
    assert!(!bundle.contains("pool") && bundle.contains("u32"), "{bundle}");
    assert_eq!(fixture.run_alone(&fixture.bundle(&["--no-prune"]), &[]), "1\n");
}

#[test]
fn code_that_never_runs_on_the_judge_is_not_refused() {
    let fixture = workspace(
        r#"
//- app/src/main.rs
#![allow(dead_code, unexpected_cfgs)]
macro_rules! by_if { () => { if cfg!(debug_assertions) { println!("{}", line!()) } } }
macro_rules! by_else { () => { if cfg!(ONLINE_JUDGE) {} else { print_type(&line!()) } } }
macro_rules! by_attribute { () => { #[cfg(LOCAL)] println!("{}", line!()); println!("1"); } }
fn print_type<T>(_: &T) { println!("{}", std::any::type_name::<T>()) }
fn unused() { print_type(&0) }
fn main() {
    #[cfg(not(ONLINE_JUDGE))]
    let _input = concat!(env!("CARGO_MANIFEST_DIR"), "/input.txt");
    by_if!();
    by_else!();
    by_attribute!();
}
"#,
    );
    let codeforces = ["--judge", "codeforces"];
    assert_eq!(fixture.run_alone(&fixture.bundle(&codeforces), &[]), "1\n");
    // An unnamed judge may lack `ONLINE_JUDGE`.
    fixture.try_bundle(&[]).refuses("main.rs:3: `line!` would describe the bundle");
    fixture.edit("app/src/main.rs", "println!(\"1\")", "println!(\"{}\", column!())");
    fixture.try_bundle(&codeforces).refuses("main.rs:4: `column!` would describe the bundle");
}
