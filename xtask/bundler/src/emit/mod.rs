//! Turns the pruned code into the text of a submission.
//!
//! It reads from top to bottom: the solution with its opening comment, then the libraries, and at
//! the end where the file comes from and what the licences ask for.

mod dissolve;
mod flatten;
mod layout;
mod lints;
mod notices;
mod use_block;

use anyhow::Result;

pub use self::lints::AllowedLints;
use crate::program::Program;
use crate::resolve::Plan;
use crate::tokens::{minify, Edits, Tokens};
use crate::toolchain::rustc::Rustc;

/// A submission, but for the lints that it has to allow.
pub struct Submission {
    code: String,
    /// Comments, which `--minify` does not drop.
    colophon: String,
    is_minified: bool,
}

pub fn emit(plan: &Plan, program: &Program, rustc: &Rustc) -> Result<Submission> {
    (plan.begin)("laying it out");
    let mut own = Vec::new();
    let mut third_party = Vec::new();
    let mut licensed = Vec::new();
    for (&id, module) in &program.modules {
        let library = &program.crates[id];
        if library.is_third_party() {
            third_party.push(module.as_str());
        } else {
            own.push(module.as_str());
        }
        // Whoever wrote a crate from git, its licence goes with it.
        if library.package.source.is_some() {
            licensed.push(&library.package);
        }
    }

    let code = layout::separate_items(program);
    let code = dissolve::dissolve(&code, &own, &third_party, rustc)?;
    let code = layout::indent(&code)?;
    let code = layout::condense(&code, &third_party)?;
    own.extend(program.file_modules.iter().map(|path| path[0].as_str()));
    let code = layout::indent_with_tabs(&code, &own)?;

    let is_minified = plan.options.minify;
    let mut colophon = notices::notices(&licensed)?;
    if !is_minified {
        let name = plan.cargo.solution.name;
        let origin = format!("{name}, made one file by `xtask bundle`. Rust {}.", plan.edition);
        colophon = format!("\n// {origin}\n{colophon}");
    }
    Ok(Submission { code, colophon, is_minified })
}

impl Submission {
    pub fn text(&self, allowed: &AllowedLints) -> Result<String> {
        let tokens = Tokens::new(&self.code)?;
        let mut edits = Edits::new(&tokens);
        if let Some(attribute) = allowed.attribute() {
            edits.insert_after_opening(attribute);
        }
        let code = edits.apply();
        let code = if self.is_minified { minify(&code)? } else { layout::tidy(&code)? };
        Ok(code + &self.colophon)
    }
}
