//! What the inside of a function or a constant tells about it.

use std::collections::BTreeSet;

use syn::visit::{self, Visit};
use syn::Attribute;

use super::mentions::Mentions;
use crate::items::{Item, Kind};

/// Attributes that give an item an effect of its own.
const PINS: &str = "export_name global_allocator link link_section no_mangle panic_handler used";

/// Visiting the inside of an item notes what it holds.
impl Visit<'_> for Item {
    fn visit_attribute(&mut self, attribute: &Attribute) {
        let names = Mentions::of(attribute);
        self.is_pinned |= PINS.split(' ').any(|pin| names.contains(pin));
    }

    fn visit_item(&mut self, item: &syn::Item) {
        self.has_inner_items |= !matches!(item, syn::Item::Use(_));
        visit::visit_item(self, item);
    }
}

/// Gives code what the macros that it calls could write into it.
pub fn see_through_macros(items: &mut [Item]) {
    // A condition on a module or a macro is one on all that it holds.
    for id in 1..items.len() {
        let is_conditional = items[items[id].parent].mentions.is_header_conditional;
        items[id].mentions.is_header_conditional |= is_conditional;
        items[id].mentions.is_conditional |= is_conditional;
    }
    let implementing = macros_where(items, |rule| rule.has_outer_impl);
    let conditional = macros_where(items, |item| item.mentions.is_conditional);
    let importing = macros_where(items, |rule| !rule.mentions.imported.is_empty());
    for item in items {
        let calls_any = |macros| !item.mentions.calls.is_disjoint(macros);
        let (implements, varies) = (calls_any(&implementing), calls_any(&conditional));
        if calls_any(&importing) {
            item.mentions.open.append(&mut item.mentions.plain);
        }
        // An impl holds everywhere, even if the function around it is never called.
        let is_leaf = matches!(item.kind, Kind::Value | Kind::Type | Kind::Alias(_));
        item.is_pinned |= is_leaf && (implements || item.has_outer_impl);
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
                Kind::Rule => (&items[item.parent].name, !item.mentions.calls.is_disjoint(&names)),
                Kind::Import(it) => {
                    (&item.name, it.path.last().is_some_and(|it| names.contains(it)))
                }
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
