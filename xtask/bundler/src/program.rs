//! The form that the steps hand on: the crates as one source, with its items and its refusals.

use std::collections::{BTreeMap, HashSet};
use std::rc::Rc;

use anyhow::Result;

use crate::items::{Id, Outline, ROOT};
use crate::resolve::{Crate, CrateId, SOLUTION};
use crate::tokens::{escaped, Edits, Source, Token, Tokens};

pub struct Program {
    pub crates: Rc<[Crate]>,
    /// The top-level module that each library has become, unless pruning has left nothing of it.
    pub modules: BTreeMap<CrateId, String>,
    /// The paths of the solution's modules that had a file of their own.
    pub file_modules: Rc<[Vec<String>]>,
    pub source: Source,
    pub outline: Outline,
}

impl Program {
    pub fn new(
        crates: Rc<[Crate]>,
        mut modules: BTreeMap<CrateId, String>,
        file_modules: Rc<[Vec<String>]>,
        source: Source,
    ) -> Result<Self> {
        let outline = Outline::new(&source.text)?;
        modules.retain(|_, module| outline.top_module(module).is_some());
        Ok(Self { crates, modules, file_modules, source, outline })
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
        let source = edits.apply_to(&self.source);
        Self::new(self.crates.clone(), self.modules.clone(), self.file_modules.clone(), source)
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

    /// By item, whether it is written in the solution's own file.
    pub fn in_own_file(&self) -> Vec<bool> {
        let mut is_own: Vec<bool> = self.owners().into_iter().map(|id| id == SOLUTION).collect();
        for id in self.outline.ids() {
            is_own[id] = is_own[id] && is_own[self.outline[id].parent] && !self.is_file_module(id);
        }
        is_own
    }

    fn is_file_module(&self, id: Id) -> bool {
        let modules = self.outline.lineage(id).filter(|&id| self.outline[id].kind.is_module());
        let mut path: Vec<_> = modules.map(|id| escaped(&self.outline[id].name)).collect();
        path.reverse();
        self.file_modules.contains(&path)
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
        Self::new(crates.into(), modules, Rc::default(), source.into()).unwrap()
    }
}
