//! The form that the steps hand on: the crates as one source, with its items and its refusals.

use std::collections::{BTreeMap, HashSet};
use std::rc::Rc;

use anyhow::Result;

use crate::items::{Outline, ROOT};
use crate::resolve::{Crate, CrateId, SOLUTION};
use crate::tokens::{Edits, Source, Token, Tokens};

pub struct Program {
    pub crates: Rc<[Crate]>,
    /// The top-level module that each library has become, unless pruning has left nothing of it.
    pub modules: BTreeMap<CrateId, String>,
    pub source: Source,
    pub outline: Outline,
}

impl Program {
    pub fn new(
        crates: Rc<[Crate]>,
        mut modules: BTreeMap<CrateId, String>,
        source: Source,
    ) -> Result<Self> {
        let outline = Outline::new(&source.text)?;
        modules.retain(|_, module| outline.top_module(module).is_some());
        Ok(Self { crates, modules, source, outline })
    }

    pub fn tokens(&self) -> Result<Tokens<'_>> {
        Ok(Tokens::new(&self.source.text)?)
    }

    pub fn words(&self) -> Result<HashSet<String>> {
        Ok(self.tokens()?.all().map(Token::name).map(str::to_owned).collect())
    }

    pub fn edited(&self, edit: impl FnOnce(&mut Edits)) -> Result<Self> {
        let tokens = self.tokens()?;
        let mut edits = Edits::new(&tokens);
        edit(&mut edits);
        Self::new(self.crates.clone(), self.modules.clone(), edits.apply_to(&self.source))
    }

    /// The crates of which something is left, the solution first.
    pub fn crates_left(&self) -> impl Iterator<Item = CrateId> + '_ {
        [SOLUTION].into_iter().chain(self.modules.keys().copied())
    }

    /// By item, the crate that it comes from.
    pub fn owners(&self) -> Vec<CrateId> {
        let mut owners = vec![SOLUTION; self.outline.ids().len()];
        for (&library, module) in &self.modules {
            let module = self.outline.top_module(module).expect("it is left");
            owners[module] = library;
        }
        for id in self.outline.ids() {
            let parent = self.outline[id].parent;
            if parent != ROOT {
                owners[id] = owners[parent];
            }
        }
        owners
    }
}

#[cfg(test)]
impl Program {
    /// These top-level modules are the libraries. One named `marks` is a stand-in.
    pub fn for_test(source: &str, libraries: &[&str]) -> Self {
        let mut crates = vec![Crate::for_test("app", "main.rs".into())];
        let mut modules = BTreeMap::new();
        for &name in libraries {
            modules.insert(crates.len(), name.to_owned());
            let mut library = Crate::for_test(name, name.into());
            library.exports = (name == "marks").then(Vec::new);
            crates.push(library);
        }
        Self::new(crates.into(), modules, source.into()).unwrap()
    }
}
