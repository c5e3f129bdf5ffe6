//! What the code of each item tells about it: whom it names, and whether it acts unnamed.

use std::collections::BTreeSet;

use proc_macro2::TokenStream;
use quote::ToTokens;
use syn::visit::{self, Visit};

use super::heads::{head, Header};
use super::impls::has_outer_impl;
use super::mentions::Mentions;
use crate::items::{Code, Item, Kind, Outline};
use crate::tokens::name_of;

/// Attributes that give an item an effect on the whole program.
const GLOBAL_ATTRIBUTES: [&str; 6] =
    ["export_name", "global_allocator", "link_section", "no_mangle", "panic_handler", "used"];

#[derive(Default)]
pub struct Facts {
    /// Those of its children are not included.
    pub mentions: Mentions,
    /// Those of a function's signature, which is all that its callers see.
    pub signature: Option<Mentions>,
    /// Of an impl or an alias.
    pub header: Header,
    pub pin: Pin,
    /// Whether its body holds items, which may be dead while it is alive.
    pub has_inner_items: bool,
    /// Whether it is a macro call that could import names which the outline does not show.
    pub has_hidden_imports: bool,
    /// Whether its code holds an impl that other code can feel.
    has_outer_impl: bool,
}

/// When an item stays although nothing names it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pin {
    #[default]
    Never,
    /// Whenever something else of its crate does, as a macro call that could define anything.
    WithCrate,
    /// As a `#[global_allocator]`.
    Always,
}

/// The facts of each item, by its place in the outline.
pub fn collect(outline: &Outline) -> Vec<Facts> {
    let mut facts: Vec<Facts> = outline.ids().map(|id| Facts::of(&outline[id], outline)).collect();
    for id in outline.ids().skip(1) {
        let parent = outline[id].parent;
        // A condition on a module or a macro is one on all that it holds.
        if facts[parent].mentions.is_header_conditional {
            facts[id].mentions.is_header_conditional = true;
            facts[id].mentions.is_conditional = true;
        }
        // A macro call in a trait could define a method of any name.
        if matches!((&outline[parent].kind, &outline[id].kind), (Kind::Trait, Kind::MemberCall)) {
            facts[parent].pin = Pin::WithCrate;
        }
    }
    see_through_macros(outline, &mut facts);
    facts
}

impl Facts {
    fn of(item: &Item, outline: &Outline) -> Self {
        let mut inside = Inside::default();
        let mut facts = Self::default();
        let code = match &item.code {
            Code::Item(code) if !item.is_opaque && matches!(item.kind, Kind::Call) => {
                without_arguments(code)
            }
            Code::Item(code) => {
                visit::visit_item(&mut inside, code);
                facts.read_item(code);
                code.to_token_stream()
            }
            Code::TraitMember(code) => {
                inside.visit_trait_item(code);
                if let syn::TraitItem::Fn(function) = &**code {
                    facts.signature = Some(Mentions::of(&function.sig));
                }
                code.to_token_stream()
            }
            Code::ImplMember(code) => {
                inside.visit_impl_item(code);
                if let syn::ImplItem::Fn(function) = &**code {
                    facts.signature = Some(Mentions::of(&function.sig));
                }
                code.to_token_stream()
            }
            Code::Tokens(code) => code.clone(),
        };
        facts.has_outer_impl = has_outer_impl(code.clone(), &[]);
        facts.has_inner_items |= inside.has_items;
        facts.pin = facts.pin.max(inside.pin);
        if item.is_opaque {
            facts.pin = facts.pin.max(Pin::WithCrate);
        }
        if matches!(item.kind, Kind::Rule) {
            facts.has_inner_items = true;
            facts.mentions = Mentions::of_rule(code);
        } else {
            facts.mentions = Mentions::of(&code);
        }
        // A type parameter `K` is not the `const K` of its module.
        for parameter in type_parameters(item).chain(type_parameters(&outline[item.parent])) {
            if !inside.values.contains(&parameter) {
                facts.mentions.paths.remove(&[parameter][..]);
            }
        }
        facts
    }

    fn read_item(&mut self, item: &syn::Item) {
        match item {
            syn::Item::Fn(function) => self.signature = Some(Mentions::of(&function.sig)),
            syn::Item::Impl(block) => self.header = Header::of(block),
            syn::Item::Type(alias) => self.header.for_type = head(&alias.ty, &alias.generics),
            syn::Item::Const(value) if value.ident == "_" => self.pin = Pin::WithCrate,
            syn::Item::ForeignMod(_) => self.has_inner_items = true,
            syn::Item::TraitAlias(_) | syn::Item::Verbatim(_) => self.pin = Pin::WithCrate,
            _ => {}
        }
    }
}

/// What matters of a call's arguments is in the items that it defines.
fn without_arguments(call: &syn::Item) -> TokenStream {
    let mut call = call.clone();
    if let syn::Item::Macro(item) = &mut call {
        item.mac.tokens = TokenStream::new();
    }
    call.into_token_stream()
}

/// What a walk through an item's syntax finds.
#[derive(Default)]
struct Inside {
    pin: Pin,
    has_items: bool,
    /// The single names that stand as an expression or a pattern.
    values: BTreeSet<String>,
}

impl Visit<'_> for Inside {
    fn visit_attribute(&mut self, attribute: &syn::Attribute) {
        let names = Mentions::of(attribute);
        if GLOBAL_ATTRIBUTES.iter().any(|name| names.contains(name)) {
            self.pin = Pin::Always;
        } else if names.contains("link") || names.contains("macro_use") {
            self.pin = self.pin.max(Pin::WithCrate);
        }
    }

    fn visit_item(&mut self, item: &syn::Item) {
        self.has_items |= !matches!(item, syn::Item::Use(_));
        visit::visit_item(self, item);
    }

    fn visit_expr_path(&mut self, expression: &syn::ExprPath) {
        self.values.extend(expression.path.get_ident().map(name_of));
        visit::visit_expr_path(self, expression);
    }

    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        self.values.insert(name_of(&pattern.ident));
        visit::visit_pat_ident(self, pattern);
    }
}

fn type_parameters(item: &Item) -> impl Iterator<Item = String> + '_ {
    let generics = match &item.code {
        Code::Item(code) => match &**code {
            syn::Item::Enum(data) => Some(&data.generics),
            syn::Item::Fn(function) => Some(&function.sig.generics),
            syn::Item::Impl(block) => Some(&block.generics),
            syn::Item::Struct(data) => Some(&data.generics),
            syn::Item::Trait(definition) => Some(&definition.generics),
            syn::Item::Type(alias) => Some(&alias.generics),
            _ => None,
        },
        Code::TraitMember(code) => match &**code {
            syn::TraitItem::Fn(function) => Some(&function.sig.generics),
            _ => None,
        },
        Code::ImplMember(code) => match &**code {
            syn::ImplItem::Fn(function) => Some(&function.sig.generics),
            _ => None,
        },
        Code::Tokens(_) => None,
    };
    let parameters = generics.into_iter().flat_map(syn::Generics::type_params);
    parameters.map(|parameter| name_of(&parameter.ident))
}

/// Gives code what the macros that it calls could write into it.
fn see_through_macros(outline: &Outline, facts: &mut [Facts]) {
    let implementing = macros_where(outline, facts, |rule| rule.has_outer_impl);
    let conditional = macros_where(outline, facts, |rule| rule.mentions.is_conditional);
    let importing = macros_where(outline, facts, |rule| !rule.mentions.imported.is_empty());
    for (id, facts) in facts.iter_mut().enumerate() {
        let calls_any = |macros| !facts.mentions.calls.is_disjoint(macros);
        let implements = facts.has_outer_impl || calls_any(&implementing);
        let imports = !facts.mentions.imported.is_empty() || calls_any(&importing);
        facts.mentions.is_conditional |= calls_any(&conditional);
        if imports {
            facts.mentions.open_paths();
            facts.has_hidden_imports = outline[id].is_opaque;
        }
        // An impl holds everywhere, even if the function around it is never called.
        if implements && matches!(outline[id].kind, Kind::Value | Kind::Type | Kind::Alias) {
            facts.pin = facts.pin.max(Pin::WithCrate);
        }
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
            let item = &outline[id];
            match &item.kind {
                Kind::Rule => {
                    let calls_one = !facts[id].mentions.calls.is_disjoint(&names);
                    if is_such(&facts[id]) || calls_one {
                        names.insert(outline[item.parent].name.clone());
                    }
                }
                Kind::Import(import) => {
                    let renames_one = import.path.last().is_some_and(|own| names.contains(own));
                    if is_such(&facts[id]) || renames_one {
                        names.insert(item.name.clone());
                    }
                }
                _ => {}
            }
        }
        if names.len() == known {
            return names;
        }
    }
}
