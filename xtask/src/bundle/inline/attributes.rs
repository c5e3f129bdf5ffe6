//! Attributes and doc comments: which decide, which go, and which move to the root.

use anyhow::{bail, Result};

use super::cfg::{Extents, Predicate};
use super::file::File;

/// They speak to readers and tools, and change nothing in the program.
const ADVICE: [&str; 7] = [
    "clippy",
    "deprecated",
    "diagnostic",
    "doc",
    "expect",
    "must_use",
    "rustfmt",
];
/// Cargo has enforced them already, and they must not reach other crates or other compilers.
const STRICTNESS: [&str; 3] = ["deny", "forbid", "warn"];
/// They describe a crate, which a library no longer is.
const CRATE_LEVEL: [&str; 5] = [
    "crate_name",
    "crate_type",
    "no_builtins",
    "no_main",
    "type_length_limit",
];

impl File<'_> {
    pub fn doc_comment(&mut self, at: usize) -> usize {
        if self.is_library() && self.is_inert(at, at) {
            self.edits.erase(self.tokens[at].span.clone());
        }
        at
    }

    pub fn attribute(&mut self, at: usize, extents: &Extents) -> Result<usize> {
        let tokens = self.tokens;
        let Some(open) = tokens.attribute(at) else {
            return Ok(at);
        };
        let (name, last, is_inner) = (tokens.text(open + 1), tokens[open].last, open == at + 2);
        let is_crate_level = is_inner && tokens[at].parent.is_none() && self.location.depth == 0;
        let is_unwanted = match name {
            "cfg" | "cfg_attr" if tokens.text(open + 2) == "(" => {
                return Ok(self.condition(at, open, extents))
            }
            "test" | "bench" => return Ok(self.remove_node(at, extents).unwrap_or(last)),
            "macro_export" => return self.export(at, last),
            "macro_use" if tokens.text(tokens.after_attributes(at)) == "extern" => {
                !self.keeps_extern_crate(tokens.after_attributes(at))
            }
            "path" => tokens.text(tokens.after_attributes(at)) == "mod",
            "no_std" => self.is_library() || !self.loader.survey.is_freestanding,
            "feature" if is_crate_level => {
                let features = tokens.arguments(open + 2).into_iter();
                let features = features.map(|it| format!("#![feature({})]", tokens.slice(it)));
                self.hoisted.attributes.extend(features);
                true
            }
            "recursion_limit" => {
                let limit = tokens.string(open + 3).and_then(|it| it.parse().ok());
                self.hoisted.recursion_limit = self.hoisted.recursion_limit.max(limit);
                true
            }
            _ if !self.is_inert(at, last) => false,
            _ if !self.is_library() => {
                is_crate_level && STRICTNESS.contains(&name) || name == "doc"
            }
            "allow" if tokens.text(open + 2) == "(" => {
                (tokens.arguments(open + 2).iter()).all(|lint| tokens.text(lint.start + 1) == "::")
            }
            "macro_use" => is_crate_level,
            _ => [&ADVICE[..], &STRICTNESS, &CRATE_LEVEL]
                .concat()
                .contains(&name),
        };
        if is_unwanted {
            self.edits.erase(tokens.span(at..last + 1));
            return Ok(last);
        }
        Ok(at)
    }

    /// A library's macros get their paths from `exports`, which needs this attribute as it is.
    fn export(&mut self, at: usize, last: usize) -> Result<usize> {
        let (tokens, loader) = (self.tokens, self.loader);
        let name = tokens.name(tokens.after_attributes(at) + 2);
        let in_macro = tokens[at].in_call || tokens[at].in_rules;
        let in_block = !in_macro && tokens.ancestors(at).any(|it| tokens.module(it).is_none());
        let mut others = loader
            .survey
            .crates
            .iter()
            .filter(|(&id, _)| id != loader.id);
        if self.is_library() && in_block && others.any(|(_, it)| it.calls.contains(name)) {
            let place = self.place(at);
            bail!("{place}: `{name}!` is exported from inside a block; move it to a module");
        }
        Ok(last)
    }

    fn condition(&mut self, at: usize, open: usize, extents: &Extents) -> usize {
        let (tokens, last) = (self.tokens, self.tokens[open].last);
        let Some(range) = tokens.arguments(open + 2).into_iter().next() else {
            return last;
        };
        let is_cfg = tokens.text(open + 1) == "cfg";
        let predicate = self.predicate(open + 1, range.clone());
        if predicate == Predicate::Known(is_cfg) && self.is_inert(at, last) {
            self.edits.erase(tokens.span(at..last + 1));
            return last;
        } else if predicate == Predicate::Known(false) && is_cfg {
            if let Some(last) = self.remove_node(at, extents) {
                return last;
            }
        }
        self.edits
            .replace(tokens.span(range.clone()), predicate.to_string());
        range.end - 1
    }

    /// Removes what an attribute is on, if that is known, and returns its last token.
    fn remove_node(&mut self, at: usize, extents: &Extents) -> Option<usize> {
        let tokens = self.tokens;
        if tokens.text(at + 1) == "!" && self.is_inert(at, at) {
            let end = tokens[at]
                .parent
                .map_or(tokens.len(), |open| tokens[open].last);
            self.edits.replace(tokens.span(at..end), "#![cfg(any())]");
            return Some(end - 1);
        }
        let node = extents.around(tokens, at)?;
        self.edits.remove(tokens.span(node.clone()));
        Some(node.end - 1)
    }

    /// Whether no macro reads these tokens, so that taking them out changes no match.
    fn is_inert(&self, first: usize, last: usize) -> bool {
        let tokens = self.tokens;
        let is_matcher = |open: usize| tokens.are(tokens[open].last + 1, &["=", ">"]);
        let in_matcher = || tokens.ancestors(first).any(is_matcher);
        let is_pattern =
            tokens[first].in_rules && (tokens.has_variable(first..last + 1) || in_matcher());
        !tokens[first].in_call && !is_pattern
    }
}
