//! Which names code uses, itself or through the macros that it calls.
//!
//! Macros are told apart by name alone, so this can overestimate but misses nothing.

use std::collections::{BTreeSet, HashMap};

use crate::tokens::{MacroCall, MacroDefinition, Token, Tokens};

/// Macros and methods whose arguments only ever reach standard error.
const FOR_STDERR: [&str; 14] = [
    "assert",
    "assert_eq",
    "assert_ne",
    "debug_assert",
    "debug_assert_eq",
    "debug_assert_ne",
    "eprint",
    "eprintln",
    "expect",
    "expect_err",
    "panic",
    "todo",
    "unimplemented",
    "unreachable",
];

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
    /// Whether it takes a single token and drops it, as a macro does that counts them.
    pub counts: bool,
    /// Whether it puts what it is given into a `cfg`.
    pub tests_cfgs: bool,
}

impl Uses {
    pub fn add(&mut self, token: Token) {
        if !token.is_identifier() {
            return;
        }
        let name = || token.name().to_owned();
        let is_variable = token.follows(&["$"]);
        if token.is_any(&["cfg", "cfg_attr", "cfg_select"]) {
            let bracket = MacroCall::at(token).map_or(token.next(), |call| call.bracket);
            self.tests_cfgs |= bracket.inside().has_variable();
        }
        self.counts |= is_variable && is_dropped_token(token);
        if let Some(call) = MacroCall::at(token) {
            self.calls.insert(name());
            if token.starts_path() {
                self.bare_calls.insert(name());
            }
            self.takes_macros |= is_variable;
            if token.is("stringify") && !is_for_stderr(token) {
                self.quotes |= call.bracket.inside().tokens().any(may_stand_for_path);
            }
        } else if may_name_crate(token) {
            self.roots.insert(name());
        } else if is_variable && !token.is("crate") {
            self.takes_roots |= token.next().is("::") || token.in_use();
        } else if token.in_call() && token.starts_path() {
            self.arguments.insert(name());
        }
    }

    fn absorb(&mut self, other: &Self) {
        self.calls.extend(other.calls.iter().cloned());
        self.bare_calls.extend(other.bare_calls.iter().cloned());
        self.roots.extend(other.roots.iter().cloned());
        self.arguments.extend(other.arguments.iter().cloned());
        self.takes_roots |= other.takes_roots;
        self.takes_macros |= other.takes_macros;
        self.quotes |= other.quotes;
        self.counts |= other.counts;
        self.tests_cfgs |= other.tests_cfgs;
    }
}

/// What the rules of each macro use, by its name. An alias counts as a call of the original.
#[derive(Default)]
pub struct Macros(HashMap<String, Uses>);

impl Macros {
    pub fn add(&mut self, tokens: &Tokens) {
        for token in tokens.all() {
            if let Some(definition) = MacroDefinition::around(token) {
                self.named(definition.name).add(token);
            } else if token.in_use() && token.is("as") {
                self.named(token.next()).calls.insert(token.previous().name().to_owned());
            }
        }
    }

    fn named(&mut self, name: Token) -> &mut Uses {
        self.0.entry(name.name().to_owned()).or_default()
    }

    /// What calls of these macros use.
    pub fn uses_of<'a>(&self, names: impl Iterator<Item = &'a str>) -> Uses {
        self.complete(Uses { calls: names.map(str::to_owned).collect(), ..Uses::default() })
    }

    /// Adds what the called macros use, and what those that they call do.
    pub fn complete(&self, mut uses: Uses) -> Uses {
        let mut followed = BTreeSet::new();
        loop {
            if uses.takes_macros {
                uses.calls.extend(uses.arguments.iter().cloned());
                uses.bare_calls.extend(uses.arguments.iter().cloned());
            }
            let new_calls: Vec<String> = uses.calls.difference(&followed).cloned().collect();
            if new_calls.is_empty() {
                break;
            }
            for rules in new_calls.iter().filter_map(|name| self.0.get(name)) {
                uses.absorb(rules);
            }
            followed.extend(new_calls);
        }
        if uses.takes_roots {
            uses.roots.extend(uses.arguments.iter().cloned());
        }
        uses
    }
}

/// Whether this word stands where the name of a crate could.
fn may_name_crate(word: Token) -> bool {
    word.starts_path() && (word.next().is("::") || word.in_use())
}

/// Whether this token is part of a message for standard error, which no judge reads.
pub fn is_for_stderr(token: Token) -> bool {
    token.ancestors().any(|bracket| match MacroCall::opened_by(bracket) {
        Some(call) if call.name.is_any(&["write", "writeln"]) => {
            let mut sink = bracket.inside().tokens().take_while(|token| !token.is(","));
            sink.any(|token| token.begins(&["stderr", "(", ")"]))
        }
        // It also returns its argument, unless it is a statement.
        Some(call) if call.name.is("dbg") => {
            call.name.previous().is_any(&[";", "{", "}", "]"]) && call.last().next().is(";")
        }
        Some(call) => call.name.is_any(&FOR_STDERR),
        None => {
            let method = bracket.previous();
            method.follows(&["."]) && method.is_any(&FOR_STDERR)
        }
    })
}

/// Whether this is the name of a `$name:tt` that does not repeat, and that its rule never writes.
fn is_dropped_token(name: Token) -> bool {
    if !name.next().begins(&[":", "tt"]) || name.parent().follows(&["$"]) {
        return false;
    }
    let mut brackets = name.ancestors().map(Token::closing);
    let Some(end_of_matcher) = brackets.find(|end| end.next().begins(&["=", ">"])) else {
        return false;
    };
    let transcriber = end_of_matcher.next().next().next();
    !transcriber.inside().tokens().any(|token| token.begins(&["$", name.text()]))
}

/// Whether this is a macro's variable that can hold more than one token.
fn may_stand_for_path(name: Token) -> bool {
    let Some(definition) = MacroDefinition::around(name) else {
        return false;
    };
    if !name.follows(&["$"]) || !name.is_identifier() {
        return false;
    }
    let mut earlier = definition.body.until(name).tokens().rev();
    let specifier = earlier.find(|token| token.follows(&["$", name.text(), ":"]));
    !specifier.is_some_and(|specifier| specifier.is_any(&["ident", "lifetime", "literal"]))
}
