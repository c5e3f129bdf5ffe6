//! How far the code under an attribute reaches, which tokens alone cannot tell.

use std::cell::OnceCell;
use std::collections::HashMap;

use syn::visit::{self, Visit};

use crate::tokens::{span_of, Attribute, ItemHead, Module, Run, Tokens};

pub struct Extents<'a> {
    tokens: &'a Tokens<'a>,
    /// Parsing is slow, so a file is parsed only when it must be.
    nodes: OnceCell<Nodes>,
}

#[derive(Default)]
struct Nodes {
    /// Where each item, statement, field or arm that has attributes ends, by where it starts.
    ends: HashMap<usize, usize>,
    attributes_seen: usize,
}

impl<'a> Extents<'a> {
    pub fn new(tokens: &'a Tokens<'a>) -> Self {
        Self { tokens, nodes: OnceCell::new() }
    }

    /// The node that this attribute is on, with the comma after it. In a macro's tokens that is
    /// seldom known, and the code then stays behind a false `cfg`.
    pub fn node_under(&self, attribute: Attribute<'a>) -> Option<Run<'a>> {
        let head = ItemHead::around(attribute.hash);
        // A repetition could lose its only variable.
        let is_repeated = head.first.ancestors().any(|bracket| bracket.follows(&["$"]));
        if head.first.in_call() || is_repeated {
            return None;
        }
        if let Some(module) = Module::at(head.keyword) {
            return Some(head.first.through(module.body.closing()));
        }
        let nodes = self.nodes.get_or_init(|| Nodes::of(self.tokens.source));
        let end = self.tokens.at_byte(*nodes.ends.get(&head.first.span().start)?);
        Some(if end.is(",") { head.first.through(end) } else { head.first.until(end) })
    }
}

impl Nodes {
    fn of(source: &str) -> Self {
        let mut nodes = Self::default();
        // An included file can be an expression, of which nothing is then known.
        if let Ok(file) = syn::parse_file(source) {
            nodes.visit_file(&file);
        }
        nodes
    }
}

/// Methods that note the extent of a node if there is an attribute on it or in it.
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
        if !attribute.path().is_ident("doc") {
            self.attributes_seen += 1;
        }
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
