//! Decides the conditions that cargo sets, and leaves those about the machine to the judge.

use std::collections::HashMap;
use std::fmt;
use std::ops::Range;

use itertools::Itertools;
use syn::visit::{self, Visit};

use super::file::File;
use crate::bundle::format;
use crate::bundle::graph::Crate;
use crate::bundle::syntax::{span_of, Tokens};

/// Set only by tools, never for a program that is built to be run.
const NEVER: [&str; 8] = [
    "clippy", "doc", "docsrs", "doctest", "false", "miri", "rustfmt", "test",
];
/// Set by the compiler, as are those that begin with `target_`.
const MACHINE: [&str; 5] = [
    "debug_assertions",
    "overflow_checks",
    "panic",
    "unix",
    "windows",
];

#[derive(Clone, PartialEq)]
pub enum Predicate {
    Known(bool),
    /// What is left for the judge to decide.
    Open(String),
}

impl fmt::Display for Predicate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Known(true) => "all()",
            Self::Known(false) => "any()",
            Self::Open(text) => text,
        })
    }
}

fn evaluate(tokens: &Tokens, range: Range<usize>, of: &Crate) -> Predicate {
    let (name, open) = (tokens.name(range.start), range.start + 1);
    let as_written = || Predicate::Open(tokens.slice(range.clone()).to_owned());
    if range.len() == 1 && tokens.is_identifier(range.start) {
        return option(name, name, of).map_or_else(as_written, Predicate::Known);
    } else if range.len() == 3 && tokens.text(open) == "=" {
        let value = tokens
            .string(open + 1)
            .map(|value| format!("{name}={value:?}"));
        let known = value.and_then(|setting| option(name, &setting, of));
        return known.map_or_else(as_written, Predicate::Known);
    } else if name == "$" || tokens.text(open) != "(" || tokens[open].last + 1 != range.end {
        return as_written();
    }
    let parts = tokens.arguments(open).into_iter();
    let mut parts = parts.map(|part| evaluate(tokens, part, of)).collect_vec();
    // A macro's repetition needs every one of its variables.
    if !tokens.has_variable(range.clone()) {
        let decisive = Predicate::Known(name == "any");
        match (name, &parts[..]) {
            ("not", [Predicate::Known(value)]) => return Predicate::Known(!value),
            ("all" | "any", _) if parts.contains(&decisive) => return decisive,
            ("all" | "any", _) => parts.retain(|part| matches!(part, Predicate::Open(_))),
            _ => {}
        }
        match (name, &parts[..]) {
            ("all" | "any", []) => return Predicate::Known(name == "all"),
            ("all" | "any", [only]) => return only.clone(),
            _ => {}
        }
    }
    Predicate::Open(format!("{name}({})", parts.iter().join(", ")))
}

fn option(name: &str, setting: &str, of: &Crate) -> Option<bool> {
    if name == "true" || of.cfgs.iter().any(|it| it.replace(" = ", "=") == setting) {
        return Some(true);
    }
    let is_machine = name.starts_with("target_") || MACHINE.contains(&name);
    // In the user's own code, another name may be the judge's, as `ONLINE_JUDGE` is.
    let is_unset = name == "feature" || NEVER.contains(&name) || of.is_third_party() && !is_machine;
    is_unset.then_some(false)
}

impl File<'_> {
    /// Evaluates the predicate in `range`. Any refusal is put before the token at `anchor`.
    pub fn predicate(&mut self, anchor: usize, range: Range<usize>) -> Predicate {
        let (tokens, crates) = (self.tokens, self.loader.crates);
        let predicate = self.agreed(anchor, |host| {
            evaluate(tokens, range.clone(), &crates[host])
        });
        let is_feature = |at: usize| tokens.are(at, &["feature", "=", "$"]);
        let is_set = |&host: &usize| {
            crates[host]
                .cfgs
                .iter()
                .any(|it| it.starts_with("feature="))
        };
        if range.clone().any(is_feature) && self.hosts(anchor).iter().any(is_set) {
            self.refuse(
                anchor,
                "a macro computes this feature's name; write it out in the `cfg`",
            );
        }
        predicate
    }

    /// Refuses a setting that a macro is given outside any `cfg`: the judge would not have it.
    pub fn loose_setting(&mut self, at: usize) {
        let tokens = self.tokens;
        let value = (tokens.text(at + 1) == "=")
            .then(|| tokens.string(at + 2))
            .flatten();
        let mut setting = tokens.text(at).to_owned();
        setting.extend(value.map(|value| format!("={value:?}")));
        if tokens[at].in_call && self.loader.own().cfgs.contains(&setting) {
            self.refuse(
                at,
                format!("a macro is given `{setting}`; give it `#[cfg({setting})]`"),
            );
        }
    }

    /// Decides one arm of a `cfg_select!`, if one begins here, and returns its predicate's end.
    pub fn selection(&mut self, at: usize) -> Option<usize> {
        let tokens = self.tokens;
        let in_call = tokens[at]
            .parent
            .is_some_and(|open| tokens.are(open.wrapping_sub(2), &["cfg_select", "!"]));
        let end = match tokens.text(at + 1) {
            "(" => tokens[at + 1].last + 1,
            "=" if tokens.text(at + 2) != ">" => at + 3,
            _ => at + 1,
        };
        if !in_call || tokens.text(at) == "_" || !tokens.are(end, &["=", ">"]) {
            return None;
        }
        let predicate = self.predicate(at, at..end);
        self.edits
            .replace(tokens.span(at..end), predicate.to_string());
        Some(end - 1)
    }

    /// Writes out the `cfg_attr`s that hold, moving no line. Returns whether there were any.
    pub fn expand_cfg_attrs(&mut self) -> bool {
        let tokens = self.tokens;
        let mut at = 0;
        let mut changed = false;
        while at < tokens.len() {
            let open = tokens
                .attribute(at)
                .filter(|&open| tokens.are(open + 1, &["cfg_attr", "("]));
            let last = open.and_then(|open| self.expand_cfg_attr(at, open));
            changed |= last.is_some();
            at = last.unwrap_or(at) + 1;
        }
        changed
    }

    fn expand_cfg_attr(&mut self, at: usize, open: usize) -> Option<usize> {
        let (tokens, crates) = (self.tokens, self.loader.crates);
        let arguments = tokens.arguments(open + 2);
        let (predicate, attributes) = arguments.split_first()?;
        let hosts = self.hosts(at).into_iter();
        let mut predicate = hosts.map(|host| evaluate(tokens, predicate.clone(), &crates[host]));
        let predicate = predicate.all_equal_value().ok()?;
        let (whole, start) = (at..tokens[open].last + 1, tokens.slice(at..open + 1));
        let written = attributes
            .iter()
            .map(|it| format!("{start}{}]", tokens.slice(it.clone())));
        let written = written.collect_vec().join(" ");
        let item = tokens.after_attributes(at);
        let is_path = attributes.iter().any(|it| tokens.text(it.start) == "path");
        let (mut text, last) = match predicate {
            _ if tokens.has_variable(whole.clone()) => return None,
            Predicate::Known(true) if attributes.len() == 1 || !tokens[at].in_call => {
                (written, whole.end - 1)
            }
            // A module whose file depends on the judge becomes one module for each case.
            Predicate::Open(condition) if is_path && tokens.text(item + 2) == ";" => {
                let first = tokens[tokens.first_attribute(at)].span.start;
                let before = &tokens.source[first..tokens[at].span.start];
                let after = tokens.slice(whole.end..item + 3);
                let copy = format!("{before}#[cfg({condition})]{written}{after}");
                self.edits
                    .insert(first, format::minify(&copy).ok()?.replace('\n', " "));
                (format!("#[cfg(not({condition}))]"), item + 2)
            }
            _ => return None,
        };
        let lines = |text: &str| text.matches('\n').count();
        text += &"\n".repeat(lines(tokens.slice(whole.clone())).saturating_sub(lines(&text)));
        self.edits.replace(tokens.span(whole), text);
        Some(last)
    }
}

/// Where each item, statement, field or arm that has attributes ends, by where it starts.
#[derive(Default)]
pub struct Extents {
    ends: HashMap<usize, usize>,
    attributes: usize,
}

impl Extents {
    /// A file that is not a list of items has none, and keeps its code behind a false `cfg`.
    pub fn new(source: &str) -> Self {
        let mut extents = Self::default();
        if let Some(Ok(file)) =
            (source.contains("cfg") || source.contains("test]")).then(|| syn::parse_file(source))
        {
            extents.visit_file(&file);
        }
        extents
    }

    /// The tokens of the node that this attribute is on, with the comma after it.
    pub fn around(&self, tokens: &Tokens, attribute: usize) -> Option<Range<usize>> {
        let first = tokens.first_attribute(attribute);
        let end = tokens.at_byte(*self.ends.get(&tokens[first].span.start)?);
        let has_comma = tokens.text(end) == ",";
        Some(first..end + usize::from(has_comma))
    }
}

macro_rules! record {
    ($($method:ident: $node:ident,)*) => {$(
        fn $method(&mut self, node: &syn::$node) {
            let before = self.attributes;
            visit::$method(self, node);
            if self.attributes > before {
                let span = span_of(node);
                self.ends.insert(span.start, span.end);
            }
        }
    )*};
}

impl Visit<'_> for Extents {
    fn visit_attribute(&mut self, attribute: &syn::Attribute) {
        self.attributes += usize::from(!attribute.path().is_ident("doc"));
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
