//! The definitions of macros, and their calls.

use super::attributes::{Attribute, ItemHead};
use super::list::{Run, Token};

/// `macro_rules! name { … }`. In the rules of another macro, the name can be a variable.
#[derive(Clone, Copy)]
pub struct MacroDefinition<'a> {
    pub keyword: Token<'a>,
    pub name: Token<'a>,
    /// The opening bracket around its rules.
    pub body: Token<'a>,
}

impl<'a> MacroDefinition<'a> {
    pub fn at(keyword: Token<'a>) -> Option<Self> {
        if !keyword.begins(&["macro_rules", "!"]) {
            return None;
        }
        let after_mark = keyword.next().next();
        let name = if after_mark.is("$") { after_mark.next() } else { after_mark };
        Some(Self { keyword, name, body: name.next() })
    }

    /// The outermost definition whose rules hold this token.
    pub fn around(token: Token<'a>) -> Option<Self> {
        if !token.in_rules() {
            return None;
        }
        let body = token.ancestors().find(|bracket| !bracket.in_rules())?;
        let name = body.previous();
        let mark = if name.follows(&["$"]) { name.previous().previous() } else { name.previous() };
        Some(Self { keyword: mark.previous(), name, body })
    }

    /// Its `#[macro_export]`.
    pub fn export(self) -> Option<Attribute<'a>> {
        ItemHead::around(self.keyword).attribute("macro_export")
    }
}

/// `name!(…)`, with any kind of bracket, and without the path that may lead up to the name.
#[derive(Clone, Copy)]
pub struct MacroCall<'a> {
    pub name: Token<'a>,
    /// The opening bracket around its arguments.
    pub bracket: Token<'a>,
}

impl<'a> MacroCall<'a> {
    pub fn at(name: Token<'a>) -> Option<Self> {
        if !name.next().is("!") || !name.is_identifier() {
            return None;
        }
        let bracket = name.next().next();
        bracket.is_any(&["(", "[", "{"]).then_some(Self { name, bracket })
    }

    /// The call whose path begins at this token.
    pub fn at_path(first: Token<'a>) -> Option<Self> {
        let is_global = first.is("::") && !first.previous().is_identifier();
        let is_relative = !first.is("::") && first.starts_path();
        Self::at(first.end_of_path()).filter(|_| is_global || is_relative)
    }

    /// The call whose arguments this bracket opens.
    pub fn opened_by(bracket: Token<'a>) -> Option<Self> {
        Self::at(bracket.previous().previous())
    }

    /// The calls whose arguments hold this token, innermost first.
    pub fn all_around(token: Token<'a>) -> impl Iterator<Item = Self> {
        token.ancestors().filter_map(Self::opened_by)
    }

    pub fn arguments(self) -> Vec<Run<'a>> {
        self.bracket.arguments()
    }

    pub fn last(self) -> Token<'a> {
        self.bracket.closing()
    }
}
