//! A program as it stands between two rounds, with what pruning knows about its items.

use anyhow::Result;

use super::facts::{self, Facts};
use crate::items::{Id, Outline};
use crate::program::Program;
use crate::resolve::{CrateId, SOLUTION};
use crate::tokens::Edits;

pub struct Draft {
    pub program: Program,
    /// By item.
    pub(super) facts: Vec<Facts>,
    /// By item.
    owners: Vec<CrateId>,
    /// By item, whether it stays as the user wrote it.
    pub(super) is_verbatim: Vec<bool>,
}

impl Draft {
    pub fn new(program: Program) -> Self {
        Self {
            facts: facts::collect(&program.outline),
            owners: program.owners(),
            is_verbatim: program.in_own_file(),
            program,
        }
    }

    pub(super) fn outline(&self) -> &Outline {
        &self.program.outline
    }

    pub(super) fn is_library(&self, id: Id) -> bool {
        self.owners[id] != SOLUTION
    }

    /// Whether its crate only stands in for one of procedural macros.
    pub(super) fn is_stand_in(&self, id: Id) -> bool {
        self.program.crates[self.owners[id]].exports.is_some()
    }

    pub(super) fn without(&self, items: &[Id]) -> Result<Self> {
        let remove = |edits: &mut Edits| self.outline().remove(items.iter().copied(), edits);
        Ok(Self::new(self.program.edited(remove)?))
    }
}
