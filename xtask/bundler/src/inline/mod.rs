//! Turns a graph of crates into one source text, in which each library is a top-level module.
//!
//! Every crate is read twice. Its draft only gathers its files, for a [`Survey`] of what one file
//! cannot tell, such as who calls a macro. The final pass rewrites each file with that knowledge.

mod attributes;
mod builtins;
mod conditions;
pub mod editions;
mod expansions;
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
#[cfg(test)]
mod tests;
mod uses;

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;

use self::editions::Migration;
use self::loader::Loader;
use self::rewriter::Pass;
use self::survey::Survey;
use crate::items::Outline;
use crate::resolve::{Crate, CrateId};
use crate::tokens::Tokens;

pub struct Inlined {
    pub source: String,
    /// The module that each library has become.
    pub modules: BTreeMap<CrateId, String>,
}

pub fn inline(crates: &[Crate], migration: &Migration, workspace: &Path) -> Result<Inlined> {
    let drafts = Loader::new(crates, migration, workspace, Pass::Draft).load_crates()?;
    let mut survey = Survey::new(crates, &drafts)?;

    let mut final_pass = Loader::new(crates, migration, workspace, Pass::Final(&survey));
    let texts = final_pass.load_crates()?;
    let source = root::assemble(&texts, &survey.modules, &final_pass.hoisted)?;
    let source = exports::export(source, &survey)?;
    let source = link_crates(source, &mut survey)?;
    Ok(Inlined { source, modules: survey.modules })
}

/// Linking edits imports, so those that macro calls would define are written out first.
fn link_crates(mut source: String, survey: &mut Survey) -> Result<String> {
    loop {
        let tokens = Tokens::new(&source)?;
        let outline = Outline::new(&source)?;
        match expansions::write_out(&tokens, &outline, survey)? {
            Some(written) => source = written,
            None => return Ok(link::link(&tokens, &outline, survey)),
        }
    }
}
