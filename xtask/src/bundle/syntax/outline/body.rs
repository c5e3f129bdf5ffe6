//! What the inside of a function or a constant tells about it.

use std::collections::BTreeSet;

use quote::quote;
use syn::visit::{self, Visit};
use syn::Attribute;

use super::{Item, Kind};
use crate::bundle::syntax::mentions::Mentions;
use crate::bundle::syntax::name_of;

/// Attributes that give an item an effect of its own.
const PINS: &str = "export_name global_allocator link link_section no_mangle panic_handler used";

#[derive(Default)]
pub struct Body {
    has_items: bool,
    has_pin: bool,
    types: Vec<String>,
    impl_headers: Vec<Mentions>,
}

impl Body {
    pub fn describe(self, mut item: Item) -> Item {
        let is_local = |header: &Mentions| self.types.iter().any(|it| header.contains(it));
        // An impl holds everywhere, even if the function around it is never called.
        item.is_pinned |= self.has_pin || !self.impl_headers.iter().all(is_local);
        item.has_inner_items |= self.has_items;
        item
    }
}

impl Visit<'_> for Body {
    fn visit_attribute(&mut self, attribute: &Attribute) {
        let names = Mentions::of(attribute);
        self.has_pin |= PINS.split(' ').any(|pin| names.contains(pin));
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.has_pin |= has_impl(&Mentions::of(&call.tokens));
    }

    fn visit_item(&mut self, item: &syn::Item) {
        self.has_items |= !matches!(item, syn::Item::Use(_));
        match item {
            syn::Item::Struct(it) => self.types.push(name_of(&it.ident)),
            syn::Item::Enum(it) => self.types.push(name_of(&it.ident)),
            syn::Item::Trait(it) => self.types.push(name_of(&it.ident)),
            syn::Item::Impl(it) => {
                let (of_trait, for_type) = (it.trait_.as_ref().map(|it| &it.1), &it.self_ty);
                (self.impl_headers).push(Mentions::of(&quote!(#of_trait #for_type)));
            }
            _ => {}
        }
        visit::visit_item(self, item);
    }
}

/// Whether tokens hold a trait impl, and no type of their own for it to be about.
fn has_impl(tokens: &Mentions) -> bool {
    let has_type = tokens.contains("struct") || tokens.contains("enum");
    tokens.contains("impl") && tokens.contains("for") && !has_type
}

/// Gives code what the macros that it calls could write into it, which `Body` cannot see.
pub fn see_through_macros(items: &mut [Item]) {
    // A condition on a module or a macro is one on all that it holds.
    for id in 1..items.len() {
        let is_conditional = items[items[id].parent].mentions.is_header_conditional;
        items[id].mentions.is_header_conditional |= is_conditional;
        items[id].mentions.is_conditional |= is_conditional;
    }
    let implementing = macros_where(items, |rule| has_impl(&rule.mentions));
    let conditional = macros_where(items, |item| item.mentions.is_conditional);
    for item in items {
        let calls_any = |macros| !item.mentions.calls.is_disjoint(macros);
        let (implements, varies) = (calls_any(&implementing), calls_any(&conditional));
        item.is_pinned |= implements && matches!(item.kind, Kind::Value);
        item.mentions.is_conditional |= varies;
    }
}

/// The names of the macros that have such a rule or import, or that lead to one which does.
fn macros_where(items: &[Item], is_such: impl Fn(&Item) -> bool) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    loop {
        let known = names.len();
        for item in items {
            let (name, leads_to_one) = match &item.kind {
                Kind::Rule => (
                    &items[item.parent].name,
                    !item.mentions.calls.is_disjoint(&names),
                ),
                Kind::Import(it) => (
                    &item.name,
                    it.path.last().is_some_and(|it| names.contains(it)),
                ),
                _ => continue,
            };
            if leads_to_one || is_such(item) {
                names.insert(name.clone());
            }
        }
        if names.len() == known {
            return names;
        }
    }
}
