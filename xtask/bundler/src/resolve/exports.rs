//! The macros that a crate of procedural macros exports, and the stand-in for that crate.
//!
//! A stand-in exports a `macro_rules!` under each name. It is inlined and pruned like any
//! library, so what is left of it tells which macros the solution uses.

use anyhow::Result;
use itertools::Itertools;
use proc_macro2::TokenTree;
use syn::{Attribute, Ident, Item};

use crate::tokens::{escaped, name_of};

#[derive(Clone, Debug, PartialEq)]
pub struct Export {
    pub name: String,
    pub kind: Kind,
    /// The function that expands it.
    pub function: String,
    /// The attributes that a derive takes for its own.
    pub helpers: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Attribute,
    Derive,
    Function,
}

/// The macros of the crate with this root file.
pub fn of(root: &str) -> Result<Vec<Export>> {
    let mut exports = Vec::new();
    for item in syn::parse_file(root)?.items {
        if let Item::Fn(function) = item {
            let mut attributes = function.attrs.iter();
            exports.extend(attributes.find_map(|attribute| export(attribute, &function.sig.ident)));
        }
    }
    // A crate can define one macro twice, under opposite cfgs.
    Ok(exports.into_iter().unique_by(|export| export.name.clone()).collect())
}

fn export(attribute: &Attribute, function: &Ident) -> Option<Export> {
    let kind = match attribute.path().get_ident()?.to_string().as_str() {
        "proc_macro" => Kind::Function,
        "proc_macro_attribute" => Kind::Attribute,
        "proc_macro_derive" => Kind::Derive,
        _ => return None,
    };
    let mut export = Export {
        name: name_of(function),
        kind,
        function: function.to_string(),
        helpers: Vec::new(),
    };
    if kind == Kind::Derive {
        // `Name, attributes(a, b)`
        let mut arguments = attribute.meta.require_list().ok()?.tokens.clone().into_iter();
        export.name = arguments.next()?.to_string();
        if let Some(TokenTree::Group(list)) = arguments.nth(2) {
            export.helpers =
                list.stream().into_iter().step_by(2).map(|name| name.to_string()).collect();
        }
    }
    Some(export)
}

/// No call of its macros compiles, so one that has not been expanded cannot go unnoticed.
pub fn stand_in(exports: &[Export]) -> String {
    let rule = r#"($($any:tt)*) => { compile_error!("a procedural macro was not expanded"); }"#;
    let names = exports.iter().map(|export| escaped(&export.name));
    names.map(|name| format!("#[macro_export]\nmacro_rules! {name} {{ {rule} }}\n")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_each_kind_of_macro() {
        let root = "
            #[proc_macro] pub fn called() {}
            #[proc_macro_attribute] pub fn attached() {}
            #[proc_macro_derive(Derived, attributes(one, two))] pub fn derive() {}
            #[inline] fn private() {}";
        let exports = of(root).unwrap();
        let found = exports.iter().map(|export| (export.name.as_str(), export.kind)).collect_vec();
        let expected =
            [("called", Kind::Function), ("attached", Kind::Attribute), ("Derived", Kind::Derive)];
        assert_eq!(found, expected);
        assert_eq!(exports[2].function, "derive");
        assert_eq!(exports[2].helpers, ["one", "two"]);
    }
}
