//! What the inside of a function or a constant tells about it.

use quote::quote;
use syn::visit::{self, Visit};
use syn::Attribute;

use super::Item;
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
