//! Which names code uses, itself or through the macros that it calls.
//!
//! Macros are told apart by name alone, so this can overestimate but misses nothing.

use std::collections::{BTreeSet, HashMap};

use crate::tokens::{is_among, Tokens};

/// Macros and methods whose arguments only ever reach standard error.
const DIAGNOSTICS: &str = "assert assert_eq assert_ne dbg debug_assert debug_assert_eq \
    debug_assert_ne eprint eprintln expect expect_err panic todo unimplemented unreachable";

#[derive(Default)]
pub struct Uses {
    /// The macros that it calls, by name or by path.
    pub calls: BTreeSet<String>,
    /// Those that it calls by name.
    pub bare_calls: BTreeSet<String>,
    /// The names that begin its paths.
    pub roots: BTreeSet<String>,
    /// The names that it gives to macros.
    arguments: BTreeSet<String>,
    /// Whether it begins a path with what it is given.
    takes_roots: bool,
    /// Whether it calls what it is given.
    takes_macros: bool,
    /// Whether it turns paths that it is given into text.
    pub quotes: bool,
    /// Whether it puts what it is given into a `cfg`.
    pub tests_cfgs: bool,
}

/// What each macro's definition uses.
#[derive(Default)]
pub struct Macros(HashMap<String, Uses>);

impl Uses {
    pub fn add(&mut self, tokens: &Tokens, at: usize) {
        let name = || tokens.name(at).to_owned();
        if is_among(tokens.text(at), "cfg cfg_attr cfg_select") {
            let open = at + 1 + usize::from(tokens.text(at + 1) == "!");
            self.tests_cfgs |= open < tokens.len() && tokens.has_variable(open..tokens[open].last);
        }
        if let Some(open) = tokens.call(at) {
            self.calls.insert(name());
            self.takes_macros |= tokens.before(at) == "$";
            self.bare_calls.extend(tokens.starts_path(at).then(name));
            let quotes = tokens.text(at) == "stringify" && !is_diagnostic(tokens, at);
            self.quotes |= quotes && (open..tokens[open].last).any(|it| may_be_path(tokens, it));
        } else if is_root(tokens, at) && tokens.is_identifier(at) {
            self.roots.insert(name());
        } else if tokens.before(at) == "$" && tokens.text(at) != "crate" {
            self.takes_roots |= tokens.text(at + 1) == "::" || tokens[at].in_use;
        } else if tokens[at].in_call && tokens.starts_path(at) && tokens.is_identifier(at) {
            self.arguments.insert(name());
        }
    }
}

impl Macros {
    pub fn add(&mut self, tokens: &Tokens) {
        for at in 0..tokens.len() {
            if let Some(name) = tokens.definition(at) {
                let uses = self.0.entry(tokens.name(name).to_owned()).or_default();
                uses.add(tokens, at);
            } else if tokens.text(at) == "as" && tokens[at].in_use {
                let alias = self.0.entry(tokens.name(at + 1).to_owned()).or_default();
                alias.calls.insert(tokens.name(at - 1).to_owned());
            }
        }
    }

    /// Adds what the called macros use, and what those that they call do.
    pub fn complete(&self, mut uses: Uses) -> Uses {
        let mut pending = Vec::from_iter(uses.calls.clone());
        while let Some(name) = pending.pop() {
            if let Some(inner) = self.0.get(&name) {
                pending.extend(inner.calls.difference(&uses.calls).cloned());
                uses.calls.extend(inner.calls.iter().cloned());
                uses.bare_calls.extend(inner.bare_calls.iter().cloned());
                uses.roots.extend(inner.roots.iter().cloned());
                uses.arguments.extend(inner.arguments.iter().cloned());
                uses.takes_roots |= inner.takes_roots;
                uses.takes_macros |= inner.takes_macros;
                uses.quotes |= inner.quotes;
                uses.tests_cfgs |= inner.tests_cfgs;
            }
            if pending.is_empty() && uses.takes_macros {
                pending.extend(uses.arguments.difference(&uses.calls).cloned());
                uses.calls.extend(uses.arguments.iter().cloned());
                uses.bare_calls.extend(uses.arguments.iter().cloned());
            }
        }
        if uses.takes_roots {
            uses.roots.extend(uses.arguments.iter().cloned());
        }
        uses
    }
}

/// Whether this name stands where that of a crate could.
pub fn is_root(tokens: &Tokens, at: usize) -> bool {
    tokens.starts_path(at) && (tokens.text(at + 1) == "::" || tokens[at].in_use)
}

/// Whether this token is part of a message for standard error, which no judge reads.
pub fn is_diagnostic(tokens: &Tokens, at: usize) -> bool {
    tokens.ancestors(at).any(|open| {
        let name = open.wrapping_sub(1 + usize::from(tokens.before(open) == "!"));
        let is_std = tokens.before(open) == "!" || tokens.before(name) == ".";
        let writes = is_among(tokens.text(name), "write writeln");
        let mut sink = (open..tokens[open].last).take_while(|&it| tokens.text(it) != ",");
        is_std && is_among(tokens.text(name), DIAGNOSTICS)
            || writes && sink.any(|it| tokens.are(it, &["stderr", "(", ")"]))
    })
}

/// Whether this is a macro's variable that can hold more than one token.
fn may_be_path(tokens: &Tokens, at: usize) -> bool {
    let declaration = ["$", tokens.text(at), ":"];
    let declared = || (0..at).rfind(|&it| tokens.are(it, &declaration));
    let is_single = |it: usize| matches!(tokens.text(it + 3), "ident" | "lifetime" | "literal");
    tokens.before(at) == "$" && tokens.is_identifier(at) && !declared().is_some_and(is_single)
}
