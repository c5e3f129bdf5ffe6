//! Turns a graph of crates into one source text, in which each library is a top-level module.
//!
//! Every crate is read twice. Its draft only gathers its files, for a [`Survey`] of what one file
//! cannot tell, such as who calls a macro. The final pass rewrites each file with that knowledge.

mod attributes;
mod builtins;
mod conditions;
pub mod editions;
mod exports;
mod extents;
mod externs;
mod home;
mod link;
mod loader;
mod location;
mod module_names;
mod paths;
mod position;
mod predicate;
mod rewriter;
mod root;
mod shadows;
mod survey;
mod uses;

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;

use self::editions::Migration;
use self::loader::Loader;
use self::rewriter::Pass;
use self::survey::Survey;
use crate::resolve::{Crate, CrateId};

pub struct Inlined {
    pub source: String,
    /// The module that each library has become.
    pub modules: BTreeMap<CrateId, String>,
}

pub fn inline(crates: &[Crate], migration: &Migration, workspace: &Path) -> Result<Inlined> {
    let drafts = Loader::new(crates, migration, workspace, Pass::Draft).load_crates()?;
    let survey = Survey::new(crates, &drafts)?;

    let mut final_pass = Loader::new(crates, migration, workspace, Pass::Final(&survey));
    let texts = final_pass.load_crates()?;
    let source = root::assemble(&texts, &survey.modules, &final_pass.hoisted)?;
    let source = exports::export(source, &survey)?;
    let source = link::link(&source, &survey)?;
    Ok(Inlined { source, modules: survey.modules })
}
