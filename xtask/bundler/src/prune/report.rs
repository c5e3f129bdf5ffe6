//! What rustc says about a draft: the items that it finds unused, or the names that it misses.

use std::collections::{BTreeSet, HashSet};

use anyhow::Result;
use cargo_metadata::diagnostic::Diagnostic;

use super::draft::Draft;
use crate::items::{Id, Kind};
use crate::tokens::splice;
use crate::toolchain::rustc::{Outcome, Rejection, Rustc, MAIN};

const LINTS: [&str; 4] = ["dead_code", "unused_imports", "unused_macros", "unused_macro_rules"];

pub enum Lints {
    Found(Report),
    Rejected(Rejection),
}

pub struct Report {
    unused: HashSet<Id>,
    /// Functions and macro rules with an unused item inside, whose mentions rustc has not followed.
    partly_unused: HashSet<Id>,
}

pub fn lint(draft: &Draft, rustc: &Rustc) -> Result<Lints> {
    Ok(match rustc.lint(&without_underscores(draft)?, &LINTS)? {
        Outcome::Accepted(compiled) => Lints::Found(Report::new(&compiled.warnings, draft)),
        Outcome::Rejected(rejection) => Lints::Rejected(rejection),
    })
}

impl Report {
    fn new(lints: &[Diagnostic], draft: &Draft) -> Self {
        let outline = draft.outline();
        let mut starts = BTreeSet::new();
        let mut ends = BTreeSet::new();
        for span in lints.iter().flat_map(|lint| &lint.spans) {
            if span.is_primary && span.file_name == MAIN {
                starts.insert(span.byte_start as usize);
                ends.insert(span.byte_end as usize);
            }
        }
        let is_reported = |id: Id| {
            let name = &outline[id].name_span;
            match outline[id].kind {
                _ if name.is_empty() => false,
                // rustc points at as much of the path as this import has to itself.
                Kind::Import(_) => ends.contains(&name.end),
                _ => starts.contains(&name.start),
            }
        };
        // A dead trait is reported without its members.
        let is_in_trait = |id: Id| matches!(outline[outline[id].parent].kind, Kind::Trait);
        let is_unused =
            |&id: &Id| is_reported(id) || is_in_trait(id) && is_reported(outline[id].parent);
        let unused: HashSet<Id> = outline.ids().filter(is_unused).collect();

        // Nor is the implementation of a dead method reported, which a function may hold.
        let dead_methods: Vec<Id> = unused.iter().copied().filter(|&id| is_in_trait(id)).collect();
        let has_dead_part = |&id: &Id| {
            let facts = &draft.facts[id];
            let may_implement = |&method: &Id| facts.mentions.contains(&outline[method].name);
            let holds_lint = || starts.range(outline[id].span.clone()).next().is_some();
            facts.has_inner_items && (holds_lint() || dead_methods.iter().any(may_implement))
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

/// The names that an error puts in backticks, in its message, its labels and its notes.
pub fn quoted_names(error: &Diagnostic) -> BTreeSet<String> {
    let labels = error.spans.iter().filter_map(|span| span.label.as_ref());
    let notes = error.children.iter().map(|note| &note.message);
    let texts = labels.chain(notes).chain([&error.message]);
    let quotes = texts.flat_map(|text| text.split('`').skip(1).step_by(2));
    let names = quotes.flat_map(|quote| quote.split(|c: char| !c.is_alphanumeric() && c != '_'));
    names.filter(|name| !name.is_empty()).map(str::to_owned).collect()
}

/// rustc is silent about a macro whose name begins with `_`, so those get a letter in its place.
fn without_underscores(draft: &Draft) -> Result<String> {
    let items = draft.outline().ids().map(|id| &draft.outline()[id]);
    let hidden = items.filter(|item| item.kind.is_macro() && item.name.starts_with('_'));
    let names: HashSet<&str> = hidden.map(|item| item.name.as_str()).collect();
    let tokens = draft.program.tokens()?;
    let uses = tokens.all().filter(|token| names.contains(token.text()));
    let starts = uses.map(|token| token.span().start);
    Ok(splice(tokens.source, starts.map(|start| (start..start + 1, "Z".to_owned())).collect()))
}
