//! Attributes, and what else stands in front of an item's keyword.

use super::list::{Run, Token};

/// `#[name…]` or `#![name…]`.
#[derive(Clone, Copy)]
pub struct Attribute<'a> {
    pub hash: Token<'a>,
    pub name: Token<'a>,
}

impl<'a> Attribute<'a> {
    pub fn at(hash: Token<'a>) -> Option<Self> {
        if !hash.is("#") {
            return None;
        }
        let bracket = if hash.next().is("!") { hash.next().next() } else { hash.next() };
        bracket.is("[").then(|| Self { hash, name: bracket.next() })
    }

    pub fn is_inner(self) -> bool {
        self.hash.next().is("!")
    }

    pub fn whole(self) -> Run<'a> {
        self.hash.through(self.name.previous().closing())
    }

    /// The `a` and `b` of `#[name(a, b)]`.
    pub fn arguments(self) -> Vec<Run<'a>> {
        if self.has_arguments() {
            self.name.next().arguments()
        } else {
            Vec::new()
        }
    }

    pub fn has_arguments(self) -> bool {
        self.name.next().is("(")
    }

    /// The string of `#[name = "string"]`.
    pub fn value(self) -> Option<String> {
        self.name.next().next().string()
    }
}

/// An item's doc comments, attributes and visibility, and the keyword that follows them.
#[derive(Clone, Copy)]
pub struct ItemHead<'a> {
    pub first: Token<'a>,
    pub keyword: Token<'a>,
}

impl<'a> ItemHead<'a> {
    /// The head that holds this keyword, doc comment or `#` of an attribute.
    pub fn around(token: Token<'a>) -> Self {
        let mut first = token;
        while let Some(part) = part_before(first) {
            first = part;
        }
        let mut keyword = token;
        while let Some(last) = end_of_part(keyword) {
            keyword = last.next();
        }
        Self { first, keyword }
    }

    pub fn attributes(self) -> impl Iterator<Item = Attribute<'a>> {
        self.first.until(self.keyword).tokens().filter_map(Attribute::at)
    }

    pub fn attribute(self, name: &str) -> Option<Attribute<'a>> {
        self.attributes().find(|attribute| attribute.name.is(name))
    }

    /// The whole item, if this is the head of one.
    pub fn item(self) -> Option<Run<'a>> {
        let siblings = self.first.parent().children().skip_while(|&token| token != self.keyword);
        let ends = siblings.filter(|token| token.is_any(&[";", "{"]));
        let mut candidates = ends.map(|end| self.first.through(end.closing()));
        candidates.find(|code| syn::parse_str::<syn::Item>(code.text()).is_ok())
    }
}

/// The first token inside this bracket that is past a module's inner attributes and docs.
pub fn first_item(opening: Token<'_>) -> Token<'_> {
    let mut token = opening.next();
    loop {
        token = match Attribute::at(token) {
            Some(attribute) if attribute.is_inner() => attribute.whole().end,
            _ if token.is_inner_doc_comment() => token.next(),
            _ => return token,
        };
    }
}

/// The start of the outer attribute, doc comment or visibility that ends right before this token.
fn part_before(token: Token<'_>) -> Option<Token<'_>> {
    let last = token.previous();
    let before_brackets = last.opening().previous();
    if before_brackets.begins(&["#", "["]) || before_brackets.begins(&["pub", "("]) {
        Some(before_brackets)
    } else if last.is("pub") || last.is_doc_comment() && !last.is_inner_doc_comment() {
        Some(last)
    } else {
        None
    }
}

/// The last token of the attribute, doc comment or visibility that starts here.
fn end_of_part(token: Token<'_>) -> Option<Token<'_>> {
    if let Some(attribute) = Attribute::at(token) {
        Some(attribute.whole().last())
    } else if token.begins(&["pub", "("]) {
        Some(token.next().closing())
    } else if token.is("pub") || token.is_doc_comment() {
        Some(token)
    } else {
        None
    }
}
