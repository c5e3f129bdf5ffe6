//! Builds an outline from a syntax tree.

use std::rc::Rc;

use itertools::Itertools;
use quote::{quote, ToTokens};
use syn::visit::Visit;
use syn::{Attribute, Ident};

use super::macros::{self, Rule};
use super::{imports, Import};
use super::{Code, Id, Item, Kind, Visibility, ROOT};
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

pub fn items(file: syn::File) -> Vec<Item> {
    let mut reader = Reader::default();
    reader.visit_file(&file);
    reader.items.push(Item::default());
    for item in file.items {
        reader.item(item, ROOT);
    }
    reader.note_inherited_macros(ROOT);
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

    fn item(&mut self, item: syn::Item, parent: Id) {
        use syn::Item::*;
        let item = match item {
            Mod(module) => return self.module(module, parent),
            Trait(definition) => return self.trait_definition(definition, parent),
            Impl(block) => return self.impl_block(block, parent),
            Macro(call) => return self.macro_item(call, parent),
            Use(declaration) => return self.declaration(&declaration, parent),
            leaf => leaf,
        };
        let named = |kind, name, visibility| outlined(kind, Some(name), &item).seen(visibility);
        let leaf = match &item {
            Const(value) => named(Kind::Value, &value.ident, &value.vis),
            Static(value) => named(Kind::Value, &value.ident, &value.vis),
            Fn(function) => named(Kind::Value, &function.sig.ident, &function.vis),
            Struct(data) => named(Kind::Type, &data.ident, &data.vis),
            Union(data) => named(Kind::Type, &data.ident, &data.vis),
            Type(alias) => named(Kind::Alias, &alias.ident, &alias.vis),
            Enum(data) => Item {
                other_names: data.variants.iter().map(|variant| name_of(&variant.ident)).collect(),
                ..named(Kind::Type, &data.ident, &data.vis)
            },
            ExternCrate(external) => {
                let path = vec![String::new(), name_of(&external.ident)];
                let name = external.rename.as_ref().map_or(&external.ident, |(_, name)| name);
                named(Kind::Import(Import { path, ..Import::default() }), name, &external.vis)
            }
            ForeignMod(block) => Item {
                other_names: block.items.iter().filter_map(foreign_name).collect(),
                ..outlined(Kind::Value, None, &item)
            },
            _ => outlined(Kind::Value, None, &item),
        };
        self.add(parent, Item { code: Code::Item(Box::new(item)), ..leaf });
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
                code: Code::Tokens(quote!(#(#attributes)*)),
                ..Item::default()
            };
            self.add(parent, item.seen(&declaration.vis));
        }
    }

    fn module(&mut self, module: syn::ItemMod, parent: Id) {
        let attributes = &module.attrs;
        let mut item = outlined(Kind::Module, Some(&module.ident), &module).seen(&module.vis);
        item.code = Code::Tokens(quote!(#(#attributes)*));
        item.conditions = conditions(attributes);
        let id = self.add(parent, item);
        let outer_macros = self.in_scope.len();
        for item in module.content.into_iter().flat_map(|(_, items)| items) {
            self.item(item, id);
        }
        self.note_inherited_macros(id);
        if !has(attributes, "macro_use") {
            self.in_scope.truncate(outer_macros);
        } else if !self.items[id].conditions.is_empty() {
            (self.in_scope[outer_macros..].iter_mut()).for_each(|it| it.1 = Rc::default());
        }
    }

    fn note_inherited_macros(&mut self, module: Id) {
        let macros = self.in_scope.iter().map(|&(id, _)| &self.items[id]);
        let inherited = macros.filter(|it| it.parent != module);
        self.items[module].inherited_macros = inherited.map(|it| it.name.clone()).collect();
    }

    fn trait_definition(&mut self, mut definition: syn::ItemTrait, parent: Id) {
        let item =
            outlined(Kind::Trait, Some(&definition.ident), &definition).seen(&definition.vis);
        let members = std::mem::take(&mut definition.items);
        let id = self.add(parent, Item { code: Code::Item(Box::new(definition.into())), ..item });
        for member in members {
            let (kind, name) = match &member {
                syn::TraitItem::Fn(function) => (Kind::Value, Some(&function.sig.ident)),
                syn::TraitItem::Const(value) => (Kind::Value, Some(&value.ident)),
                syn::TraitItem::Macro(_) => (Kind::MemberCall, None),
                _ => (Kind::AssociatedType, None),
            };
            let item = outlined(kind, name, &member);
            self.add(id, Item { code: Code::TraitMember(Box::new(member)), ..item });
        }
    }

    fn impl_block(&mut self, mut block: syn::ItemImpl, parent: Id) {
        let item = outlined(Kind::Impl, None, &block);
        let members = std::mem::take(&mut block.items);
        let id = self.add(parent, Item { code: Code::Item(Box::new(block.into())), ..item });
        for member in members {
            let (kind, name) = match &member {
                syn::ImplItem::Fn(function) => (Kind::Value, Some(&function.sig.ident)),
                syn::ImplItem::Const(value) => (Kind::Value, Some(&value.ident)),
                syn::ImplItem::Macro(_) => (Kind::MemberCall, None),
                _ => (Kind::AssociatedType, None),
            };
            let item = outlined(kind, name, &member);
            self.add(id, Item { code: Code::ImplMember(Box::new(member)), ..item });
        }
    }

    fn macro_item(&mut self, call: syn::ItemMacro, parent: Id) {
        if call.ident.is_some() {
            return self.macro_definition(&call, parent);
        }
        let expansion = self.expand(&call.mac);
        let mut item = outlined(Kind::Call, None, &call);
        item.conditions = conditions(&call.attrs);
        item.is_opaque = expansion.is_none();
        item.code = Code::Item(Box::new(call.into()));
        let id = self.add(parent, item);
        self.depth += 1;
        for generated in expansion.into_iter().flat_map(|file| file.items) {
            self.item(generated, id);
        }
        self.depth -= 1;
    }

    fn macro_definition(&mut self, item: &syn::ItemMacro, parent: Id) {
        let attributes = &item.attrs;
        let kind = Kind::Macro { is_exported: has(attributes, "macro_export") };
        let mut definition = outlined(kind, item.ident.as_ref(), item);
        definition.code = Code::Tokens(quote!(#(#attributes)*));
        definition.conditions = conditions(attributes);
        let id = self.add(parent, definition);
        for Rule { span, body, .. } in macros::rules(&item.mac.tokens) {
            let rule = Item {
                kind: Kind::Rule,
                name_span: span.clone(),
                span,
                code: Code::Tokens(body),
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

fn outlined(kind: Kind, name: Option<&Ident>, code: &impl ToTokens) -> Item {
    Item {
        kind,
        name: name.map(name_of).unwrap_or_default(),
        name_span: name.map(span_of).unwrap_or_default(),
        span: span_of(code),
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
