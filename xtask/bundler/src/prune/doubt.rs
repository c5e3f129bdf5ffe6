//! The items that the judge may need although rustc, with this machine's `cfg`s, calls them dead.
//!
//! An item behind a `cfg` can change what other code means. If `type Word` is `Narrow` here and
//! `Wide` on the judge, then `word.len()` is a method of `Wide` there, in code that has no `cfg`.
//! So doubt spreads from such an item to the types that it shows, to their methods, to the types
//! in those methods' signatures, and so on. Doubted items are pruned by names alone.

use std::collections::{HashMap, HashSet};

use super::facts::Pin;
use super::links::Links;
use crate::items::{Id, Kind};

pub fn doubted(links: &Links) -> HashSet<Id> {
    let outline = links.draft.outline();
    let varying: Vec<Id> = outline.ids().filter(|&id| varies(id, links)).collect();
    if varying.is_empty() {
        return HashSet::new();
    }
    let mut pending = varying.clone();
    // Where an item is absent, its name falls to another: in a glob, a trait or a `Deref`.
    for &id in &varying {
        let name = &outline[id].name;
        pending.extend(if outline.is_free(id) {
            links.free_items(name)
        } else {
            links.members(name)
        });
    }
    let mut methods = HashMap::<Id, Vec<Id>>::new();
    for id in outline.ids() {
        let header = &links.draft.facts[id].header;
        let owners = &links.owners[id];
        let children = &outline[id].children;
        // Any type can change, those of `std` too, and with it which trait or impl applies.
        match outline[id].kind {
            Kind::Trait => pending.extend(children),
            Kind::AssociatedType => pending.push(id),
            Kind::Impl if !header.of_trait.is_empty() => pending.extend(&owners.argument),
            Kind::Impl if header.is_partial || owners.for_type.is_empty() => {
                pending.extend(children)
            }
            Kind::Impl => {
                for &owner in &owners.for_type {
                    methods.entry(owner).or_default().extend(children);
                }
            }
            _ => {}
        }
    }

    let mut doubted = HashSet::new();
    while let Some(id) = pending.pop() {
        if doubted.insert(id) {
            pending.extend(shown_by(id, links));
            pending.extend(methods.get(&id).into_iter().flatten());
        }
    }
    doubted
}

/// Whether the judge's `cfg`s can change what this item is to other code.
fn varies(id: Id, links: &Links) -> bool {
    let outline = links.draft.outline();
    let facts = &links.draft.facts[id];
    if !facts.mentions.is_conditional {
        return false;
    }
    match outline[id].kind {
        // What varies in these shows in the items that they hold, or in those that call them.
        Kind::Module | Kind::Macro { .. } | Kind::Rule => false,
        Kind::Import(_) => {
            let lead = &links.leads[id];
            lead.goes_outside || !lead.targets.iter().all(|&target| outline[target].kind.is_macro())
        }
        // Callers do not see a function's body.
        Kind::Value if facts.pin == Pin::Never && outline[id].other_names.is_empty() => {
            facts.mentions.is_header_conditional
        }
        _ => true,
    }
}

/// The items that code can get at through this one.
fn shown_by(id: Id, links: &Links) -> Vec<Id> {
    let item = &links.draft.outline()[id];
    let facts = &links.draft.facts[id];
    let signature = facts.signature.as_ref().filter(|_| facts.pin == Pin::Never);
    let mentions = signature.unwrap_or(&facts.mentions);
    let mut shown = links.referents(id, mentions).items;
    shown.extend(mentions.open.iter().flat_map(|name| links.free_items(name)));
    shown.extend(&links.leads[id].targets);
    shown.extend(&item.children);
    shown
}
