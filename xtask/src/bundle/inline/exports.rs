//! Gives each exported macro its path at the root of its own library.
//!
//! `#[macro_export]` would put it at the root of the bundle, where two libraries could clash.
//! A `use` takes its place, and stands in a module of its own: there the name means the macro
//! alone, and not also a function or a module that shares it.

use anyhow::Result;
use itertools::Itertools;

use super::survey::Survey;
use crate::bundle::graph::SOLUTION;
use crate::bundle::syntax::{Edits, Id, Kind, Outline, Tokens};

/// The module, at the root of the library, that holds nothing but this macro.
pub fn holder(name: &str) -> String {
    format!("__{name}")
}

pub fn export(source: String, survey: &Survey) -> Result<String> {
    if !source.contains("macro_export") {
        return Ok(source);
    }
    let (tokens, outline) = (Tokens::new(&source)?, Outline::new(&source)?);
    let mut edits = Edits::new(&tokens);
    for at in (0..tokens.len()).filter(|&at| tokens.are(at, &["#", "[", "macro_export"])) {
        let top = tokens
            .ancestors(at)
            .last()
            .and_then(|open| tokens.module(open));
        if top.is_some_and(|name| survey.owner(name) != SOLUTION) {
            edits.erase(tokens.span(at..tokens[at + 1].last + 1));
        }
    }
    for id in outline.ids() {
        let is_library = survey.owner(&outline[outline.top(id)].name) != SOLUTION;
        if is_library && matches!(outline[id].kind, Kind::Macro { is_exported: true }) {
            lead_to_root(id, &outline, &mut edits);
        }
    }
    Ok(edits.apply())
}

fn lead_to_root(id: Id, outline: &Outline, edits: &mut Edits) {
    let holder = holder(&outline[id].name);
    let name = escaped(&outline[id].name);
    let conditions = outline.lineage(id).flat_map(|id| &outline[id].conditions);
    let conditions = conditions.map(|it| format!("{it} ")).unique().join("");
    let mut add_after = |id: Id, code: String| {
        let (span, code) = (&outline[id].span, format!("{conditions}pub(crate) {code}"));
        let margin = edits.indentation(span.start);
        edits.insert(span.end, format!("\n{margin}{code}"));
    };
    let mut chain = outline.lineage(outline.written(id)).collect_vec();
    chain.pop();
    add_after(
        chain[0],
        format!("mod {holder} {{ pub(crate) use {name}; }}"),
    );
    for &module in &chain[1..] {
        add_after(
            module,
            format!("use self::{}::{holder};", escaped(&outline[module].name)),
        );
    }
    add_after(
        chain[chain.len() - 1],
        format!("use self::{holder}::{name};"),
    );
}

/// A name as it must be written: `r#try` for `try`.
pub fn escaped(name: &str) -> String {
    let is_plain = name != "gen" && syn::parse_str::<syn::Ident>(name).is_ok();
    format!("{}{name}", if is_plain { "" } else { "r#" })
}
