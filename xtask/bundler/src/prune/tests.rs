//! Pruning of small sources, in which `lib` and `other` are libraries and "dead" marks what must go.

use cargo_metadata::Edition;

use super::*;

fn draft(source: &str) -> Draft {
    Draft::new(Program::for_test(source, &["lib", "other", "marks"]))
}

#[track_caller]
fn assert_keeps(pruned: &Draft, wanted: &[&str]) {
    let source = &pruned.program.source.text;
    assert!(!source.to_lowercase().contains("dead"), "{source}");
    for text in wanted {
        assert!(source.contains(text), "no `{text}` in\n{source}");
    }
}

#[track_caller]
fn check_names(source: &str, wanted: &[&str]) {
    assert_keeps(&by_names(&draft(source)).unwrap(), wanted);
}

#[track_caller]
fn check(source: &str, wanted: &[&str]) {
    let rustc = Rustc::new(Edition::E2021).unwrap();
    let whole = draft(source);
    match prune(&whole, by_names(&whole).unwrap(), &rustc).unwrap() {
        Pruned::Fully(pruned) => assert_keeps(&pruned, wanted),
        Pruned::Partly(_, errors) | Pruned::Not(_, errors) => panic!("{errors}"),
    }
}

#[test]
fn a_path_keeps_only_what_it_leads_to() {
    let source = r#"
        fn main() { lib::a::f(); let g = 1; }
        mod lib {
            pub mod a { pub fn f() { "alive"; } }
            pub mod b { pub fn f() { "dead"; } pub fn g() { "dead"; } }
        }"#;
    check_names(source, &["alive"]);
}

#[test]
fn a_method_keeps_only_a_trait_that_is_in_scope() {
    let source = r#"
        use lib::prelude::*;
        fn main() { 1.size(); use lib::inner::*; }
        mod lib {
            pub mod prelude { pub use super::hidden::Unnamed as _; }
            pub mod inner { pub trait InBlock { fn size(&self) {} } }
            pub mod hidden {
                pub trait Unnamed { fn size(&self) {} }
            }
            pub mod elsewhere { pub trait Dead { fn size(&self) {} } }
        }"#;
    check_names(source, &["trait Unnamed", "Unnamed as _", "trait InBlock"]);
}

#[test]
fn a_type_parameter_keeps_no_constant() {
    let source = r#"
        fn main() { lib::Table::<u8, u8>::size(); }
        mod lib {
            #[cfg(windows)] const K: &str = "dead";
            const V: usize = 1;
            pub struct Table<K, V>(K, V);
            impl<K, V> Table<K, V> { pub fn size() -> usize { None::<K>; V } }
        }"#;
    check_names(source, &["const V"]);
}

#[test]
fn what_acts_unnamed_goes_with_its_crate() {
    let source = r#"
        fn main() { lib::f() }
        mod lib { pub fn f() {} unknown!(alive); fn g() { crate::other::h() } }
        mod other { pub fn h() {} unknown!(dead); impl Unknown for Dead {} }"#;
    check_names(source, &["unknown!(alive)"]);
}

#[test]
fn a_crate_that_is_not_there_is_named_only_if_it_is_reached() {
    let source = r#"
        use lib::prelude::*;
        fn main() { lib::f() }
        mod lib {
            use ::dead_crate as pool;
            use ::used_crate as used;
            pub fn f() { used::f() }
            fn g() { pool::f() }
            pub mod parallel { pub use ::dead_crate::*; }
            pub mod prelude { pub use super::inner::*; }
            mod inner { pub use ::passed_crate::Trait; }
        }"#;
    check_names(source, &["used_crate", "passed_crate::Trait", "inner::*"]);
}

#[test]
fn the_solution_loses_only_an_unused_procedural_macro() {
    let source = r#"
        use lib::f;
        use marks::{dead, used};
        #[used] fn main() {}
        mod lib { pub fn f() {} }
        mod marks {
            macro_rules! dead { () => {} }
            macro_rules! used { () => {} }
            pub(crate) use {dead, used};
        }"#;
    check_names(source, &["fn f", "use marks::used;", "macro_rules! used"]);
}

#[test]
fn a_cfg_spares_only_the_methods_that_it_can_lead_to() {
    let source = r#"
        fn main() { lib::Active::default().inner.show(); let _ = lib::Fancy; }
        mod lib {
            #[cfg(ONLINE_JUDGE)] pub type Active = Holder<There>;
            #[cfg(not(ONLINE_JUDGE))] pub type Active = Holder<Here>;
            #[derive(Default)] pub struct Holder<T> { pub inner: T }
            #[derive(Default)] pub struct Here;
            #[derive(Default)] pub struct There;
            pub struct Fancy;
            impl Here { pub fn show(&self) { "here"; } }
            impl There { pub fn show(&self) { "there"; } }
            impl Fancy { pub fn show(&self) { "dead"; } }
        }"#;
    check(source, &["\"here\"", "\"there\""]);
}

#[test]
fn a_thread_local_keeps_its_type() {
    let source = r#"
        fn main() { #[cfg(debug_assertions)] lib::roll(); }
        mod lib {
            struct Dice(u8);
            thread_local! { static DICE: Dice = Dice(1); }
            pub fn roll() -> u8 { DICE.with(|dice| dice.0) }
        }"#;
    check(source, &["struct Dice"]);
}

#[test]
fn a_failed_round_costs_only_the_items_at_fault() {
    // Nothing names `Only`, yet inference arrives at it as the only type that fits.
    let source = r#"
        fn main() { lib::size(); }
        mod lib {
            pub struct Only(pub u16);
            struct Picker;
            impl AsRef<Only> for Picker { fn as_ref(&self) -> &Only { &Only(0) } }
            fn size_of_pick<T>() -> usize where Picker: AsRef<T> { size_of::<T>() }
            pub fn size() -> usize { size_of_pick() }
            pub fn dead() {}
        }"#;
    check(source, &["impl AsRef<Only>"]);
}

#[test]
fn a_function_goes_with_its_import_though_its_module_stays() {
    let source = r#"
        fn main() { lib::f() }
        mod lib {
            pub(crate) mod trace { pub fn trace() { "dead"; } pub fn step() {} }
            mod light { pub(crate) use super::trace; pub use super::trace::trace; }
            pub use light::trace as exported;
            pub fn f() { trace::step() }
        }"#;
    check(source, &["fn step"]);
}

#[test]
fn an_impl_that_only_a_bound_asks_for_stays() {
    // Without either, the call would still compile, and reach `Quiet`.
    let source = r#"
        use lib::*;
        fn main() { (&Shown(Cell)).show(); }
        mod lib {
            use std::fmt;
            #[derive(Clone)] pub struct Cell;
            impl fmt::Display for Cell {
                fn fmt(&self, _: &mut fmt::Formatter) -> fmt::Result { Ok(()) }
            }
            pub struct Shown<T>(pub T);
            pub trait Loud { fn show(&self) {} }
            pub trait Quiet { fn show(&self) {} }
            impl<T: ToString + ToOwned> Loud for Shown<T> {}
            impl<T> Quiet for &Shown<T> {}
        }"#;
    check(source, &["#[derive(Clone)]", "Display for Cell"]);
}

#[test]
fn an_unused_trait_goes_with_the_impls_that_macros_write() {
    let source = r#"
        fn main() { lib::f() }
        mod lib {
            pub fn f() {}
            trait Dead {}
            macro_rules! bounded { ($($bound:tt)+) => { impl<T: $($bound)+ + Copy> Dead for [T] {} } }
            bounded!(Ord);
            macro_rules! each {
                ($t:ty) => { impl Dead for $t {} };
                ($($t:ty)*) => { $(each!($t);)* };
            }
            each!(u8 u16);
        }"#;
    check_names(source, &["fn f"]);
}

#[test]
fn a_word_in_a_macro_keeps_only_what_it_could_name_there() {
    let source = r#"
        use lib::shapes::*;
        macro_rules! call { ($module:ident $name:ident) => { lib::$module::$name() } }
        fn main() { let line = call!(named point); assert!(matches!(line, Round)); }
        mod lib {
            pub mod named { pub fn point() { "alive"; } }
            pub mod shapes { pub use super::kinds::Shape::*; }
            pub mod kinds { pub enum Shape { Round } }
            pub mod geometry { pub fn point() { "dead"; } pub fn line() { "dead"; } }
        }"#;
    check_names(source, &["alive", "enum Shape"]);
}

#[test]
fn a_macro_can_reach_the_parent_of_its_caller() {
    let source = r#"
        macro_rules! up { () => { super::above() } }
        fn main() { lib::outer::inner::f() }
        mod lib { pub mod outer { fn above() {} pub mod inner { pub fn f() { up!() } } } }"#;
    check_names(source, &["fn above"]);
}

#[test]
fn a_macro_that_writes_items_keeps_only_what_they_name() {
    let source = r#"
        fn main() { lib::Meter::size(); }
        mod lib {
            macro_rules! unit {
                ($name:ident) => { pub struct $name; impl $name { pub fn size() { used() } } };
            }
            unit!(Meter);
            fn used() {}
            fn size() { "dead"; }
        }"#;
    check_names(source, &["macro_rules! unit", "fn used"]);
}

#[test]
fn a_function_may_have_the_name_of_a_crate() {
    let source = "fn main() { lib::f() } mod lib { use std::alloc::alloc; pub fn f() { alloc; } }";
    check_names(source, &["use std::alloc::alloc"]);
}
