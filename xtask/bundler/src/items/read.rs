//! Builds an outline from a syntax tree.

use std::collections::HashMap;
use std::rc::Rc;

use quote::{quote, ToTokens};
use syn::visit::Visit;
use syn::{Attribute, Ident};

use super::expand::expand;
use super::imports::{self, Leaf};
use super::item::{Code, Id, Import, Item, Kind, ROOT};
use super::rules::{self, Rule};
use crate::tokens::{name_of, span_of};

/// The compiler's default limit on macros that call macros.
const MAX_DEPTH: usize = 128;

/// The rules to expand a macro by. There are none if it is not certain which macro is meant.
type Rules = Rc<Vec<Rule>>;

#[derive(Default)]
struct Reader {
    items: Vec<Item>,
    /// The macros in textual scope, in the order of their definitions.
    in_scope: Vec<(Id, Rules)>,
    /// Every macro and every alias of each name, for calls by path.
    anywhere: HashMap<String, Vec<Rules>>,
    /// How many calls are being expanded.
    depth: usize,
}

pub fn items(file: syn::File) -> Vec<Item> {
    let mut reader = Reader::default();
    reader.visit_file(&file);
    reader.items.push(Item::default());
    for item in file.items {
        reader.read_item(item, ROOT);
    }
    reader.note_inherited_macros(ROOT);
    reader.items
}

/// A call by path can come before the definition, so all definitions are gathered first.
impl Visit<'_> for Reader {
    fn visit_item_macro(&mut self, item: &syn::ItemMacro) {
        if let Some(name) = &item.ident {
            self.anywhere.entry(name_of(name)).or_default().push(certain_rules(item));
        }
    }

    fn visit_use_rename(&mut self, alias: &syn::UseRename) {
        self.anywhere.entry(name_of(&alias.rename)).or_default().push(Rules::default());
    }
}

impl Reader {
    fn add(&mut self, parent: Id, item: Item) -> Id {
        let id = self.items.len();
        self.items[parent].children.push(id);
        self.items.push(Item { parent, is_generated: self.depth > 0, ..item });
        id
    }

    fn read_item(&mut self, item: syn::Item, parent: Id) {
        match item {
            syn::Item::Mod(module) => self.read_module(module, parent),
            syn::Item::Trait(definition) => self.read_trait(definition, parent),
            syn::Item::Impl(block) => self.read_impl(block, parent),
            syn::Item::Macro(rules) if rules.ident.is_some() => self.read_macro(&rules, parent),
            syn::Item::Macro(call) => self.read_call(call, parent),
            syn::Item::Use(declaration) => self.read_use(&declaration, parent),
            _ => {
                let outlined = childless(&item);
                self.add(parent, Item { code: Code::Item(Box::new(item)), ..outlined });
            }
        }
    }

    fn read_use(&mut self, declaration: &syn::ItemUse, parent: Id) {
        let whole = span_of(declaration);
        for Leaf { name, span, mut import } in imports::split(declaration) {
            if let [only] = &import.path[..] {
                import.textual_macro = self.macro_in_scope(only).map(|(id, _)| *id);
            }
            let item = Item {
                kind: Kind::Import(import),
                name,
                span: whole.clone(),
                name_span: span,
                visibility: (&declaration.vis).into(),
                code: attributes_as_code(&declaration.attrs),
                ..Item::default()
            };
            self.add(parent, item);
        }
    }

    fn read_module(&mut self, mut module: syn::ItemMod, parent: Id) {
        // Taken out first, since finding a node's span goes through all that is in it.
        let items = module.content.as_mut().map(|(_, items)| std::mem::take(items));
        let item = Item {
            visibility: (&module.vis).into(),
            conditions: conditions(&module.attrs),
            code: attributes_as_code(&module.attrs),
            ..outlined(Kind::Module, Some(&module.ident), &module)
        };
        let id = self.add(parent, item);
        let outer_macros = self.in_scope.len();
        for item in items.into_iter().flatten() {
            self.read_item(item, id);
        }
        self.note_inherited_macros(id);
        if !has(&module.attrs, "macro_use") {
            self.in_scope.truncate(outer_macros);
        } else if has(&module.attrs, "cfg") {
            // Only the judge knows whether a later call means one of this module's macros.
            for (_, rules) in &mut self.in_scope[outer_macros..] {
                *rules = Rules::default();
            }
        }
    }

    fn note_inherited_macros(&mut self, module: Id) {
        let macros = self.in_scope.iter().map(|&(id, _)| &self.items[id]);
        let inherited = macros.filter(|definition| definition.parent != module);
        let names = inherited.map(|definition| definition.name.clone()).collect();
        self.items[module].inherited_macros = names;
    }

    fn read_trait(&mut self, mut definition: syn::ItemTrait, parent: Id) {
        let members = std::mem::take(&mut definition.items);
        let mut item = outlined(Kind::Trait, Some(&definition.ident), &definition);
        item.visibility = (&definition.vis).into();
        let id = self
            .add(parent, Item { code: Code::Item(Box::new(syn::Item::Trait(definition))), ..item });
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

    fn read_impl(&mut self, mut block: syn::ItemImpl, parent: Id) {
        let members = std::mem::take(&mut block.items);
        let item = outlined(Kind::Impl, None, &block);
        let id =
            self.add(parent, Item { code: Code::Item(Box::new(syn::Item::Impl(block))), ..item });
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

    fn read_macro(&mut self, definition: &syn::ItemMacro, parent: Id) {
        let kind = Kind::Macro { is_exported: has(&definition.attrs, "macro_export") };
        let item = Item {
            conditions: conditions(&definition.attrs),
            code: attributes_as_code(&definition.attrs),
            ..outlined(kind, definition.ident.as_ref(), definition)
        };
        let id = self.add(parent, item);
        for Rule { span, body, .. } in rules::parse(&definition.mac.tokens) {
            let code = Code::Tokens(body);
            let name_span = span.clone();
            self.add(id, Item { kind: Kind::Rule, name_span, span, code, ..Item::default() });
        }
        self.in_scope.push((id, certain_rules(definition)));
        // A generated definition was not there to be gathered.
        if self.depth > 0 {
            self.visit_item_macro(definition);
        }
    }

    fn read_call(&mut self, call: syn::ItemMacro, parent: Id) {
        let expansion = self.expansion_of(&call.mac);
        let mut item = outlined(Kind::Call, None, &call);
        item.conditions = conditions(&call.attrs);
        item.is_opaque = expansion.is_none();
        item.expansion = expansion.to_token_stream();
        item.code = Code::Item(Box::new(syn::Item::Macro(call)));
        let id = self.add(parent, item);
        self.depth += 1;
        for generated in expansion.into_iter().flat_map(|file| file.items) {
            self.read_item(generated, id);
        }
        self.depth -= 1;
    }

    fn expansion_of(&self, call: &syn::Macro) -> Option<syn::File> {
        let tokens = match self.rules_for(&call.path) {
            Some(rules) if self.depth < MAX_DEPTH => expand(rules, &call.tokens)?,
            // Its arguments read as the statics that it defines, but for the last `;`.
            None if call.path.segments.last()?.ident == "thread_local" => call.tokens.clone(),
            _ => return None,
        };
        syn::parse2(tokens.clone()).or_else(|_| syn::parse2(quote!(#tokens;))).ok()
    }

    fn rules_for(&self, path: &syn::Path) -> Option<&Rules> {
        let name = name_of(&path.segments.last()?.ident);
        if let Some((_, rules)) = path.get_ident().and(self.macro_in_scope(&name)) {
            return Some(rules);
        }
        match &self.anywhere.get(&name)?[..] {
            [only] => Some(only),
            _ => None,
        }
    }

    fn macro_in_scope(&self, name: &str) -> Option<&(Id, Rules)> {
        self.in_scope.iter().rfind(|(id, _)| self.items[*id].name == name)
    }
}

/// An item whose parts the outline does not list.
fn childless(item: &syn::Item) -> Item {
    let named = |kind, name, visibility: &syn::Visibility| Item {
        visibility: visibility.into(),
        ..outlined(kind, Some(name), item)
    };
    match item {
        syn::Item::Const(value) => named(Kind::Value, &value.ident, &value.vis),
        syn::Item::Static(value) => named(Kind::Value, &value.ident, &value.vis),
        syn::Item::Fn(function) => named(Kind::Value, &function.sig.ident, &function.vis),
        syn::Item::Struct(data) => named(Kind::Type, &data.ident, &data.vis),
        syn::Item::Union(data) => named(Kind::Type, &data.ident, &data.vis),
        syn::Item::Type(alias) => named(Kind::Alias, &alias.ident, &alias.vis),
        syn::Item::Enum(data) => Item {
            other_names: data.variants.iter().map(|variant| name_of(&variant.ident)).collect(),
            ..named(Kind::Type, &data.ident, &data.vis)
        },
        syn::Item::ExternCrate(external) => {
            let path = vec![String::new(), name_of(&external.ident)];
            let name = external.rename.as_ref().map_or(&external.ident, |(_, name)| name);
            named(Kind::Import(Import { path, ..Import::default() }), name, &external.vis)
        }
        syn::Item::ForeignMod(block) => Item {
            other_names: block.items.iter().filter_map(foreign_name).collect(),
            ..outlined(Kind::Value, None, item)
        },
        _ => outlined(Kind::Value, None, item),
    }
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

fn foreign_name(item: &syn::ForeignItem) -> Option<String> {
    match item {
        syn::ForeignItem::Fn(function) => Some(name_of(&function.sig.ident)),
        syn::ForeignItem::Static(value) => Some(name_of(&value.ident)),
        _ => None,
    }
}

/// A macro behind a `cfg` may have a twin, and only the judge knows which of the two is there.
fn certain_rules(definition: &syn::ItemMacro) -> Rules {
    if has(&definition.attrs, "cfg") {
        return Rules::default();
    }
    Rc::new(rules::parse(&definition.mac.tokens))
}

fn has(attributes: &[Attribute], name: &str) -> bool {
    attributes.iter().any(|attribute| attribute.path().is_ident(name))
}

fn attributes_as_code(attributes: &[Attribute]) -> Code {
    Code::Tokens(quote!(#(#attributes)*))
}

fn conditions(attributes: &[Attribute]) -> Vec<String> {
    let conditions = attributes.iter().filter(|attribute| attribute.path().is_ident("cfg"));
    let lists = conditions.filter_map(|attribute| attribute.meta.require_list().ok());
    lists.map(|list| format!("#[cfg({})]", list.tokens)).collect()
}
