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
use crate::emit::format;
use crate::resolve::{Crate, CrateId, SOLUTION};

pub struct Inlined {
    pub source: String,
    /// The module that each library has become.
    pub modules: BTreeMap<CrateId, String>,
}

pub fn inline(crates: &[Crate], migration: &Migration, workspace: &Path) -> Result<Inlined> {
    let drafts = draft(Loader::new(crates, migration, workspace, Pass::Draft), crates)?;
    let survey = Survey::new(crates, &drafts)?;
    let source =
        rewrite(Loader::new(crates, migration, workspace, Pass::Final(&survey)), crates, &survey)?;
    let source = exports::export(source, &survey)?;
    let source = link::link(&source, &survey)?;
    Ok(Inlined { source, modules: survey.modules })
}

/// The text of each crate.
fn draft(mut loader: Loader, crates: &[Crate]) -> Result<BTreeMap<CrateId, String>> {
    (0..crates.len()).map(|id| Ok((id, loader.load_crate(id)?))).collect()
}

/// The solution and its libraries as one text, whose modules still lack their imports.
fn rewrite(mut loader: Loader, crates: &[Crate], survey: &Survey) -> Result<String> {
    let solution = loader.load_crate(SOLUTION)?;
    let mut libraries = String::new();
    for (&id, module) in &survey.modules {
        // What a library offers and the solution leaves unused is no fault.
        let lints = if crates[id].is_third_party() { "warnings" } else { "unused" };
        let body = format::block(&loader.load_crate(id)?, "")?;
        libraries += &format!("\n#[allow({lints})]\nmod {module} {body}\n");
    }
    root::assemble(&solution, &libraries, &loader.hoisted)
}
