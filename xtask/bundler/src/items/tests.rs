use itertools::Itertools;

use super::*;
use crate::tokens::{Edits, Tokens};

fn path_of(outline: &Outline, id: Id) -> String {
    let names = outline.lineage(id).map(|id| &outline[id].name).filter(|name| !name.is_empty());
    names.collect_vec().into_iter().rev().join("::")
}

fn named(outline: &Outline, name: &str) -> Id {
    outline.ids().find(|&id| outline[id].name == name).unwrap()
}

/// The names of the items that macro calls define, or None if a call could not be expanded.
fn generated(source: &str) -> Option<String> {
    let outline = Outline::new(source).unwrap();
    let mut generated =
        outline.ids().filter(|&id| outline[id].is_generated && !outline[id].name.is_empty());
    let is_known = outline.ids().all(|id| !outline[id].is_opaque);
    is_known.then(|| generated.by_ref().map(|id| &outline[id].name).join(" "))
}

/// What a path in the module `here` stands for. The module `lib` is also a crate, named `dep`.
fn meanings(source: &str, path: &str) -> String {
    let outline = Outline::new(source).unwrap();
    let crate_named = |_, name: &str| outline.top_module("lib").filter(|_| name == "dep");
    let scope = Scope::new(&outline, &crate_named);
    let asker = outline[named(&outline, "here")].children[0];
    let path = path.split("::").map(String::from).collect_vec();
    let meanings = scope.resolve(asker, &path).into_iter();
    meanings
        .map(|meaning| meaning.item().map_or("outside".into(), |id| path_of(&outline, id)))
        .join(" ")
}

#[test]
fn members_and_imports_are_items_of_their_own() {
    let source = "mod a { use b::{self, c as d}; trait E { fn f(); } impl G { const H: u8 = 0; } }";
    let outline = Outline::new(source).unwrap();
    let named_ids = outline.ids().filter(|&id| !outline[id].name.is_empty());
    let paths = named_ids.map(|id| path_of(&outline, id)).join(" ");
    assert_eq!(paths, "a a::b a::d a::E a::E::f a::H");
}

#[test]
fn a_byte_is_in_the_innermost_module() {
    let source = "fn x() {} mod a { fn y() {} mod b { fn z() { mod c { w!(); } } } }";
    let outline = Outline::new(source).unwrap();
    let module_at = |mark| path_of(&outline, outline.module_at(source.find(mark).unwrap()));
    assert_eq!(['x', 'y', 'w'].map(module_at), ["", "a", "a::b"]);
}

#[test]
fn a_macro_is_in_scope_until_its_module_ends() {
    let source = "macro_rules! a {() => {}} mod x { macro_rules! b {() => {}} }
        #[macro_use] mod y { macro_rules! c {() => {}} } mod z {}";
    let outline = Outline::new(source).unwrap();
    assert_eq!(outline[named(&outline, "x")].inherited_macros, ["a"]);
    assert_eq!(outline[named(&outline, "z")].inherited_macros, ["a", "c"]);
}

#[test]
fn calls_are_expanded() {
    let nested =
        "macro_rules! m { ($($t:ident: $($f:ident),*;)*) => { $(struct $t; $(fn $f() {})*)* } }";
    assert_eq!(generated(&format!("{nested} m!(A: b, c; D: ;);")).unwrap(), "A b c D");
    let recursive =
        "macro_rules! m { () => {}; ($a:ident $($b:tt)*) => { fn $a() {} m!($($b)*); } }";
    assert_eq!(generated(&format!("{recursive} m!(a b);")).unwrap(), "a b");
    assert_eq!(generated("thread_local!(static A: u8 = 0);").unwrap(), "A");
}

#[test]
fn a_fragment_can_be_longer_than_the_first_window() {
    let sum = ["1"; 200].join(" + ");
    let rules = "macro_rules! m { ($($n:ident = $e:expr),*) => { $(const $n: u8 = $e;)* } }";
    assert_eq!(generated(&format!("{rules} m!(A = {sum}, B = {sum});")).unwrap(), "A B");
}

#[test]
fn an_uncertain_call_is_opaque() {
    assert_eq!(generated("unknown!();"), None);
    assert_eq!(generated("#[cfg(unix)] macro_rules! m { () => {} } m!();"), None);
    assert_eq!(generated("macro_rules! m { () => { m!(); } } m!();"), None);
}

#[test]
fn paths_go_through_imports_and_globs() {
    let source = "mod a { pub struct S; pub struct T; struct Hidden; pub enum E { V } }
        mod here { fn f() {} struct T; use crate::a::{*, S as Alias, E::*}; }";
    assert_eq!(meanings(source, "Alias"), "a::S");
    assert_eq!(meanings(source, "T"), "here::T");
    assert_eq!(meanings(source, "V"), "a::E");
    assert_eq!(meanings(source, "Hidden"), "outside");
}

#[test]
fn self_imports_a_crate_and_not_its_function_of_that_name() {
    let source = "mod lib { pub fn dep() {} } mod here { fn f() {} pub use dep::{self, *}; }";
    assert_eq!(meanings(source, "dep"), "lib lib::dep");
}

#[test]
fn a_declaration_loses_single_imports() {
    let source = "use a::{self, b::{c, d}, e as f};\nuse g::h;\n";
    let outline = Outline::new(source).unwrap();
    let tokens = Tokens::new(source).unwrap();
    let without = |names: &[&str]| {
        let mut edits = Edits::new(&tokens);
        outline.remove(names.iter().map(|name| named(&outline, name)), &mut edits);
        edits.apply()
    };
    assert_eq!(without(&["c", "h"]), "use a::{self, b::d, e as f};\n");
    assert_eq!(without(&["c", "d", "f"]), "use a::{self};\nuse g::h;\n");
}
