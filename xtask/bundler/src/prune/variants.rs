//! Removes the variants that no code names, from enums that are no more than a list of names.
//!
//! The other variants keep their numbers. Fields are never removed: one that nothing reads still
//! has a `Drop`, and is compared and printed by derives.

use std::collections::HashSet;

use anyhow::Result;
use syn::{Expr, Fields, ItemEnum, Variant};

use super::draft::Draft;
use crate::items::{Code, Id, Kind};
use crate::tokens::{name_of, span_of, Span};

/// With these, code can make a variant without naming it, or see that one is gone.
const LOW_LEVEL_WORDS: [&str; 4] = ["unsafe", "size_of", "size_of_val", "align_of"];

pub fn without_unnamed(draft: Draft) -> Result<Draft> {
    let is_low_level = |word: &&str| draft.facts.iter().any(|facts| facts.mentions.contains(word));
    if LOW_LEVEL_WORDS.iter().any(is_low_level) {
        return Ok(draft);
    }
    let mut spans = Vec::new();
    for id in draft.outline.ids() {
        let item = &draft.outline[id];
        if let Code::Item(code) = &item.code {
            match &**code {
                syn::Item::Enum(data) if draft.is_library(id) && !item.is_generated => {
                    spans.extend(removable(data, &names_outside(id, &draft)));
                }
                _ => {}
            }
        }
    }
    if spans.is_empty() {
        return Ok(draft);
    }
    draft.edited(|edits| spans.into_iter().for_each(|span| edits.remove(span)))
}

/// The names of this enum's variants that other items mention or import.
fn names_outside(enumeration: Id, draft: &Draft) -> HashSet<&String> {
    let is_named_by = |id: Id, name: &String| match &draft.outline[id].kind {
        Kind::Import(import) => import.path.contains(name),
        _ => id != enumeration && draft.facts[id].mentions.contains(name),
    };
    let names = draft.outline[enumeration].other_names.iter();
    names.filter(|name| draft.outline.ids().any(|id| is_named_by(id, name))).collect()
}

/// The spans of the variants to remove, each with its comma.
fn removable(data: &ItemEnum, named: &HashSet<&String>) -> Vec<Span> {
    // With fewer than two variants, an enum is another kind of thing.
    if named.len() < 2 || !data.variants.iter().all(is_plain) {
        return Vec::new();
    }
    let mut spans = Vec::new();
    // Whether the next variant that stays takes its number from this one.
    let mut is_counted_on = false;
    for pair in data.variants.pairs().rev() {
        let variant = pair.value();
        if is_counted_on || named.contains(&name_of(&variant.ident)) {
            is_counted_on = variant.discriminant.is_none();
        } else {
            spans.push(span_of(&pair));
        }
    }
    spans
}

/// Whether it has no fields, no attribute such as `#[default]`, and no number but a literal.
fn is_plain(variant: &Variant) -> bool {
    matches!(variant.fields, Fields::Unit)
        && variant.attrs.iter().all(|attribute| attribute.path().is_ident("doc"))
        && matches!(variant.discriminant, None | Some((_, Expr::Lit(_))))
}
