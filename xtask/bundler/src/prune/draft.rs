//! The bundle as it stands between two rounds.

use anyhow::Result;

use super::facts::{self, Facts};
use crate::items::{Id, Outline};
use crate::tokens::{Edits, Tokens};

/// A top-level module that may be pruned. All other code is the solution's, and stays.
#[derive(Clone)]
pub struct Library {
    pub module: String,
    /// Whether it only stands in for a crate of procedural macros.
    pub is_stand_in: bool,
}

pub struct Draft {
    pub source: String,
    pub(super) outline: Outline,
    /// By item.
    pub(super) facts: Vec<Facts>,
    libraries: Vec<Library>,
    /// By item, the place in `libraries` of the one that it is in.
    homes: Vec<Option<usize>>,
}

impl Draft {
    pub fn new(source: String, libraries: Vec<Library>) -> Result<Self> {
        let outline = Outline::new(&source)?;
        let mut homes = vec![None; outline.ids().len()];
        for (place, library) in libraries.iter().enumerate() {
            if let Some(module) = outline.top_module(&library.module) {
                homes[module] = Some(place);
            }
        }
        for id in outline.ids() {
            homes[id] = homes[id].or(homes[outline[id].parent]);
        }
        Ok(Self { facts: facts::collect(&outline), source, outline, libraries, homes })
    }

    /// Whether anything is left of a library.
    pub fn has_module(&self, name: &str) -> bool {
        self.outline.top_module(name).is_some()
    }

    pub(super) fn is_library(&self, id: Id) -> bool {
        self.homes[id].is_some()
    }

    pub(super) fn is_stand_in(&self, id: Id) -> bool {
        self.homes[id].is_some_and(|place| self.libraries[place].is_stand_in)
    }

    pub(super) fn without(&self, items: &[Id]) -> Result<Self> {
        self.edited(|edits| self.outline.remove(items.iter().copied(), edits))
    }

    pub(super) fn edited(&self, edit: impl FnOnce(&mut Edits)) -> Result<Self> {
        let tokens = Tokens::new(&self.source)?;
        let mut edits = Edits::new(&tokens);
        edit(&mut edits);
        Self::new(edits.apply(), self.libraries.clone())
    }
}
