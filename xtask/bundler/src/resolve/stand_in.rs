//! Stand-ins for crates of procedural macros, which no source file can hold.
//!
//! A stand-in exports an empty macro under each of the crate's names. It is inlined and pruned
//! like any library, so what is left of it afterwards is what the solution really uses.

use anyhow::Result;
use syn::{Attribute, Ident, Item};

/// The names of the macros that a crate with this root file exports.
pub fn exported_macros(root: &str) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for item in syn::parse_file(root)?.items {
        if let Item::Fn(function) = item {
            let exported = function
                .attrs
                .iter()
                .find_map(|attribute| macro_name(attribute, &function.sig.ident));
            names.extend(exported);
        }
    }
    names.sort();
    // A crate can define one macro twice, under opposite cfgs.
    names.dedup();
    Ok(names)
}

fn macro_name(attribute: &Attribute, function: &Ident) -> Option<String> {
    let path = attribute.path();
    if path.is_ident("proc_macro_derive") {
        let arguments = attribute.meta.require_list().ok()?.tokens.clone();
        return arguments.into_iter().next().map(|name| name.to_string());
    }
    let is_macro = path.is_ident("proc_macro") || path.is_ident("proc_macro_attribute");
    is_macro.then(|| function.to_string())
}

pub fn source(macros: &[String]) -> String {
    let define = |name| format!("#[macro_export]\nmacro_rules! {name} {{ () => {{}}; }}\n");
    macros.iter().map(define).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_each_kind_of_macro() {
        let root = "
            #[proc_macro] pub fn called() {}
            #[proc_macro_attribute] pub fn attached() {}
            #[proc_macro_derive(Derived, attributes(helper))] pub fn derive() {}
            #[inline] fn private() {}";
        assert_eq!(exported_macros(root).unwrap(), ["Derived", "attached", "called"]);
    }
}
