//! How far the code under an attribute reaches, which tokens alone cannot tell.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::ops::Range;

use syn::visit::{self, Visit};

use crate::tokens::{span_of, Tokens};

/// Parsing is slow, so a file is parsed only when it must be.
#[derive(Default)]
pub struct Extents(OnceCell<Nodes>);

#[derive(Default)]
struct Nodes {
    /// Where each item, statement, field or arm that has attributes ends, by where it starts.
    ends: HashMap<usize, usize>,
    attributes_seen: usize,
}

impl Extents {
    /// The tokens of the node that this attribute is on, with the comma after it. In a macro's
    /// tokens that is seldom known, and the code stays behind a false `cfg`.
    pub fn around(&self, tokens: &Tokens, attribute: usize) -> Option<Range<usize>> {
        let first = tokens.first_attribute(attribute);
        let item = tokens.after_attributes(attribute);
        // A repetition could lose its only variable.
        let is_repeated = tokens.ancestors(first).any(|it| tokens.before(it) == "$");
        if tokens[first].in_call || is_repeated {
            return None;
        } else if tokens.text(item) == "mod" {
            let end = (item + 2..item + 4).find(|&it| matches!(tokens.text(it), ";" | "{"))?;
            return Some(first..tokens[end].last + 1);
        }
        let nodes = self.0.get_or_init(|| {
            let mut nodes = Nodes::default();
            (syn::parse_file(tokens.source).iter()).for_each(|file| nodes.visit_file(file));
            nodes
        });
        let end = tokens.at_byte(*nodes.ends.get(&tokens[first].span.start)?);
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

impl Visit<'_> for Nodes {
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
