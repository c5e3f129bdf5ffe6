//! Decides the conditions that cargo sets, and leaves those about the machine to the judge.

use std::fmt;
use std::ops::Range;

use itertools::Itertools;

use crate::resolve::Crate;
use crate::tokens::{is_among, Tokens};

/// Set only by tools, never for a program that is built to be run.
const NEVER: &str = "clippy doc docsrs doctest false miri rustfmt test";
/// Set by the compiler, as are those that begin with `target_`.
const MACHINE: &str = "debug_assertions overflow_checks panic unix windows";

#[derive(Clone, PartialEq)]
pub enum Predicate {
    Known(bool),
    /// What is left for the judge to decide.
    Open(String),
}

impl Predicate {
    pub fn evaluate(tokens: &Tokens, range: Range<usize>, of: &Crate) -> Self {
        let (name, open) = (tokens.name(range.start), range.start + 1);
        let as_written = || Self::Open(tokens.slice(range.clone()).to_owned());
        if let Some((setting, end)) = setting(tokens, range.start) {
            let known = is_set(name, &setting, of).filter(|_| end == range.end);
            return known.map_or_else(as_written, Self::Known);
        } else if name == "$" || tokens.text(open) != "(" || tokens[open].last + 1 != range.end {
            return as_written();
        }
        let parts = tokens.arguments(open).into_iter();
        let parts = parts.map(|part| Self::evaluate(tokens, part, of)).collect();
        // A macro's repetition needs every one of its variables.
        if tokens.has_variable(range) {
            return Self::combine(name, parts);
        }
        Self::simplify(name, parts)
    }

    fn simplify(operator: &str, mut parts: Vec<Self>) -> Self {
        let decisive = Self::Known(operator == "any");
        match (operator, &parts[..]) {
            ("not", [Self::Known(value)]) => return Self::Known(!value),
            ("all" | "any", _) if parts.contains(&decisive) => return decisive,
            ("all" | "any", _) => parts.retain(|part| matches!(part, Self::Open(_))),
            _ => return Self::combine(operator, parts),
        }
        match parts.len() {
            0 => Self::Known(operator == "all"),
            1 => parts.remove(0),
            _ => Self::combine(operator, parts),
        }
    }

    fn combine(operator: &str, parts: Vec<Self>) -> Self {
        Self::Open(format!("{operator}({})", parts.iter().join(", ")))
    }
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

/// The `name` or `name="value"` that starts here, and where it ends.
pub fn setting(tokens: &Tokens, at: usize) -> Option<(String, usize)> {
    let name = tokens.name(at);
    match tokens.text(at + 1) {
        "=" if tokens.text(at + 2) != ">" => {
            Some((format!("{name}={:?}", tokens.string(at + 2)?), at + 3))
        }
        "(" => None,
        _ => tokens.is_identifier(at).then(|| (name.to_owned(), at + 1)),
    }
}

fn is_set(name: &str, setting: &str, of: &Crate) -> Option<bool> {
    if name == "true" || of.cfgs.contains(setting) {
        return Some(true);
    }
    // In the user's own code, any other name may be the judge's, as `ONLINE_JUDGE` is.
    let is_judges = name.starts_with("target_") || is_among(name, MACHINE) || !of.is_third_party();
    (name == "feature" || is_among(name, NEVER) || !is_judges).then_some(false)
}
