//! Decides the conditions that are known, and leaves the rest to the judge.

use std::fmt;

use itertools::Itertools;

use crate::resolve::Crate;
use crate::tokens::{Run, Token};

/// Set only by tools or for debugging, never for an optimised program.
const NEVER_SET: [&str; 9] =
    ["clippy", "debug_assertions", "doc", "docsrs", "doctest", "false", "miri", "rustfmt", "test"];
/// Set by the compiler, as are those that begin with `target_`.
const SET_BY_COMPILER: [&str; 4] = ["overflow_checks", "panic", "unix", "windows"];

/// The cfgs that the judge sets for every crate.
#[derive(Default)]
pub struct JudgesCfgs {
    pub set: Vec<String>,
    /// If not, the judge may lack any of them, and have others.
    pub is_certain: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Predicate {
    Known(bool),
    /// What is left for the judge to decide.
    Open(String),
}

impl Predicate {
    pub fn evaluate(predicate: Run, of: &Crate, judges: &JudgesCfgs) -> Self {
        let as_written = || Self::Open(predicate.text().to_owned());
        if let Some(setting) = Setting::at(predicate.first) {
            return match setting.is_set(of, judges) {
                Some(value) if setting.end == predicate.end => Self::Known(value),
                _ => as_written(),
            };
        }
        let operator = predicate.first;
        let bracket = operator.next();
        if operator.is("$") || !bracket.is("(") || bracket.closing() != predicate.last() {
            return as_written();
        }
        let operands = bracket.arguments().into_iter();
        let operands = operands.map(|operand| Self::evaluate(operand, of, judges)).collect();
        // A macro's repetition needs every one of its variables.
        if predicate.has_variable() {
            return Self::combine(operator.name(), operands);
        }
        Self::simplify(operator.name(), operands)
    }

    fn simplify(operator: &str, mut operands: Vec<Self>) -> Self {
        let deciding_value = match (operator, &operands[..]) {
            ("not", [Self::Known(value)]) => return Self::Known(!value),
            ("any", _) => true,
            ("all", _) => false,
            _ => return Self::combine(operator, operands),
        };
        if operands.contains(&Self::Known(deciding_value)) {
            return Self::Known(deciding_value);
        }
        operands.retain(|operand| matches!(operand, Self::Open(_)));
        match operands.len() {
            0 => Self::Known(!deciding_value),
            1 => operands.remove(0),
            _ => Self::combine(operator, operands),
        }
    }

    fn combine(operator: &str, operands: Vec<Self>) -> Self {
        Self::Open(format!("{operator}({})", operands.iter().join(", ")))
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

/// `name` or `name = "value"`.
pub struct Setting<'a> {
    name: &'a str,
    /// In the form that cargo reports: `name` or `name="value"`.
    pub text: String,
    /// The token after it.
    pub end: Token<'a>,
}

impl<'a> Setting<'a> {
    pub fn at(first: Token<'a>) -> Option<Self> {
        let name = first.name();
        let after_name = first.next();
        if after_name.is("=") && !after_name.next().is(">") {
            let value = after_name.next();
            let text = format!("{name}={:?}", value.string()?);
            return Some(Self { name, text, end: value.next() });
        }
        let is_plain = first.is_identifier() && !after_name.is("(");
        is_plain.then(|| Self { name, text: name.to_owned(), end: after_name })
    }

    /// None if only the judge can tell.
    fn is_set(&self, of: &Crate, judges: &JudgesCfgs) -> Option<bool> {
        if self.name == "true" || of.cfgs.contains(&self.text) {
            return Some(true);
        }
        if self.name == "feature" || NEVER_SET.contains(&self.name) {
            return Some(false);
        }
        if self.name.starts_with("target_") || SET_BY_COMPILER.contains(&self.name) {
            return None;
        }
        let is_judges = judges.set.contains(&self.text);
        if judges.is_certain {
            return Some(is_judges);
        }
        // In the user's own code, any name may be one that their judge sets.
        (of.is_third_party() && !is_judges).then_some(false)
    }
}
