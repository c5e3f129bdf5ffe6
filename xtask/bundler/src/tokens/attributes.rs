//! The attributes in front of an item, found by tokens so that it works inside macros too.

use super::{Class, Tokens};

impl Tokens<'_> {
    /// The opening bracket, if an attribute starts here.
    pub fn attribute(&self, at: usize) -> Option<usize> {
        let open = at + 1 + usize::from(self.text(at + 1) == "!");
        (self.text(at) == "#" && self.text(open) == "[").then_some(open)
    }

    /// Where an item starts, given its keyword or one of its attributes.
    pub fn first_attribute(&self, mut at: usize) -> usize {
        while at > 0 {
            let open = self.opening(at - 1);
            at = match (self.before(open), self.text(open)) {
                ("#", "[") | ("pub", "(") => open - 1,
                (_, "pub") => open,
                _ if self[open].class == Class::DocComment && !self.is_inner_doc(open) => open,
                _ => break,
            };
        }
        at
    }

    /// The keyword of an item, given one of its attributes.
    pub fn after_attributes(&self, mut at: usize) -> usize {
        while at < self.len() {
            at = match self.attribute(at) {
                Some(open) => self[open].last + 1,
                None if self.are(at, &["pub", "("]) => self[at + 1].last + 1,
                None if self.text(at) == "pub" || self[at].class == Class::DocComment => at + 1,
                None => break,
            };
        }
        at
    }

    /// Where the name of this attribute is, if the item with this keyword has it.
    pub fn find_attribute(&self, keyword: usize, name: &str) -> Option<usize> {
        let mut starts = self.first_attribute(keyword)..keyword;
        starts.find(|&at| self.are(at, &["#", "[", name])).map(|at| at + 2)
    }

    /// The first token from `at` on that is past a module's inner attributes and docs.
    pub fn first_item(&self, mut at: usize) -> usize {
        loop {
            at = match self.attribute(at) {
                Some(open) if open == at + 2 => self[open].last + 1,
                _ if self.is_inner_doc(at) => at + 1,
                _ => return at,
            };
        }
    }

    fn is_inner_doc(&self, at: usize) -> bool {
        self.text(at).starts_with("//!") || self.text(at).starts_with("/*!")
    }

    /// The opening bracket of a closing one, or else the token itself.
    fn opening(&self, at: usize) -> usize {
        match self.text(at) {
            ")" | "]" | "}" if self[at - 1].last == at => at - 1,
            ")" | "]" | "}" => self[at - 1].parent.unwrap_or(at),
            _ => at,
        }
    }
}
