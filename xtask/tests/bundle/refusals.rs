//! What a bundle cannot keep faithful is refused, with the place and a way out.

use insta::assert_snapshot;

use crate::bundle::workspace::workspace;

/// The library of a solution that prints `lib::f()`, where only the whole program shows the fault.
const DOUBTED: [&str; 4] = [
    "pub fn f() -> u32 { line!() + own() }
    macro_rules! line { () => { 0 } } fn own() -> u32 { line!() }",
    "use std::marker::PhantomData;\nstruct Own;
    pub fn f() -> String { format!(\"{:?}\", PhantomData::<Own>) }",
    "macro_rules! size { ($e:expr) => { $e.into_iter().map(|x| size_of_val(&x)).sum() } }
    pub fn f() -> usize { size!([1u8]) }",
    "pub fn f() -> bool { std::panic::catch_unwind(|| panic!(\"{{\")).unwrap_err().is::<&str>() }",
];

#[test]
fn code_that_would_change_its_meaning() {
    let fixture = workspace(
        r#"
//- app/src/main.rs
fn main() { println!("{}", lib::f()) }
//- lib/Cargo.toml
edition = "2018"
//- lib/src/lib.rs
"#,
    );
    let mut transcript = String::new();
    for library in DOUBTED {
        fixture.write("lib/src/lib.rs", library);
        transcript += &format!("{library}\n{}\n\n", fixture.try_bundle(&[]).steady());
    }
    assert_snapshot!(transcript);
}

#[test]
fn a_procedural_macro_that_text_cannot_stand_for() {
    let fixture = workspace(
        r#"
//- app/src/main.rs
//- marks/Cargo.toml
[lib]
proc-macro = true
//- marks/src/lib.rs
use proc_macro::{Ident, Span, TokenStream, TokenTree};
#[proc_macro]
pub fn hide(_: TokenStream) -> TokenStream {
    let mut code: TokenStream = "let".parse().unwrap();
    code.extend([TokenTree::from(Ident::new("x", Span::mixed_site()))]);
    code.extend("= 2;".parse::<TokenStream>());
    code
}
#[proc_macro]
pub fn vec(code: TokenStream) -> TokenStream { code }
//- counter/Cargo.toml
[lib]
proc-macro = true
//- counter/src/lib.rs
use std::sync::atomic::{AtomicU8, Ordering};
static CALLS: AtomicU8 = AtomicU8::new(0);
#[proc_macro]
pub fn next(_: proc_macro::TokenStream) -> proc_macro::TokenStream {
    CALLS.fetch_add(1, Ordering::Relaxed).to_string().parse().unwrap()
}
"#,
    );
    let mut transcript = String::new();
    for body in [
        "let x = 1; marks::hide!(); println!(\"{}\", x);",
        "macro_rules! m { ($e:expr) => { marks::hide!($e); } } m!(1);",
        "marks::vec!(1);",
        "println!(\"{} {}\", counter::next!(), counter::next!());",
    ] {
        fixture.write("app/src/main.rs", format!("fn main() {{\n{body}\n}}"));
        transcript += &format!("{body}\n{}\n\n", fixture.try_bundle(&[]).steady());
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
    assert_snapshot!(fixture.try_bundle(&["--no-prune"]).steady());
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
fn an_older_macro_whose_meaning_depends_on_its_argument() {
    let fixture = workspace(
        r#"
//- app/src/main.rs
fn main() { println!("{}", lib::size!([1u8])) }
//- lib/Cargo.toml
edition = "2018"
//- lib/src/lib.rs
#[macro_export]
macro_rules! size { ($e:expr) => { size_of_val(&$e.into_iter().next().unwrap()) } }
"#,
    );
    fixture.try_bundle(&[]).refuses("lib.rs:2: this method call resolves to");
    // With this, the program cannot be linted as one of 2018.
    fixture.edit("app/src/main.rs", "1u8", "u8::try_from(1).unwrap()");
    fixture.try_bundle(&[]).refuses("lib.rs:2: this macro is written in edition");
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
    assert_eq!(outcome.refuses("part.rs:2:14").stdout, "");
}

#[test]
fn warnings_are_shown_for_the_solution_and_counted_for_the_rest() {
    let fixture = workspace(
        r#"
//- app/src/main.rs
fn main() { let own = lib::f(); }
//- lib/src/lib.rs
pub fn f() { let (first, second) = (1, 2); }
"#,
    );
    let outcome = fixture.try_bundle(&[]);
    let report = &outcome.passes(&[]).stderr;
    assert!(report.contains("unused variable: `own`") && !report.contains("first"), "{report}");
    assert!(report.contains("`cargo check` shows 2 warnings about other files"), "{report}");
}
