use std::fs;

use super::*;
use crate::refusal::Condition;
use crate::resolve::Dependency;
use crate::tokens::minify;

/// Inlines `main.rs` and `lib.rs`, which is the crate `lib` with the feature `on`.
fn inlined(files: &[(&str, &str)]) -> Source {
    inlined_for(&JudgesCfgs::default(), None, files)
}

/// `origin` is where cargo has fetched `lib` from.
fn inlined_for(judges_cfgs: &JudgesCfgs, origin: Option<&str>, files: &[(&str, &str)]) -> Source {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [("main.rs", ""), ("lib.rs", "")].iter().chain(files) {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let mut solution = Crate::for_test("app", folder.path().join("main.rs"));
    solution.dependencies.insert("lib".into(), Dependency::Inlined(1));
    let mut library = Crate::for_test("lib", folder.path().join("lib.rs"));
    library.variables.insert("OUT_DIR".into(), folder.path().display().to_string());
    library.cfgs.insert("feature=\"on\"".into());
    library.package.source =
        origin.map(|origin| cargo_metadata::Source { repr: origin.to_owned() });
    let inputs = Inputs {
        crates: &[solution, library],
        judges_cfgs,
        migration: &Migration::default(),
        expander: None,
        workspace: folder.path(),
    };
    inline(inputs).unwrap().source
}

#[track_caller]
fn check(files: &[(&str, &str)], expected: &str) {
    assert_eq!(minify(&inlined(files).text).unwrap(), minify(expected).unwrap());
}

#[track_caller]
fn check_library(library: &str, expected: &str) {
    check(&[("lib.rs", library)], &format!("mod lib {{ {expected} }}"));
}

#[test]
fn files_are_found_by_the_compilers_rules() {
    let files = [
        ("lib.rs", "mod a; mod b { mod c; }"),
        ("a.rs", "mod d; #[path = \"far.rs\"] mod e;"),
        ("a/d.rs", "struct D;"),
        ("far.rs", "struct E;"),
        ("b/c/mod.rs", "include!(\"part.rs\");"),
        ("b/c/part.rs", "struct C;"),
    ];
    let a = "mod a { mod d { struct D; } mod e { struct E; } }";
    check(&files, &format!("mod lib {{ {a} mod b {{ mod c {{ struct C; }} }} }}"));
}

#[test]
fn line_ends_byte_order_marks_and_a_shebang_are_read_as_the_compiler_does() {
    let library = "mod a;\nconst A: [&str; 2] = [\"one\ntwo\", r\"one\ntwo\"];\n";
    let module = "\nconst LINE: u32 = line!();\n";
    let plain = inlined(&[("lib.rs", library), ("a.rs", module)]);
    let library = format!("\u{feff}{library}").replace('\n', "\r\n");
    let module = format!("\u{feff}#!/bin/sh{module}").replace('\n', "\r\n");
    assert_eq!(inlined(&[("lib.rs", &library), ("a.rs", &module)]).text, plain.text);
}

#[test]
fn the_root_of_a_library_becomes_its_module() {
    check_library(
        "pub(crate) fn a() { crate::a() } mod b { pub(crate) struct C; }",
        "pub(in crate::lib) fn a() { crate::lib::a() } mod b { pub(super) struct C; }",
    );
}

#[test]
fn cargos_conditions_are_decided_and_the_judges_stay() {
    check_library(
        r#"#[cfg(feature = "on")] struct A; #[cfg(any(test, feature = "off"))] struct B;
        #[cfg(all(unix, feature = "on"))] struct C; #[cfg_attr(feature = "on", derive(Clone))] struct D;
        const E: [bool; 2] = [cfg!(feature = "on"), cfg!(ONLINE_JUDGE)];"#,
        "struct A; #[cfg(unix)] struct C; #[derive(Clone)] struct D;
        const E: [bool; 2] = [true, cfg!(ONLINE_JUDGE)];",
    );
}

#[test]
fn a_named_judge_decides_every_name_and_none_has_debug_assertions() {
    let library = "const A: [bool; 3] = [cfg!(ONLINE_JUDGE), cfg!(LOCAL), cfg!(debug_assertions)];";
    for (is_certain, origin, values) in [
        (true, None, "[true, false, false]"),
        (false, None, "[cfg!(ONLINE_JUDGE), cfg!(LOCAL), false]"),
        (false, Some("git+file:///lib"), "[cfg!(ONLINE_JUDGE), cfg!(LOCAL), false]"),
        (false, Some("registry+file:///lib"), "[cfg!(ONLINE_JUDGE), false, false]"),
    ] {
        let judges = JudgesCfgs { set: vec!["ONLINE_JUDGE".to_owned()], is_certain };
        let text = inlined_for(&judges, origin, &[("lib.rs", library)]).text;
        assert!(text.contains(values), "{text}");
    }
}

#[test]
fn a_cfg_that_is_given_to_a_macro_is_decided() {
    check_library(
        r#"m!(cfg(feature = "on"), cfg_attr(not(feature = "on"), a), b(feature = "on"));"#,
        r#"m!(cfg(all()), cfg_attr(not(all()), a), b(feature = "on"));"#,
    );
}

#[test]
fn a_position_is_given_in_advance_unless_the_macro_is_the_users() {
    check_library(
        "mod a { const A: (u32, &str) = (line!(), module_path!()); }
        mod b { macro_rules! line { () => { 0 } } const B: u32 = line!(); }",
        "mod a { const A: (u32, &str) = (1u32, \"lib::a\"); }
        mod b { macro_rules! line { () => { 0 } } const B: u32 = line!(); }",
    );
}

#[test]
fn attributes_that_do_nothing_on_a_judge_go() {
    check_library(
        "#![no_std] #![deny(warnings)] #[must_use] #[allow(clippy::all, dead_code)] #[inline]
        #[allow(overflowing_literals)] fn a() {}",
        "#[inline] #[allow(overflowing_literals)] fn a() {}",
    );
}

#[test]
fn a_module_imports_the_crates_that_it_names() {
    let solution = "mod a { use lib::A; } mod b { type B = ::lib::A; } mod c {}";
    check(
        &[("main.rs", solution)],
        "mod a { use crate::lib; use lib::A; } mod b { type B = crate::lib::A; }
        mod c {} mod lib {}",
    );
}

#[test]
fn a_library_gives_way_to_an_item_of_its_name() {
    check(&[("main.rs", "fn lib() { ::lib::a() }")], "fn lib() { crate::lib_::a() } mod lib_ {}");
}

#[test]
fn an_exported_macro_stays_in_its_library() {
    check_library(
        "#[macro_export] macro_rules! m { () => { $crate::A } }",
        "macro_rules! m { () => { $crate::lib::A } }
        pub(crate) mod __m { pub(crate) use m; } pub(crate) use self::__m::m;",
    );
}

#[test]
fn a_call_that_imports_a_crate_is_written_out() {
    let rules = "macro_rules! m { ($name:ident) => { extern crate $name as other; } }";
    check(
        &[("main.rs", &format!("{rules} mod a {{ m!(lib); }}"))],
        &format!("{rules} mod a {{ use crate::lib as other; }} mod lib {{}}"),
    );
}

#[test]
fn a_call_that_relies_on_hygiene_is_not() {
    let rules = "macro_rules! m { ($name:ident $x:ident) => {
        extern crate $name; fn f($x: u8) -> u8 { let x = 1; $x + x }
    } }";
    assert!(inlined(&[("main.rs", &format!("{rules} m!(lib x);"))]).text.contains("m!(lib x);"));
    assert!(!inlined(&[("main.rs", &format!("{rules} m!(lib y);"))]).text.contains("m!(lib y);"));
}

#[test]
fn a_refusal_names_its_line_and_spares_standard_error() {
    let refusal_of = |library| inlined(&[("lib.rs", library)]).refuse(Condition::Always);
    let message = refusal_of("fn a() {\nstd::any::type_name::<u8>(); }").unwrap_err().to_string();
    assert!(message.contains("lib.rs:2: `type_name` would describe the bundle"), "{message}");
    assert!(refusal_of("fn a() { eprint!(\"{}\", std::any::type_name::<u8>()); }").is_ok());
    assert!(refusal_of("fn a() { dbg!(std::any::type_name::<u8>()); }").is_ok());
    assert!(refusal_of("fn a() { let name = dbg!(std::any::type_name::<u8>()); }").is_err());
}

#[test]
fn code_that_would_change_its_meaning_is_refused() {
    let quoting = "macro_rules! m { ($e:expr) => { stringify!($e) } }";
    let quoting_items = "macro_rules! m { ($i:item) => { const A: &str = stringify!($i); } }";
    let counting = "macro_rules! m { () => { 0 }; ($a:tt $($b:tt)*) => { 1 + m!($($b)*) } }";
    let testing = "macro_rules! m { ($m:meta) => { cfg!($m) } }";
    for (first_line, code, cause) in [
        ("use std::any::type_name_of_val;", "[&1].map(type_name_of_val)", "`type_name_of_val`"),
        ("", "std::panic::Location::caller()", "`caller` would describe the bundle"),
        ("", "macro_rules! m { () => { line!() } }", "`line!` would describe the bundle"),
        ("", "use std::{column, line as here};", "`line!` has another name"),
        ("", "env!(\"PATH\")", "the judge does not set `PATH`; use `option_env!`"),
        ("", "env!(\"OUT_DIR\")", "`OUT_DIR` is a path on this machine"),
        ("", "macro_rules! m { ($f:expr) => { include_str!($f) } }", "a macro decides which file"),
        ("", "macro_rules! m { ($f:literal) => { cfg!(feature = $f) } }", "computes this feature"),
        (quoting, "m!(crate::f)", "uses `stringify!`"),
        (quoting, "m!(cfg!(test))", "uses `stringify!`"),
        (quoting_items, "m!(pub(crate) struct B;);", "uses `stringify!`"),
        (quoting_items, "m!(#[cfg(test)] struct B;);", "uses `stringify!`"),
        (counting, "m!(crate::f)", "counts tokens"),
        (testing, "m!(feature = \"on\")", "a macro tests `feature=\"on\"`"),
    ] {
        let library = format!("{first_line}\nfn f() {{ {code} }}");
        let source = inlined(&[("lib.rs", &library)]);
        let message = source.refuse(Condition::Always).expect_err(code).to_string();
        assert!(message.contains("lib.rs:2: ") && message.contains(cause), "{message}");
    }
}
