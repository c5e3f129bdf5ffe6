//! The items that rustc finds unused.

use std::collections::HashSet;

use anyhow::Result;

use crate::bundle::rustc::{Rejection, Rustc};
use crate::bundle::syntax::{splice, Id, Kind, Outline, Span, Tokens};

const LINTS: [&str; 4] = [
    "dead_code",
    "unused_imports",
    "unused_macros",
    "unused_macro_rules",
];

pub struct Report(HashSet<Id>);

impl Report {
    pub fn new(source: &str, outline: &Outline, rustc: &Rustc) -> Result<Result<Self, Rejection>> {
        let lints = match rustc.lint(&without_underscores(source, outline)?, &LINTS)? {
            Ok((_, lints)) => lints,
            Err(rejection) => return Ok(Err(rejection)),
        };
        let spans = lints.iter().flat_map(|lint| &lint.spans);
        let spans = spans.filter(|span| span.is_primary && span.file_name == "main.rs");
        let spans = Vec::from_iter(spans.map(|it| it.byte_start as usize..it.byte_end as usize));
        let is_reported = |&id: &Id| {
            let name = &outline[id].name_span;
            let points_at = |span: &Span| match outline[id].kind {
                Kind::Import(_) => span.end == name.end,
                _ => span.start == name.start,
            };
            !name.is_empty() && spans.iter().any(points_at)
        };
        Ok(Ok(Self(outline.ids().filter(is_reported).collect())))
    }

    pub fn contains(&self, id: Id) -> bool {
        self.0.contains(&id)
    }
}

/// rustc is silent about a macro whose name begins with `_`. No byte moves.
fn without_underscores(source: &str, outline: &Outline) -> Result<String> {
    let macros = outline.ids().map(|id| &outline[id]);
    let macros = macros.filter(|it| matches!(it.kind, Kind::Macro { .. }));
    let names = HashSet::<&str>::from_iter(macros.map(|it| it.name.as_str()));
    let tokens = Tokens::new(source)?;
    let is_hidden = |name: &str| name.starts_with('_') && names.contains(name);
    let hidden = (0..tokens.len()).filter(|&at| is_hidden(tokens.text(at)));
    let starts = hidden.map(|at| tokens[at].span.start);
    let edits = starts.map(|start| (start..start + 1, "Z".to_owned()));
    Ok(splice(source, edits.collect()))
}
