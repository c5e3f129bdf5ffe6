//! Gives each exported macro its path at the root of its own library.
//!
//! `#[macro_export]` would put it at the root of the bundle, where two libraries could clash.
//! A `use` takes its place, and stands in a module of its own, the macro's holder: there the name
//! means the macro alone, and not also a function or a module that shares it.

use anyhow::Result;
use itertools::Itertools;

use super::survey::Survey;
use crate::items::{Id, Kind, Outline};
use crate::resolve::SOLUTION;
use crate::tokens::{escaped, Attribute, Edits, ItemHead, MacroDefinition, Module, Source, Tokens};

/// The compiler rejects `use warn;` as ambiguous, since an attribute has that name too.
const ATTRIBUTE_NAMES: [&str; 15] = [
    "allow",
    "cold",
    "deny",
    "deprecated",
    "doc",
    "expect",
    "feature",
    "forbid",
    "ignore",
    "inline",
    "link",
    "path",
    "repr",
    "used",
    "warn",
];

/// The name of the module that holds nothing but this macro.
pub fn holder(name: &str) -> String {
    format!("__{name}")
}

pub fn export(source: Source, survey: &Survey) -> Result<Source> {
    if !source.text.contains("macro_export") {
        return Ok(source);
    }
    let tokens = Tokens::new(&source.text)?;
    let outline = Outline::new(&source.text)?;
    let is_in_library = |id| survey.owner(&outline, id) != SOLUTION;
    let mut edits = Edits::new(&tokens);

    let attributes = tokens.all().filter_map(Attribute::at);
    for attribute in attributes.filter(|attribute| attribute.name.is("macro_export")) {
        let hash = attribute.hash;
        let library = outline.top(outline.module_at(hash.span().start));
        if !is_in_library(library) {
            continue;
        }
        edits.erase(attribute.whole().span());
        let in_block = hash.ancestors().any(|bracket| Module::opened_by(bracket).is_none());
        if in_block && !hash.in_macro() {
            if let Some(definition) = MacroDefinition::at(ItemHead::around(hash).keyword) {
                let closing_brace = outline[library].span.end - 1;
                edits.insert(closing_brace, exported_copy(definition));
            }
        }
    }
    for id in outline.ids() {
        if matches!(outline[id].kind, Kind::Macro { is_exported: true }) && is_in_library(id) {
            lead_to_root(id, &outline, &source.text, &mut edits);
        }
    }
    Ok(edits.apply_to(&source))
}

/// No path leads into a function, so a macro there is exported as a copy.
fn exported_copy(definition: MacroDefinition) -> String {
    let name = definition.name.name();
    let holder = holder(name);
    let copy = copy(name, definition.body.inside().text());
    let import = format!("pub(crate) use self::{holder}::{};", escaped(name));
    format!("pub(crate) mod {holder} {{ {copy} }}\n{import}\n")
}

/// A holder's contents, for a macro that it cannot import.
fn copy(name: &str, rules: &str) -> String {
    let alias = escaped(name);
    format!("macro_rules! {name}_ {{ {rules} }} pub(crate) use {name}_ as {alias};")
}

/// Puts a holder after the macro, and imports it into each module up to the library's root.
fn lead_to_root(id: Id, outline: &Outline, source: &str, edits: &mut Edits) {
    let definition = &outline[id];
    let holder = holder(&definition.name);
    let name = escaped(&definition.name);
    let conditions = outline.lineage(id).flat_map(|id| &outline[id].conditions);
    let conditions = conditions.map(|condition| format!("{condition} ")).unique().join("");
    let mut add_after = |id: Id, item: String| {
        let span = &outline[id].span;
        let margin = edits.indentation(span.start);
        edits.insert(span.end, format!("\n{margin}{conditions}pub(crate) {item}"));
    };

    let contents = if ATTRIBUTE_NAMES.contains(&name.as_str()) && !definition.is_generated {
        let mut rules = definition.children.iter().map(|&rule| &source[outline[rule].span.clone()]);
        copy(&name, &rules.join(" "))
    } else {
        format!("pub(crate) use {name};")
    };
    let mut last = outline.written(id);
    add_after(last, format!("mod {holder} {{ {contents} }}"));
    while outline[last].parent != outline.top(id) {
        last = outline[last].parent;
        let module = escaped(&outline[last].name);
        add_after(last, format!("use self::{module}::{holder};"));
    }
    add_after(last, format!("use self::{holder}::{name};"));
}
