//! What an outline knows about one item.

use std::rc::Rc;

use proc_macro2::TokenStream;

use crate::tokens::Span;

/// An item's place in the outline. A parent comes before its children.
pub type Id = usize;

/// The file itself, as a module.
pub const ROOT: Id = 0;

#[derive(Default)]
pub struct Item {
    pub kind: Kind,
    pub name: String,
    /// The variants of an enum, or the functions and statics of an `extern` block.
    pub other_names: Vec<String>,
    /// The macros of other modules that are in textual scope at the end of a module.
    pub inherited_macros: Vec<String>,
    pub parent: Id,
    pub children: Vec<Id>,
    pub span: Span,
    /// Where rustc points when it finds the item unused.
    pub name_span: Span,
    pub visibility: Visibility,
    /// The `#[cfg]` attributes of a module, a macro or a call, as written.
    pub conditions: Vec<String>,
    /// Whether a macro call defines it. It then has no text of its own.
    pub is_generated: bool,
    /// Whether it is a macro call that could not be expanded, and so could define anything.
    pub is_opaque: bool,
    /// What a macro call stands for, with any calls in that left as they are.
    pub expansion: TokenStream,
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
    /// A macro call in the place of items. Its children are what it defines.
    Call,
    Import(Import),
    Impl,
    AssociatedType,
    /// A macro call in a trait or an impl, which could define any member.
    MemberCall,
}

impl Kind {
    pub fn is_module(&self) -> bool {
        matches!(self, Self::Module)
    }

    pub fn is_macro(&self) -> bool {
        matches!(self, Self::Macro { .. })
    }

    /// Whether it can stand before a `::`.
    pub fn is_type_like(&self) -> bool {
        matches!(self, Self::Module | Self::Type | Self::Alias | Self::Trait)
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Visibility {
    #[default]
    Private,
    Super,
    /// `pub(in …)`.
    Restricted,
    Crate,
    Public,
}

impl From<&syn::Visibility> for Visibility {
    fn from(visibility: &syn::Visibility) -> Self {
        match visibility {
            syn::Visibility::Inherited => Self::Private,
            syn::Visibility::Restricted(limit) if limit.path.is_ident("crate") => Self::Crate,
            syn::Visibility::Restricted(limit) if limit.path.is_ident("super") => Self::Super,
            syn::Visibility::Restricted(_) => Self::Restricted,
            syn::Visibility::Public(_) => Self::Public,
        }
    }
}

/// One name, or one glob, that a `use` or an `extern crate` brings in.
#[derive(Clone, Default)]
pub struct Import {
    /// Begins with an empty segment if it was written with a leading `::`.
    pub path: Vec<String>,
    pub is_glob: bool,
    /// Whether it is the `self` of `a::{self}`, which takes no function or macro named `a`.
    pub is_self: bool,
    /// Where the first name of the path is written.
    pub root: Span,
    /// The macro in textual scope that a path of one name stands for.
    pub textual_macro: Option<Id>,
    /// The `use` that it is a part of; none for an `extern crate`.
    pub declaration: Option<Rc<syn::ItemUse>>,
}

impl Import {
    /// Whether it could be `use name;`, for a crate of that name.
    pub fn is_whole_crate(&self) -> bool {
        self.path.len() == 1 && !self.is_glob
    }

    pub fn is_extern_crate(&self) -> bool {
        self.declaration.is_none()
    }
}
