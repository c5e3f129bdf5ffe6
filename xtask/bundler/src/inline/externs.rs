//! `extern crate` items, and where in the bundle the crate that one names has gone.

use anyhow::Result;

use super::exports::escaped;
use super::file::File;
use crate::resolve::SOLUTION;

/// Where a crate is in the bundle.
#[derive(Clone, PartialEq)]
pub enum Extern {
    Root,
    Module(String),
    /// It is still a crate, with this name.
    Crate(String),
}

impl Extern {
    pub fn path(&self) -> String {
        match self {
            Self::Root => "crate".to_owned(),
            Self::Module(name) => format!("crate::{name}"),
            Self::Crate(name) => format!("::{name}"),
        }
    }

    /// The import that gives it this name, without `use` and `;`.
    pub fn named(&self, name: &str) -> String {
        match self {
            Self::Module(own) | Self::Crate(own) if own == name => self.path(),
            _ => format!("{} as {}", self.path(), escaped(name)),
        }
    }

    /// Whether the compiler still finds it by this name, with no help.
    pub fn is_crate(&self, name: &str) -> bool {
        matches!(self, Self::Crate(own) if own == name)
    }
}

impl File<'_> {
    pub fn extern_crate(&mut self, at: usize) -> Result<usize> {
        let tokens = self.tokens;
        let last = at + if tokens.text(at + 3) == "as" { 4 } else { 2 };
        self.check_dependency(at + 2)?;
        if self.keeps_extern_crate(at) || tokens.text(last + 1) != ";" {
            return Ok(last);
        }
        let place = self.extern_place(at);
        if let Extern::Crate(own) = &place {
            self.hoist(at, own);
            // A `pub use` could not pass on the private item at the root.
            if tokens.are(at.wrapping_sub(1), &["pub", "extern", "crate", "alloc"]) {
                return Ok(last);
            }
        }
        let is_there = !self.is_library() && self.is_at_root(at);
        if is_there && place == Extern::Module(tokens.name(last).to_owned()) {
            self.erase(tokens.first_attribute(at)..last + 2);
        } else {
            self.replace(at..last + 1, format!("use {}", place.named(tokens.name(last))));
        }
        Ok(last)
    }

    /// The first reading keeps them all for the survey. Then only the solution keeps its own.
    pub fn keeps_extern_crate(&self, at: usize) -> bool {
        let place = self.extern_place(at);
        let still_holds = place == Extern::Root || place.is_crate(self.tokens.name(at + 2));
        self.loader.survey.is_pending() || !self.is_library() && still_holds
    }

    fn extern_place(&self, at: usize) -> Extern {
        let (loader, name) = (self.loader, self.tokens.name(at + 2));
        match loader.survey.find(loader.id, name) {
            Some(place) => place.clone(),
            None if name == "self" => loader.survey.home(loader.id),
            None => Extern::Crate(name.to_owned()),
        }
    }

    /// Only at the root does an `extern crate` reach other modules, or bring in macros.
    fn hoist(&mut self, at: usize, own: &str) {
        let (tokens, loader, name) = (self.tokens, self.loader, self.tokens.name(at + 2));
        let takes_macros = tokens.find_attribute(at, "macro_use").is_some();
        self.hoisted.items.insert(match name {
            _ if takes_macros && loader.own().dependencies.contains_key(name) => {
                format!("#[macro_use]\nextern crate {own} as _;")
            }
            "alloc" if own != name => format!("extern crate alloc as {own};"),
            "alloc" if loader.survey.find(SOLUTION, name).is_none() => "extern crate alloc;".into(),
            _ => return,
        });
    }
}
