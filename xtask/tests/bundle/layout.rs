//! How a submission reads, and when its libraries lose their modules.

use insta::assert_snapshot;

use crate::bundle::workspace::workspace;

/// The bundle of a solution that prints each library's `f()`, as cargo's build does.
#[track_caller]
fn bundle_of(libraries: &[&str]) -> String {
    let mut files = String::new();
    let mut calls = String::new();
    for (number, library) in libraries.iter().enumerate() {
        files += &format!("//- lib{number}/src/lib.rs\n{library}\n");
        calls += &format!("println!(\"{{:?}}\", lib{number}::f());");
    }
    let fixture = workspace(&format!("{files}//- app/src/main.rs\nfn main() {{ {calls} }}"));
    let bundle = fixture.bundle(&[]);
    assert_eq!(fixture.run_alone(&bundle, &[]), fixture.run_with_cargo(&[]));
    bundle
}

#[test]
fn a_submission_reads_as_one_file() {
    let fixture = workspace(include_str!("workspaces/readable.txt"));
    let bundle = fixture.bundle(&[]);
    assert_eq!(fixture.run_alone(&bundle, &["-Dwarnings"]), fixture.run_with_cargo(&[]));
    assert_snapshot!(bundle);
}

#[test]
fn a_library_whose_names_clash_with_the_solutions_stays_one_module() {
    let library =
        "mod inner { pub(crate) fn main() -> u8 { 1 } } pub fn f() -> u8 { inner::main() }";
    let bundle = bundle_of(&[library]);
    assert!(bundle.contains("mod lib0 {") && !bundle.contains("inner::"), "{bundle}");
}

#[test]
fn modules_stay_beside_a_static_too_large_to_compare() {
    let library = "static BIG: [u8; 4_000_000] = [0; 4_000_000];
        pub fn f() -> usize { BIG.len() }";
    assert!(bundle_of(&[library]).contains("mod lib0 {"));
}

/// Each would still compile without its modules, and print something else.
#[test]
fn modules_stay_where_they_change_the_meaning() {
    let private_method = "
        mod inner {
            #[derive(Clone)] pub struct S(pub u8);
            impl S { fn clone(&self) -> S { S(9) } pub fn own(&self) -> u8 { self.clone().0 } }
        }
        pub fn f() -> (u8, u8) { (inner::S(1).clone().0, inner::S(1).own()) }";
    let trait_in_scope = "
        mod inner {
            trait Long { fn len(&self) -> usize { 9 } }
            impl Long for [u8; 1] {}
            pub fn long() -> usize { [0u8].len() }
        }
        pub fn f() -> (usize, usize) { ([0u8].len(), inner::long()) }";
    let constant_as_pattern = "
        mod inner { #[allow(non_upper_case_globals)] const x: u8 = 9; pub fn nine() -> u8 { x } }
        pub fn f() -> u8 { match Some(1) { Some(x) => x + inner::nine(), _ => 0 } }";
    let local_of_the_same_name = "
        mod inner { pub fn one() -> u8 { 1 } }
        pub fn f() -> u8 { let one = || 9; one() + inner::one() }";
    let name_of_the_prelude = "
        mod inner { fn drop<T>(_: T) { println!(\"own\") } pub fn own() { drop(1) } }
        pub fn f() { drop(Box::new(1)); inner::own() }";
    let libraries = [
        private_method,
        trait_in_scope,
        constant_as_pattern,
        local_of_the_same_name,
        name_of_the_prelude,
    ];
    let bundle = bundle_of(&libraries);
    assert_eq!(bundle.matches("mod inner {").count(), libraries.len(), "{bundle}");
}

#[test]
fn modules_stay_around_code_that_only_the_judge_compiles() {
    let library = "
        mod inner { pub fn one() -> u8 { 1 } }
        pub fn f() -> u8 { #[cfg(ONLINE_JUDGE)] let one = || 9; inner::one() }";
    let bundle = bundle_of(&[library]);
    assert!(bundle.contains("mod inner {"), "{bundle}");
}
