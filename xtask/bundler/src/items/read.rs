//! Builds an outline from a syntax tree.

use std::rc::Rc;

use itertools::Itertools;
use quote::{quote, ToTokens};
use syn::visit::{self, Visit};
use syn::{Attribute, Ident};

use super::macros::{self, Rule};
use super::{imports, Import};
use super::{Id, Item, Kind, Visibility, ROOT};
use crate::prune::body::see_through_macros;
use crate::prune::heads::{head, Header};
use crate::prune::impls::has_outer_impl;
use crate::prune::mentions::Mentions;
use crate::tokens::{name_of, span_of};

/// The compiler's default limit on macros that call macros.
const MAX_DEPTH: usize = 128;

#[derive(Default)]
struct Reader {
    items: Vec<Item>,
    /// The macros in textual scope. One that depends on the judge has no rules here.
    in_scope: Vec<(Id, Rc<Vec<Rule>>)>,
    /// Every macro, for calls by path. An alias could be any macro, and has no rules here.
    anywhere: Vec<(String, Rc<Vec<Rule>>)>,
    /// How many calls are being expanded.
    depth: usize,
}

pub fn items(file: &syn::File) -> Vec<Item> {
    let mut reader = Reader::default();
    reader.visit_file(file);
    reader.items.push(Item::default());
    file.items.iter().for_each(|it| reader.item(it, ROOT));
    reader.note_inherited_macros(ROOT);
    see_through_macros(&mut reader.items);
    reader.items
}

impl Visit<'_> for Reader {
    fn visit_item_macro(&mut self, item: &syn::ItemMacro) {
        let name = item.ident.as_ref().map(name_of);
        (self.anywhere).extend(name.map(|name| (name, certain_rules(item))));
    }

    fn visit_use_rename(&mut self, it: &syn::UseRename) {
        self.anywhere.push((name_of(&it.rename), Rc::default()));
    }
}

impl Reader {
    fn add(&mut self, parent: Id, mut item: Item) -> Id {
        let id = self.items.len();
        (item.parent, item.is_generated) = (parent, self.depth > 0);
        self.items[parent].children.push(id);
        self.items.push(item);
        id
    }

    fn item(&mut self, item: &syn::Item, parent: Id) {
        use syn::Item::*;
        let named = |kind, name, vis| leaf(kind, Some(name), item).seen(vis);
        let mut leaf = match item {
            Mod(module) => return self.module(module, parent),
            Trait(definition) => return self.trait_definition(definition, parent),
            Impl(block) => return self.impl_block(block, parent),
            Macro(call) => return self.macro_item(call, parent),
            Use(declaration) => return self.declaration(declaration, parent),
            Const(it) => {
                Item { is_pinned: it.ident == "_", ..named(Kind::Value, &it.ident, &it.vis) }
            }
            Static(it) => named(Kind::Value, &it.ident, &it.vis),
            Fn(it) => named(Kind::Value, &it.sig.ident, &it.vis),
            Struct(it) => named(Kind::Type, &it.ident, &it.vis),
            Union(it) => named(Kind::Type, &it.ident, &it.vis),
            Type(it) => named(Kind::Alias(head(&it.ty, &it.generics)), &it.ident, &it.vis),
            Enum(it) => Item {
                other_names: it.variants.iter().map(|it| name_of(&it.ident)).collect(),
                ..named(Kind::Type, &it.ident, &it.vis)
            },
            ExternCrate(it) => {
                let path = vec![String::new(), name_of(&it.ident)];
                let name = it.rename.as_ref().map_or(&it.ident, |(_, name)| name);
                let import = Import { path, ..Import::default() };
                Item {
                    is_pinned: has(&it.attrs, "macro_use"),
                    ..named(Kind::Import(import), name, &it.vis)
                }
            }
            ForeignMod(block) => Item {
                other_names: block.items.iter().filter_map(foreign_name).collect(),
                has_inner_items: true,
                ..leaf(Kind::Value, None, item)
            },
            _ => Item { is_pinned: true, ..leaf(Kind::Value, None, item) },
        };
        visit::visit_item(&mut leaf, item);
        self.add(parent, leaf);
    }

    fn declaration(&mut self, declaration: &syn::ItemUse, parent: Id) {
        let attributes = &declaration.attrs;
        for (name, name_span, mut import) in imports::split(declaration) {
            if let [only] = &import.path[..] {
                import.textual_macro = self.textual(only).map(|it| it.0);
            }
            let item = Item {
                kind: Kind::Import(import),
                name,
                span: span_of(declaration),
                name_span,
                mentions: Mentions::of(&quote!(#(#attributes)*)),
                ..Item::default()
            };
            self.add(parent, item.seen(&declaration.vis));
        }
    }

    fn module(&mut self, module: &syn::ItemMod, parent: Id) {
        let attributes = &module.attrs;
        let header = quote!(#(#attributes)*);
        let item = container(Kind::Module, Some(&module.ident), module, &header);
        let id = self.add(parent, item.seen(&module.vis));
        self.items[id].conditions = conditions(attributes);
        let outer_macros = self.in_scope.len();
        for item in module.content.iter().flat_map(|(_, items)| items) {
            self.item(item, id);
        }
        self.note_inherited_macros(id);
        if !has(attributes, "macro_use") {
            self.in_scope.truncate(outer_macros);
        } else if self.items[id].mentions.is_conditional {
            (self.in_scope[outer_macros..].iter_mut()).for_each(|it| it.1 = Rc::default());
        }
    }

    fn note_inherited_macros(&mut self, module: Id) {
        let macros = self.in_scope.iter().map(|&(id, _)| &self.items[id]);
        let inherited = macros.filter(|it| it.parent != module);
        self.items[module].inherited_macros = inherited.map(|it| it.name.clone()).collect();
    }

    fn trait_definition(&mut self, definition: &syn::ItemTrait, parent: Id) {
        let mut header = definition.clone();
        let members = std::mem::take(&mut header.items);
        let mut item = container(Kind::Trait, Some(&header.ident), definition, &header);
        // Its methods could have any name.
        item.is_pinned = (members.iter()).any(|it| matches!(it, syn::TraitItem::Macro(_)));
        let id = self.add(parent, item.seen(&header.vis));
        for member in &members {
            let mut item = match member {
                syn::TraitItem::Fn(it) => leaf(Kind::Value, Some(&it.sig.ident), member),
                syn::TraitItem::Const(it) => leaf(Kind::Value, Some(&it.ident), member),
                syn::TraitItem::Macro(_) => leaf(Kind::MemberCall, None, member),
                _ => leaf(Kind::AssociatedType, None, member),
            };
            item.visit_trait_item(member);
            self.add(id, item);
        }
    }

    fn impl_block(&mut self, block: &syn::ItemImpl, parent: Id) {
        let mut header = block.clone();
        let members = std::mem::take(&mut header.items);
        let kind = Kind::Impl(Header::of(block));
        let id = self.add(parent, container(kind, None, block, &header));
        for member in &members {
            let mut item = match member {
                syn::ImplItem::Fn(it) => leaf(Kind::Value, Some(&it.sig.ident), member),
                syn::ImplItem::Const(it) => leaf(Kind::Value, Some(&it.ident), member),
                syn::ImplItem::Macro(_) => leaf(Kind::MemberCall, None, member),
                _ => leaf(Kind::AssociatedType, None, member),
            };
            item.visit_impl_item(member);
            self.add(id, item);
        }
    }

    fn macro_item(&mut self, item: &syn::ItemMacro, parent: Id) {
        if item.ident.is_some() {
            return self.macro_definition(item, parent);
        }
        let id = self.add(parent, leaf(Kind::Call, None, item));
        self.items[id].conditions = conditions(&item.attrs);
        let Some(expansion) = self.expand(&item.mac) else {
            self.items[id].is_pinned = true;
            return;
        };
        self.depth += 1;
        expansion.items.iter().for_each(|it| self.item(it, id));
        self.depth -= 1;
    }

    fn macro_definition(&mut self, item: &syn::ItemMacro, parent: Id) {
        let (attributes, is_exported) = (&item.attrs, has(&item.attrs, "macro_export"));
        let (kind, header) = (Kind::Macro { is_exported }, quote!(#(#attributes)*));
        let id = self.add(parent, container(kind, item.ident.as_ref(), item, &header));
        self.items[id].conditions = conditions(attributes);
        for Rule { span, body, .. } in macros::rules(&item.mac.tokens) {
            let rule = Item {
                kind: Kind::Rule,
                has_inner_items: true,
                name_span: span.clone(),
                span,
                mentions: Mentions::of(&quote!(!(#body))),
                has_outer_impl: has_outer_impl(body, &[]),
                ..Item::default()
            };
            self.add(id, rule);
        }
        self.in_scope.push((id, certain_rules(item)));
        if self.depth > 0 {
            self.visit_item_macro(item);
        }
    }

    fn textual(&self, name: &str) -> Option<&(Id, Rc<Vec<Rule>>)> {
        (self.in_scope.iter()).rfind(|(id, _)| self.items[*id].name == name)
    }

    fn expand(&self, call: &syn::Macro) -> Option<syn::File> {
        let name = name_of(&call.path.segments.last()?.ident);
        let textual = call.path.get_ident().and(self.textual(&name));
        let by_path = self.anywhere.iter().filter(|it| it.0 == name);
        let by_path = by_path.map(|it| &it.1).exactly_one().ok();
        let tokens = match textual.map(|it| &it.1).or(by_path) {
            Some(rules) if self.depth < MAX_DEPTH => macros::expand(rules, &call.tokens)?,
            // Its arguments read as the statics that it defines.
            None if name == "thread_local" => call.tokens.clone(),
            _ => return None,
        };
        let ended = || syn::parse2(quote!(#tokens;));
        syn::parse2(tokens.clone()).or_else(|_| ended()).ok()
    }
}

fn certain_rules(item: &syn::ItemMacro) -> Rc<Vec<Rule>> {
    let rules = (!has(&item.attrs, "cfg")).then(|| macros::rules(&item.mac.tokens));
    Rc::new(rules.unwrap_or_default())
}

fn has(attributes: &[Attribute], name: &str) -> bool {
    attributes.iter().any(|it| it.path().is_ident(name))
}

fn conditions(attributes: &[Attribute]) -> Vec<String> {
    let conditions = attributes.iter().filter(|it| it.path().is_ident("cfg"));
    let lists = conditions.filter_map(|it| it.meta.require_list().ok());
    lists.map(|it| format!("#[cfg({})]", it.tokens)).collect()
}

fn leaf(kind: Kind, name: Option<&Ident>, code: &impl ToTokens) -> Item {
    Item {
        has_outer_impl: has_outer_impl(code.to_token_stream(), &[]),
        ..container(kind, name, code, code)
    }
}

fn container(kind: Kind, name: Option<&Ident>, code: &impl ToTokens, own: &impl ToTokens) -> Item {
    Item {
        kind,
        name: name.map(name_of).unwrap_or_default(),
        name_span: name.map(span_of).unwrap_or_default(),
        span: span_of(code),
        mentions: Mentions::of(own),
        ..Item::default()
    }
}

impl Item {
    fn seen(mut self, visibility: &syn::Visibility) -> Self {
        self.visibility = match visibility {
            syn::Visibility::Inherited => Visibility::Private,
            syn::Visibility::Restricted(to) if to.path.is_ident("crate") => Visibility::Crate,
            syn::Visibility::Restricted(_) => Visibility::Restricted,
            syn::Visibility::Public(_) => Visibility::Public,
        };
        self
    }
}

fn foreign_name(item: &syn::ForeignItem) -> Option<String> {
    match item {
        syn::ForeignItem::Fn(it) => Some(name_of(&it.sig.ident)),
        syn::ForeignItem::Static(it) => Some(name_of(&it.ident)),
        _ => None,
    }
}
