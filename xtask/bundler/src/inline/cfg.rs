//! `#[cfg]`, `#[cfg_attr]` and `cfg_select!`, with what is known of their predicates filled in.

use std::ops::Range;

use itertools::Itertools;

use super::file::File;
use super::predicate::{setting, Predicate};
use crate::emit::format;

impl File<'_> {
    /// Evaluates the predicate in `range`. Any refusal is put before the token at `anchor`.
    pub fn predicate(&mut self, anchor: usize, range: Range<usize>) -> Predicate {
        let (tokens, crates) = (self.tokens, self.loader.crates);
        let is_computed = |at: usize| tokens.are(at, &["feature", "=", "$"]);
        let has_cfgs = |&host: &usize| !crates[host].cfgs.is_empty();
        if range.clone().any(is_computed) && self.hosts(anchor).iter().any(has_cfgs) {
            let reason = "a macro computes this feature's name; write it out in the `cfg`";
            self.refuse(anchor, reason);
        }
        let evaluate = |host: usize| Predicate::evaluate(tokens, range.clone(), &crates[host]);
        self.agreed(anchor, evaluate)
    }

    /// A `#[cfg]`, or a `#[cfg_attr]` that was not written out.
    pub fn condition(&mut self, at: usize, open: usize) -> usize {
        let (tokens, last) = (self.tokens, self.tokens[open].last);
        let Some(range) = tokens.arguments(open + 2).into_iter().next() else {
            return last;
        };
        let is_cfg = tokens.text(open + 1) == "cfg";
        let predicate = self.predicate(at, range.clone());
        if predicate == Predicate::Known(is_cfg) && self.is_inert(at, last) {
            self.erase(at..last + 1);
            return last;
        } else if predicate == Predicate::Known(false) && is_cfg {
            if let Some(last) = self.remove_node(at) {
                return last;
            }
        }
        self.replace(range.clone(), predicate.to_string());
        range.end - 1
    }

    /// Removes what an attribute is on, if that is known, and returns its last token.
    pub fn remove_node(&mut self, at: usize) -> Option<usize> {
        let tokens = self.tokens;
        if tokens.text(at + 1) == "!" && self.is_inert(at, at) {
            let end = (tokens[at].parent).map_or(tokens.len(), |open| tokens[open].last);
            self.replace(at..end, "#![cfg(any())]");
            return Some(end - 1);
        }
        let node = self.extents.around(tokens, at)?;
        self.edits.remove(tokens.span(node.clone()));
        Some(node.end - 1)
    }

    /// Decides one arm of a `cfg_select!`, if one begins here, and returns its predicate's end.
    pub fn selection(&mut self, at: usize) -> Option<usize> {
        let tokens = self.tokens;
        if tokens.text(tokens[at].parent?.wrapping_sub(2)) != "cfg_select" {
            return None;
        }
        let end = setting(tokens, at).map_or(tokens[at + 1].last + 1, |(_, end)| end);
        if tokens.text(at) == "_" || !tokens.are(end, &["=", ">"]) {
            return None;
        }
        let predicate = self.predicate(at, at..end);
        self.replace(at..end, predicate.to_string());
        Some(end - 1)
    }

    /// Refuses a setting that a macro is given to test: the judge would not have it.
    pub fn loose_setting(&mut self, at: usize) {
        let Some((setting, _)) = setting(self.tokens, at) else {
            return;
        };
        if self.loader.own().cfgs.contains(&setting) && self.callers(at).tests_cfgs {
            let reason = format!("a macro tests `{setting}`; write `#[cfg({setting})]` here");
            self.refuse(at, reason);
        }
    }

    /// Writes out the `cfg_attr`s that hold, moving no line. Returns whether there were any.
    pub fn expand_cfg_attrs(&mut self) -> bool {
        let tokens = self.tokens;
        let (mut at, mut changed) = (0, false);
        while at < tokens.len() {
            let open = tokens.attribute(at);
            let open = open.filter(|&open| tokens.are(open + 1, &["cfg_attr", "("]));
            let last = open.and_then(|open| self.expand_cfg_attr(at, open));
            changed |= last.is_some();
            at = last.unwrap_or(at) + 1;
        }
        changed
    }

    fn expand_cfg_attr(&mut self, at: usize, open: usize) -> Option<usize> {
        let (tokens, crates) = (self.tokens, self.loader.crates);
        let (whole, item) = (at..tokens[open].last + 1, tokens.after_attributes(at));
        let arguments = tokens.arguments(open + 2);
        let (predicate, attributes) = arguments.split_first()?;
        let evaluate = |host: usize| Predicate::evaluate(tokens, predicate.clone(), &crates[host]);
        let predicate = self.hosts(at).into_iter().map(evaluate).all_equal_value();
        let start = tokens.slice(at..open + 1);
        let write = |it: &Range<usize>| format!("{start}{}]", tokens.slice(it.clone()));
        let written = attributes.iter().map(write).join(" ");
        let is_path = attributes.iter().any(|it| tokens.text(it.start) == "path");
        let (text, last) = match predicate.ok()? {
            _ if tokens.has_variable(whole.clone()) => return None,
            // A macro may count the attributes that it is given.
            Predicate::Known(true) if attributes.len() == 1 || !tokens[at].in_call => {
                (written, whole.end - 1)
            }
            // A module whose file depends on the judge becomes one module for each case.
            Predicate::Open(condition) if is_path && tokens.text(item + 2) == ";" => {
                let first = tokens[tokens.first_attribute(at)].span.start;
                let before = &tokens.source[first..tokens[at].span.start];
                let after = tokens.slice(whole.end..item + 3);
                let copy = format::minify(&format!("{before}#[cfg({condition})]{written}{after}"));
                self.edits.insert(first, copy.ok()?.replace('\n', " "));
                (format!("#[cfg(not({condition}))]"), item + 2)
            }
            _ => return None,
        };
        let breaks = |text: &str| text.matches('\n').count();
        let lost = breaks(tokens.slice(whole.clone())).saturating_sub(breaks(&text));
        self.replace(whole, text + &"\n".repeat(lost));
        Some(last)
    }
}
