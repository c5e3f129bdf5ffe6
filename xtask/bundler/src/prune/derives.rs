//! Removes the derives, and the impls of `std`'s plainest traits, that nothing needs.
//!
//! No lint finds those. So they are all removed, and each that rustc then misses is put back.
//! That is sound only where a missing impl must be an error, and not a reason to call something
//! else: see [`is_missed_loudly`] and [`candidates`].

use std::collections::BTreeSet;

use anyhow::Result;
use itertools::Itertools;
use quote::ToTokens;
use syn::punctuated::Punctuated;
use syn::{Attribute, Token};

use super::draft::Draft;
use super::links::Links;
use super::plain_traits::{is_missed_loudly, Plain, PLAIN_TRAITS};
use super::report::{self, Lints, Report};
use crate::items::{Code, Id, Kind};
use crate::tokens::{span_of, Edits};
use crate::toolchain::rustc::{Rejection, Rustc};

/// Past this many runs of rustc for one vague error, all its suspects are put back.
const MAX_TRIALS: usize = 4;

/// All that one type derives or implements of one trait. Taking only some of its impls could
/// change what inference chooses.
struct Candidate {
    of_type: Id,
    plain: &'static Plain,
    impls: Vec<Id>,
}

/// A smaller draft and rustc's report on it, if there is anything to remove.
pub fn without_unneeded(draft: &Draft, rustc: &Rustc) -> Result<Option<(Draft, Report)>> {
    // rustc would not miss what only the judge compiles.
    if draft.facts.iter().any(|facts| facts.mentions.is_conditional) {
        return Ok(None);
    }
    let mut candidates = candidates(&Links::new(draft));
    while !candidates.is_empty() {
        let smaller = draft.edited(|edits| remove(candidates.iter(), draft, edits))?;
        let rejection = match report::lint(&smaller, rustc)? {
            Lints::Found(report) => return Ok(Some((smaller, report))),
            Lints::Rejected(rejection) => rejection,
        };
        let Some((suspicion, mut missed)) = suspects(&candidates, &rejection, draft) else {
            break;
        };
        if suspicion < Suspicion::IndexedType {
            if let Some(place) = culprit(&missed, &candidates, &rejection, draft, rustc)? {
                missed = vec![place];
            }
        }
        for place in missed.into_iter().rev() {
            candidates.remove(place);
        }
    }
    Ok(None)
}

/// The places of the candidates that the errors point at most closely, and how closely.
fn suspects(
    candidates: &[Candidate],
    rejection: &Rejection,
    draft: &Draft,
) -> Option<(Suspicion, Vec<usize>)> {
    let errors = rejection.errors().map(report::quoted_names).collect_vec();
    let suspicion = |candidate: &Candidate| {
        errors.iter().filter_map(|error| candidate.suspicion(error, draft)).max()
    };
    let strongest = candidates.iter().filter_map(suspicion).max()?;
    let places = candidates.iter().positions(|candidate| suspicion(candidate) == Some(strongest));
    Some((strongest, places.collect()))
}

/// The first of the suspects that changes the errors when it alone is put back.
fn culprit(
    suspects: &[usize],
    candidates: &[Candidate],
    rejection: &Rejection,
    draft: &Draft,
    rustc: &Rustc,
) -> Result<Option<usize>> {
    let messages =
        |rejection: &Rejection| rejection.errors().map(|error| error.message.clone()).collect_vec();
    for &place in suspects.iter().take(MAX_TRIALS) {
        let others = candidates[..place].iter().chain(&candidates[place + 1..]);
        let trial = draft.edited(|edits| remove(others, draft, edits))?;
        match report::lint(&trial, rustc)? {
            Lints::Rejected(again) if messages(&again) == messages(rejection) => {}
            _ => return Ok(Some(place)),
        }
    }
    Ok(None)
}

/// What an error names of a candidate, from the loosest hint to the closest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Suspicion {
    Type,
    Trait,
    /// "cannot index into a value of type `Grid`" names no trait.
    IndexedType,
    TypeAndMethod,
    TypeAndTrait,
}

impl Candidate {
    fn suspicion(&self, error: &BTreeSet<String>, draft: &Draft) -> Option<Suspicion> {
        let names_any = |names: &[&str]| names.iter().any(|&name| error.contains(name));
        if !error.contains(&draft.outline()[self.of_type].name) {
            return names_any(self.plain.names).then_some(Suspicion::Trait);
        }
        Some(if names_any(self.plain.names) {
            Suspicion::TypeAndTrait
        } else if names_any(self.plain.methods) {
            Suspicion::TypeAndMethod
        } else if self.plain.names == ["Index"] {
            Suspicion::IndexedType
        } else {
            Suspicion::Type
        })
    }
}

fn candidates(links: &Links) -> Vec<Candidate> {
    let draft = links.draft;
    let outline = draft.outline();
    let traits = PLAIN_TRAITS.iter().filter(|plain| is_missed_loudly(plain, links)).collect_vec();
    let impls = outline.ids().into_group_map_by(|&id| links.owners[id].for_type.first().copied());
    let mut candidates = Vec::new();
    for id in outline.ids().filter(|&id| matches!(outline[id].kind, Kind::Type)) {
        let implementing = |names: &[&str]| {
            let own = impls.get(&Some(id)).into_iter().flatten().copied();
            let of_trait = |block: Id| draft.facts[block].header.of_trait.last();
            own.filter(|&block| of_trait(block).is_some_and(|name| names.contains(&&**name)))
                .collect_vec()
        };
        let is_editable = |id: Id| draft.is_library(id) && !outline[id].is_generated;
        // A method that a type lacks is looked for behind its `Deref`.
        if !is_editable(id) || !implementing(&["Deref"]).is_empty() {
            continue;
        }
        let derived = derives(draft, id).flat_map(|(_, names)| names).collect_vec();
        for &plain in &traits {
            let impls = implementing(plain.names);
            let is_derived = derived.iter().any(|name| plain.names.contains(&&**name));
            // An enum's `#[default]` needs its derive.
            let is_marked = plain.names == ["Default"] && !outline[id].other_names.is_empty();
            if (is_derived || !impls.is_empty())
                && !is_marked
                && impls.iter().all(|&block| is_editable(block))
            {
                candidates.push(Candidate { of_type: id, plain, impls });
            }
        }
    }
    candidates
}

/// Each `#[derive]` of a type, with the traits that it lists.
fn derives(draft: &Draft, id: Id) -> impl Iterator<Item = (&Attribute, Vec<String>)> {
    let attributes = match &draft.outline()[id].code {
        Code::Item(item) => match &**item {
            syn::Item::Enum(data) => &data.attrs[..],
            syn::Item::Struct(data) => &data.attrs,
            _ => &[],
        },
        _ => &[],
    };
    let derives = attributes.iter().filter(|attribute| attribute.path().is_ident("derive"));
    derives.filter_map(|attribute| {
        let list = attribute.parse_args_with(Punctuated::<syn::Path, Token![,]>::parse_terminated);
        let names =
            list.ok()?.into_iter().map(|path| path.to_token_stream().to_string().replace(' ', ""));
        Some((attribute, names.collect()))
    })
}

fn remove<'a>(candidates: impl Iterator<Item = &'a Candidate>, draft: &Draft, edits: &mut Edits) {
    for (id, own) in candidates.into_group_map_by(|candidate| candidate.of_type) {
        draft.outline().remove(own.iter().flat_map(|candidate| candidate.impls.clone()), edits);
        for (attribute, mut names) in derives(draft, id) {
            let count = names.len();
            names.retain(|name| {
                !own.iter().any(|candidate| candidate.plain.names.contains(&&**name))
            });
            if names.is_empty() {
                edits.erase(span_of(attribute));
            } else if names.len() < count {
                edits.replace(span_of(attribute), format!("#[derive({})]", names.join(", ")));
            }
        }
    }
}
