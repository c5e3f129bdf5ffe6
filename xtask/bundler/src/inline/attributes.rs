//! Attributes and doc comments: which go, and which move to the root.

use super::file::File;
use crate::tokens::is_among;

/// They speak to readers and tools, and change nothing in the program.
const ADVICE: &str = "clippy deprecated diagnostic doc expect must_use rustfmt";
/// Cargo has enforced them already, and they must not reach other crates or other compilers.
const STRICTNESS: &str = "deny forbid warn";
/// They describe a crate, which a library is not once it is inlined.
const CRATE_LEVEL: &str = "crate_name crate_type macro_use no_builtins no_main type_length_limit";

impl File<'_> {
    pub fn doc_comment(&mut self, at: usize) -> usize {
        if self.is_library() && self.is_inert(at, at) {
            self.erase(at..at + 1);
        }
        at
    }

    pub fn attribute(&mut self, at: usize) -> usize {
        let tokens = self.tokens;
        let Some(open) = tokens.attribute(at) else {
            return at;
        };
        let (name, last) = (tokens.text(open + 1), tokens[open].last);
        let (item, has_list) = (tokens.after_attributes(at), tokens.text(open + 2) == "(");
        let is_crate_level = open == at + 2 && self.is_at_root(at);
        let is_unwanted = match name {
            "cfg" | "cfg_attr" if has_list => return self.condition(at, open),
            "test" | "bench" => return self.remove_node(at).unwrap_or(last),
            "macro_use" if tokens.text(item) == "extern" => !self.keeps_extern_crate(item),
            "path" => tokens.text(item) == "mod",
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
                name == "doc" || is_crate_level && is_among(name, STRICTNESS)
            }
            "allow" if has_list => {
                let mut lints = tokens.arguments(open + 2).into_iter();
                lints.all(|lint| tokens.text(lint.start) == "clippy")
            }
            _ if is_crate_level && is_among(name, CRATE_LEVEL) => true,
            _ => is_among(name, ADVICE) || is_among(name, STRICTNESS),
        };
        if !is_unwanted {
            return at;
        }
        self.erase(at..last + 1);
        last
    }

    /// Whether no macro reads these tokens, so that taking them out changes no match.
    pub fn is_inert(&self, first: usize, last: usize) -> bool {
        let tokens = self.tokens;
        let is_matcher = |open: usize| tokens.are(tokens[open].last + 1, &["=", ">"]);
        let is_pattern =
            || tokens.has_variable(first..last + 1) || tokens.ancestors(first).any(is_matcher);
        !(tokens[first].in_call || tokens[first].in_rules && is_pattern())
    }
}
