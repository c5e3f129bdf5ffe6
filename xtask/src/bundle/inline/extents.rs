//! How far the code under an attribute reaches, which tokens alone cannot tell.

use std::collections::HashMap;
use std::ops::Range;

use syn::visit::{self, Visit};

use crate::bundle::syntax::{span_of, Tokens};

#[derive(Default)]
pub struct Extents {
    /// Where each item, statement, field or arm that has attributes ends, by where it starts.
    ends: HashMap<usize, usize>,
    attributes_seen: usize,
}

impl Extents {
    /// A file that is not a list of items has none, and keeps its code behind a false `cfg`.
    pub fn new(source: &str) -> Self {
        let mut extents = Self::default();
        if let Ok(file) = syn::parse_file(source) {
            extents.visit_file(&file);
        }
        extents
    }

    /// The tokens of the node that this attribute is on, with the comma after it.
    pub fn around(&self, tokens: &Tokens, attribute: usize) -> Option<Range<usize>> {
        let first = tokens.first_attribute(attribute);
        let end = tokens.at_byte(*self.ends.get(&tokens[first].span.start)?);
        Some(first..end + usize::from(tokens.text(end) == ","))
    }
}

macro_rules! record {
    ($($method:ident: $node:ident,)*) => {$(
        fn $method(&mut self, node: &syn::$node) {
            let before = self.attributes_seen;
            visit::$method(self, node);
            if self.attributes_seen > before {
                let span = span_of(node);
                self.ends.insert(span.start, span.end);
            }
        }
    )*};
}

impl Visit<'_> for Extents {
    fn visit_attribute(&mut self, attribute: &syn::Attribute) {
        self.attributes_seen += usize::from(!attribute.path().is_ident("doc"));
    }

    record! {
        visit_arm: Arm,
        visit_field: Field,
        visit_field_pat: FieldPat,
        visit_field_value: FieldValue,
        visit_fn_arg: FnArg,
        visit_foreign_item: ForeignItem,
        visit_impl_item: ImplItem,
        visit_item: Item,
        visit_stmt: Stmt,
        visit_trait_item: TraitItem,
        visit_variant: Variant,
    }
}
