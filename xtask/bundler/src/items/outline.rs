//! The items of a file: what each defines, and where it stands.

use std::ops::Index;

use itertools::Itertools;
use proc_macro2::TokenStream;

use super::{imports, read, Import};
use crate::tokens::{Edits, Span};

/// An item's place in the outline. A parent comes before its children.
pub type Id = usize;

/// The file itself, as a module.
pub const ROOT: Id = 0;

pub struct Outline {
    items: Vec<Item>,
}

#[derive(Default)]
pub struct Item {
    pub kind: Kind,
    pub name: String,
    /// The variants of an enum, or the functions of an `extern` block.
    pub other_names: Vec<String>,
    /// The macros of other modules that are in textual scope at the end of a module.
    pub inherited_macros: Vec<String>,
    pub parent: Id,
    pub children: Vec<Id>,
    pub span: Span,
    /// Where rustc points when it finds the item unused.
    pub name_span: Span,
    pub visibility: Visibility,
    /// Its `#[cfg]` attributes, as written.
    pub conditions: Vec<String>,
    /// Whether a macro call defines it. It then has no text of its own.
    pub is_generated: bool,
    /// Whether it is a macro call that could not be expanded, and so could define anything.
    pub is_opaque: bool,
    pub code: Code,
}

/// An item's own code, without that of its children.
pub enum Code {
    /// A trait or an impl has no members here.
    Item(Box<syn::Item>),
    TraitMember(Box<syn::TraitItem>),
    ImplMember(Box<syn::ImplItem>),
    /// The body of a macro's rule, or the attributes of a module, a macro or a `use`.
    Tokens(TokenStream),
}

impl Default for Code {
    fn default() -> Self {
        Self::Tokens(TokenStream::new())
    }
}

#[derive(Default)]
pub enum Kind {
    #[default]
    Module,
    /// A struct, an enum or a union.
    Type,
    /// A type alias.
    Alias,
    Trait,
    /// A function, a constant or a static, whether free or associated.
    Value,
    /// A `macro_rules!`. Its children are its rules.
    Macro {
        is_exported: bool,
    },
    Rule,
    /// A macro call in the place of items.
    Call,
    Import(Import),
    Impl,
    AssociatedType,
    /// A macro call in a trait or an impl, which could define any member.
    MemberCall,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Visibility {
    #[default]
    Private,
    /// `pub(super)` or `pub(in …)`.
    Restricted,
    Crate,
    Public,
}

impl Kind {
    pub fn is_macro(&self) -> bool {
        matches!(self, Self::Macro { .. })
    }

    pub fn is_type_like(&self) -> bool {
        matches!(self, Self::Module | Self::Type | Self::Alias | Self::Trait)
    }
}

impl Outline {
    pub fn new(source: &str) -> syn::Result<Self> {
        let items = read::items(syn::parse_file(source)?);
        Ok(Self { items })
    }

    pub fn ids(&self) -> std::ops::Range<Id> {
        0..self.items.len()
    }

    pub fn imports(&self) -> impl Iterator<Item = (Id, &Import)> {
        self.ids().filter_map(|id| match &self[id].kind {
            Kind::Import(import) => Some((id, import)),
            _ => None,
        })
    }

    /// Whether an item belongs to a module, and not to a trait, an impl or a macro.
    pub fn is_free(&self, id: Id) -> bool {
        matches!(self[self[id].parent].kind, Kind::Module | Kind::Call)
    }

    /// The item itself, or the call that generates it.
    pub fn written(&self, id: Id) -> Id {
        let is_written = |&id: &Id| !self[id].is_generated;
        self.lineage(id).find(is_written).unwrap_or(ROOT)
    }

    /// The item and those around it, innermost first, without the root.
    pub fn lineage(&self, id: Id) -> impl Iterator<Item = Id> + '_ {
        std::iter::successors(Some(id), |&id| Some(self[id].parent)).take_while(|&id| id != ROOT)
    }

    /// The module that an item is declared in.
    pub fn module(&self, id: Id) -> Id {
        let is_module = |&id: &Id| matches!(self[id].kind, Kind::Module);
        self.lineage(id).skip(1).find(is_module).unwrap_or(ROOT)
    }

    /// The item of the root that this one is, or is in.
    pub fn top(&self, id: Id) -> Id {
        self.lineage(id).last().unwrap_or(ROOT)
    }

    /// The item of the root that holds this byte.
    pub fn top_at(&self, byte: usize) -> Id {
        let holds = |&id: &Id| self[id].span.contains(&byte);
        self[ROOT].children.iter().copied().find(holds).unwrap_or(ROOT)
    }

    pub fn module_ending_at(&self, byte: usize) -> Option<Id> {
        let is_written = |&id: &Id| matches!(self[id].kind, Kind::Module) && !self[id].is_generated;
        (self.ids().filter(is_written)).find(|&id| self[id].span.end == byte)
    }

    pub fn top_module(&self, name: &str) -> Option<Id> {
        let name = name.trim_start_matches("r#");
        let is_it = |&id: &Id| matches!(self[id].kind, Kind::Module) && self[id].name == name;
        self[ROOT].children.iter().copied().find(is_it)
    }

    /// Takes items out of the source.
    pub fn remove(&self, ids: impl IntoIterator<Item = Id>, edits: &mut Edits) {
        let written = ids.into_iter().map(|id| &self[id]);
        let written = written.filter(|item| !item.is_generated);
        // The imports of one declaration share its span.
        for (span, items) in written.into_group_map_by(|item| item.span.clone()) {
            let Kind::Import(import) = &items[0].kind else {
                edits.remove(span);
                continue;
            };
            let dropped = items.iter().map(|it| it.name_span.clone()).collect_vec();
            match &import.declaration {
                Some(declaration) if imports::rewrite(declaration, &dropped, edits) => {}
                _ => edits.remove(span),
            }
        }
    }
}

impl Index<Id> for Outline {
    type Output = Item;

    fn index(&self, id: Id) -> &Item {
        &self.items[id]
    }
}
