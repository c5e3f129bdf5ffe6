//! `mod` and `extern crate` items.

use super::attributes::ItemHead;
use super::list::{Run, Token};

/// `mod name;` or `mod name { … }`. In the rules of a macro, the name can be a variable.
#[derive(Clone, Copy)]
pub struct Module<'a> {
    pub keyword: Token<'a>,
    pub name: Token<'a>,
    /// The `{`, or the `;` that stands for a file.
    pub body: Token<'a>,
}

impl<'a> Module<'a> {
    pub fn at(keyword: Token<'a>) -> Option<Self> {
        if !keyword.is("mod") {
            return None;
        }
        let name = if keyword.next().is("$") { keyword.next().next() } else { keyword.next() };
        let body = name.next();
        (name.is_identifier() && body.is_any(&["{", ";"])).then_some(Self { keyword, name, body })
    }

    /// The module whose body this bracket opens.
    pub fn opened_by(bracket: Token<'a>) -> Option<Self> {
        let before_name = bracket.previous().previous();
        let keyword = if before_name.is("$") { before_name.previous() } else { before_name };
        Self::at(keyword).filter(|module| module.body == bracket)
    }

    /// The innermost module that holds this token.
    pub fn around(token: Token<'a>) -> Option<Self> {
        token.ancestors().find_map(Self::opened_by)
    }

    pub fn has_file(self) -> bool {
        self.body.is(";")
    }

    /// The value of its `#[path]`.
    pub fn path(self) -> Option<String> {
        ItemHead::around(self.keyword).attribute("path")?.value()
    }
}

/// `extern crate name;` or `extern crate name as alias;`.
#[derive(Clone, Copy)]
pub struct ExternCrate<'a> {
    pub keyword: Token<'a>,
    pub name: Token<'a>,
    /// The name that it binds: the alias, or else the crate's own.
    pub binding: Token<'a>,
}

impl<'a> ExternCrate<'a> {
    pub fn at(keyword: Token<'a>) -> Option<Self> {
        if !keyword.begins(&["extern", "crate"]) {
            return None;
        }
        let name = keyword.next().next();
        let binding = if name.next().is("as") { name.next().next() } else { name };
        binding.next().is(";").then_some(Self { keyword, name, binding })
    }

    pub fn head(self) -> ItemHead<'a> {
        ItemHead::around(self.keyword)
    }

    pub fn whole(self) -> Run<'a> {
        self.head().first.through(self.semicolon())
    }

    pub fn semicolon(self) -> Token<'a> {
        self.binding.next()
    }
}
