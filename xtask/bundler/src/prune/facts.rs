//! What the code of each item tells about it: whom it names, and whether it acts unnamed.

use std::collections::BTreeSet;

use quote::{quote, ToTokens};
use syn::visit::{self, Visit};

use super::heads::{head, Header};
use super::impls::has_outer_impl;
use super::mentions::Mentions;
use crate::items::{Code, Id, Item, Kind, Outline};

/// Attributes that give an item an effect of its own.
const PINS: [&str; 7] = [
    "export_name",
    "global_allocator",
    "link",
    "link_section",
    "no_mangle",
    "panic_handler",
    "used",
];

#[derive(Default)]
pub struct Facts {
    /// Those of its children are not included.
    pub mentions: Mentions,
    /// Of an impl or an alias.
    pub header: Header,
    /// Whether it acts without being named, as a `#[global_allocator]` does.
    pub is_pinned: bool,
    /// Whether its body holds items, which may be dead while it is alive.
    pub has_inner_items: bool,
    /// Whether its code holds an impl that other code can feel.
    has_outer_impl: bool,
}

/// The facts of each item, by its place in the outline.
pub fn collect(outline: &Outline) -> Vec<Facts> {
    let mut facts: Vec<Facts> = outline.ids().map(|id| Facts::of(&outline[id])).collect();
    for id in outline.ids().skip(1) {
        let parent = outline[id].parent;
        // A condition on a module or a macro is one on all that it holds.
        if facts[parent].mentions.is_header_conditional {
            facts[id].mentions.is_header_conditional = true;
            facts[id].mentions.is_conditional = true;
        }
        // A macro call in a trait could define a method of any name.
        if matches!((&outline[parent].kind, &outline[id].kind), (Kind::Trait, Kind::MemberCall)) {
            facts[parent].is_pinned = true;
        }
    }
    see_through_macros(outline, &mut facts);
    facts
}

impl Facts {
    fn of(item: &Item) -> Self {
        let mut facts = Self { is_pinned: item.is_opaque, ..Self::default() };
        let code = match &item.code {
            Code::Item(code) => {
                facts.read_item(code);
                code.to_token_stream()
            }
            Code::TraitMember(code) => {
                facts.visit_trait_item(code);
                code.to_token_stream()
            }
            Code::ImplMember(code) => {
                facts.visit_impl_item(code);
                code.to_token_stream()
            }
            Code::Tokens(code) => code.clone(),
        };
        if matches!(item.kind, Kind::Rule) {
            facts.has_inner_items = true;
            facts.mentions = Mentions::of(&quote!(!(#code)));
        } else {
            facts.mentions = Mentions::of(&code);
        }
        facts.has_outer_impl = has_outer_impl(code, &[]);
        facts
    }

    fn read_item(&mut self, item: &syn::Item) {
        match item {
            syn::Item::Impl(block) => self.header = Header::of(block),
            syn::Item::Type(alias) => self.header.for_type = head(&alias.ty, &alias.generics),
            syn::Item::Const(value) => self.is_pinned = value.ident == "_",
            syn::Item::ExternCrate(external) => {
                let mut attributes = external.attrs.iter();
                self.is_pinned = attributes.any(|attribute| attribute.path().is_ident("macro_use"));
            }
            syn::Item::ForeignMod(_) => self.has_inner_items = true,
            syn::Item::TraitAlias(_) | syn::Item::Verbatim(_) => self.is_pinned = true,
            _ => {}
        }
        visit::visit_item(self, item);
    }
}

/// Visiting the inside of an item notes what it holds.
impl Visit<'_> for Facts {
    fn visit_attribute(&mut self, attribute: &syn::Attribute) {
        let names = Mentions::of(attribute);
        self.is_pinned |= PINS.iter().any(|pin| names.contains(pin));
    }

    fn visit_item(&mut self, item: &syn::Item) {
        self.has_inner_items |= !matches!(item, syn::Item::Use(_));
        visit::visit_item(self, item);
    }
}

/// Gives code what the macros that it calls could write into it.
fn see_through_macros(outline: &Outline, facts: &mut [Facts]) {
    let implementing = macros_where(outline, facts, |rule| rule.has_outer_impl);
    let conditional = macros_where(outline, facts, |rule| rule.mentions.is_conditional);
    let importing = macros_where(outline, facts, |rule| !rule.mentions.imported.is_empty());
    for (id, facts) in facts.iter_mut().enumerate() {
        let calls_any = |macros| !facts.mentions.calls.is_disjoint(macros);
        let implements = facts.has_outer_impl || calls_any(&implementing);
        let varies = calls_any(&conditional);
        if calls_any(&importing) {
            facts.mentions.open.append(&mut facts.mentions.plain);
        }
        // An impl holds everywhere, even if the function around it is never called.
        let is_leaf = matches!(outline[id].kind, Kind::Value | Kind::Type | Kind::Alias);
        facts.is_pinned |= is_leaf && implements;
        facts.mentions.is_conditional |= varies;
    }
}

/// The names of the macros that have such a rule or import, or that lead to one which does.
fn macros_where(
    outline: &Outline,
    facts: &[Facts],
    is_such: impl Fn(&Facts) -> bool,
) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    loop {
        let known = names.len();
        for id in outline.ids() {
            let (named, leads_to_one): (Id, bool) = match &outline[id].kind {
                Kind::Rule => (outline[id].parent, !facts[id].mentions.calls.is_disjoint(&names)),
                Kind::Import(import) => {
                    (id, import.path.last().is_some_and(|original| names.contains(original)))
                }
                _ => continue,
            };
            if leads_to_one || is_such(&facts[id]) {
                names.insert(outline[named].name.clone());
            }
        }
        if names.len() == known {
            return names;
        }
    }
}
