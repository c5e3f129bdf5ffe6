//! Turns a graph of crates into one source text, in which each library is a top-level module.
//!
//! Every crate is read twice. Its draft only gathers its files, for a [`Survey`] of what one file
//! cannot tell, such as who calls a macro. The final pass rewrites each file with that knowledge.

mod attributes;
mod builtins;
mod conditions;
mod declarers;
mod expansions;
mod exports;
mod extents;
mod externs;
mod home;
mod inputs;
mod link;
mod loader;
mod location;
mod module_names;
mod paths;
mod position;
mod predicate;
mod procedural;
mod rewriter;
mod root;
mod shadows;
mod survey;
#[cfg(test)]
mod tests;
mod uses;

use std::path::Path;

use anyhow::Result;

pub use self::inputs::Inputs;
use self::loader::Loader;
pub use self::predicate::{JudgesCfgs, Setting};
use self::rewriter::Pass;
use self::survey::Survey;
use crate::items::Outline;
use crate::migrate::Migration;
use crate::program::Program;
use crate::resolve::Crate;
use crate::tokens::{Source, Tokens};

pub fn inline(inputs: Inputs) -> Result<Program> {
    let drafts = Loader::new(inputs, Pass::Draft).load_crates()?;
    let mut survey = Survey::new(inputs.crates, &drafts)?;

    let mut final_pass = Loader::new(inputs, Pass::Final(&survey));
    let sources = final_pass.load_crates()?;
    let source = root::assemble(&sources, &survey.modules, &final_pass.hoisted)?;
    let file_modules = final_pass.file_modules;
    let source = exports::export(source, &survey)?;
    let source = link_crates(source, &mut survey)?;
    Program::new(inputs.crates.into(), survey.modules, file_modules.into(), source)
}

/// One crate with its files in place, and its dependencies left outside.
pub fn alone(one: Crate, workspace: &Path) -> Result<Program> {
    inline(Inputs {
        crates: &[one],
        judges_cfgs: &JudgesCfgs::default(),
        migration: &Migration::default(),
        expander: None,
        workspace,
    })
}

/// Linking edits imports, so those that macro calls would define are written out first.
fn link_crates(mut source: Source, survey: &mut Survey) -> Result<Source> {
    loop {
        let tokens = Tokens::new(&source.text)?;
        let outline = Outline::new(&source.text)?;
        let written = expansions::write_out(&tokens, &outline, survey)?;
        if written.is_empty() {
            return Ok(link::link(&tokens, &outline, survey).apply_to(&source));
        }
        source = written.apply_to(&source);
    }
}
