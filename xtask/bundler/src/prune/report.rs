//! The items that rustc finds unused.

use std::collections::HashSet;

use anyhow::Result;

use crate::items::{Id, Kind, Outline};
use crate::tokens::{splice, Span, Tokens};
use crate::toolchain::rustc::{Rejection, Rustc, MAIN};

const LINTS: [&str; 4] = ["dead_code", "unused_imports", "unused_macros", "unused_macro_rules"];

pub struct Report {
    unused: HashSet<Id>,
    /// Functions and macro rules with an unused item inside, whose mentions rustc has not followed.
    partly_unused: HashSet<Id>,
}

impl Report {
    pub fn new(source: &str, outline: &Outline, rustc: &Rustc) -> Result<Result<Self, Rejection>> {
        let outcome = rustc.lint(&without_underscores(source, outline)?, &LINTS)?;
        Ok(outcome.map(|(_, lints)| {
            let spans = lints.iter().flat_map(|lint| &lint.spans);
            let spans = spans.filter(|span| span.is_primary && span.file_name == MAIN);
            let spans = spans.map(|span| span.byte_start as usize..span.byte_end as usize);
            Self::from_spans(&Vec::from_iter(spans), outline)
        }))
    }

    fn from_spans(spans: &[Span], outline: &Outline) -> Self {
        let is_reported = |id: Id| {
            let name = &outline[id].name_span;
            let points_at = |span: &Span| match outline[id].kind {
                Kind::Import(_) => span.end == name.end,
                _ => span.start == name.start,
            };
            !name.is_empty() && spans.iter().any(points_at)
        };
        // A dead trait is reported without its members.
        let in_trait = |id: Id| matches!(outline[outline[id].parent].kind, Kind::Trait);
        let is_unused =
            |&id: &Id| is_reported(id) || in_trait(id) && is_reported(outline[id].parent);
        let unused: HashSet<Id> = outline.ids().filter(is_unused).collect();

        // Nor is the implementation of a dead method reported, which a function may hold.
        let facts = super::facts::collect(outline);
        let has_dead_part = |&id: &Id| {
            let item = &outline[id];
            let may_implement =
                |&it: &Id| in_trait(it) && facts[id].mentions.contains(&outline[it].name);
            let holds = |span: &Span| item.span.contains(&span.start);
            facts[id].has_inner_items
                && (spans.iter().any(holds) || unused.iter().any(may_implement))
        };
        Self { partly_unused: outline.ids().filter(has_dead_part).collect(), unused }
    }

    pub fn is_unused(&self, id: Id) -> bool {
        self.unused.contains(&id)
    }

    pub fn has_dead_part(&self, id: Id) -> bool {
        self.partly_unused.contains(&id)
    }
}

/// rustc is silent about a macro whose name begins with `_`. No byte moves.
fn without_underscores(source: &str, outline: &Outline) -> Result<String> {
    let macros = outline.ids().map(|id| &outline[id]);
    let macros = macros.filter(|it| it.kind.is_macro());
    let names = HashSet::<&str>::from_iter(macros.map(|it| it.name.as_str()));
    let tokens = Tokens::new(source)?;
    let is_hidden = |name: &str| name.starts_with('_') && names.contains(name);
    let hidden = tokens.all().filter(|token| is_hidden(token.text()));
    let starts = hidden.map(|token| token.span().start);
    let edits = starts.map(|start| (start..start + 1, "Z".to_owned()));
    Ok(splice(source, edits.collect()))
}
