//! Gives each exported macro its path at the root of its own library.
//!
//! `#[macro_export]` would put it at the root of the bundle, where two libraries could clash.
//! A `use` takes its place, and stands in a module of its own: there the name means the macro
//! alone, and not also a function or a module that shares it.

use anyhow::Result;
use itertools::Itertools;

use super::survey::Survey;
use crate::items::{Id, Kind, Outline};
use crate::resolve::SOLUTION;
use crate::tokens::{is_among, Edits, Tokens};

/// The compiler rejects `use warn;` as ambiguous, since an attribute has that name too.
const ATTRIBUTES: &str = "allow cold deny deprecated doc expect feature forbid ignore inline \
    link path repr used warn";

/// The module, at the root of the library, that holds nothing but this macro.
pub fn holder(name: &str) -> String {
    format!("__{name}")
}

/// A name as it must be written: `r#try` for `try`.
pub fn escaped(name: &str) -> String {
    let is_plain = name == "_" || name != "gen" && syn::parse_str::<syn::Ident>(name).is_ok();
    format!("{}{name}", if is_plain { "" } else { "r#" })
}

pub fn export(source: String, survey: &Survey) -> Result<String> {
    if !source.contains("macro_export") {
        return Ok(source);
    }
    let (tokens, outline) = (Tokens::new(&source)?, Outline::new(&source)?);
    let is_library = |id| survey.owner(&outline, id) != SOLUTION;
    let mut edits = Edits::new(&tokens);
    for at in tokens.find(&["#", "[", "macro_export"]) {
        let library = outline.top_at(tokens[at].span.start);
        if !is_library(library) {
            continue;
        }
        edits.erase(tokens.span(at..tokens[at + 1].last + 1));
        // No path leads into a function, so a macro there is exported as a copy.
        let in_block = tokens.ancestors(at).any(|it| tokens.module(it).is_none());
        if in_block && !tokens[at].in_call && !tokens[at].in_rules {
            let name = tokens.after_attributes(at) + 2;
            let rules = tokens.slice(name + 2..tokens[name + 1].last);
            let (name, end) = (tokens.name(name), outline[library].span.end - 1);
            let (holder, body) = (holder(name), copy(name, rules));
            edits.insert(end, format!("    pub(crate) mod {holder} {{ {body} }}\n"));
            edits.insert(end, format!("    pub(crate) use self::{holder}::{};\n", escaped(name)));
        }
    }
    for id in outline.ids().filter(|&id| is_library(id)) {
        if matches!(outline[id].kind, Kind::Macro { is_exported: true }) {
            lead_to_root(id, &outline, &source, &mut edits);
        }
    }
    Ok(edits.apply())
}

/// A holder's contents, for a macro that it cannot import.
fn copy(name: &str, rules: &str) -> String {
    let alias = escaped(name);
    format!("macro_rules! {name}_ {{ {rules} }} pub(crate) use {name}_ as {alias};")
}

fn lead_to_root(id: Id, outline: &Outline, source: &str, edits: &mut Edits) {
    let item = &outline[id];
    let (holder, name) = (holder(&item.name), escaped(&item.name));
    let conditions = outline.lineage(id).flat_map(|id| &outline[id].conditions);
    let conditions = conditions.map(|it| format!("{it} ")).unique().join("");
    let mut add_after = |id: Id, code: String| {
        let span = &outline[id].span;
        let margin = edits.indentation(span.start);
        edits.insert(span.end, format!("\n{margin}{conditions}pub(crate) {code}"));
    };
    let import = if is_among(&name, ATTRIBUTES) && !item.is_generated {
        let rules = outline[id].children.iter().map(|&it| &outline[it].span);
        copy(&name, &rules.map(|it| &source[it.clone()]).join(" "))
    } else {
        format!("pub(crate) use {name};")
    };
    let mut last = outline.written(id);
    add_after(last, format!("mod {holder} {{ {import} }}"));
    while outline[last].parent != outline.top(id) {
        last = outline[last].parent;
        let module = escaped(&outline[last].name);
        add_after(last, format!("use self::{module}::{holder};"));
    }
    add_after(last, format!("use self::{holder}::{name};"));
}
