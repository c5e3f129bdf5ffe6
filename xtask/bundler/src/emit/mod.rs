//! Turns the pruned code into the text of a submission.
//!
//! It reads from top to bottom: the solution with its opening comment, then the libraries, and at
//! the end where the file comes from and what the licences ask for.

mod comments;
mod dissolve;
mod flatten;
mod layout;
mod lints;
mod notices;
mod prose;
mod use_block;

use anyhow::Result;

pub use self::lints::AllowedLints;
use crate::inline::Inlined;
use crate::resolve::{Crate, Plan};
use crate::tokens::{minify, Edits, Module, Tokens};

/// A submission, but for the lints that it has to allow.
pub struct Submission {
    code: String,
    /// Comments, which `--minify` does not drop.
    pub colophon: String,
    is_minified: bool,
}

pub fn emit(plan: &Plan, crates: &[Crate], inlined: &Inlined) -> Result<Submission> {
    let tokens = Tokens::new(&inlined.source)?;
    let mut own = Vec::new();
    let mut third_party = Vec::new();
    let mut licensed = Vec::new();
    for (&id, module) in &inlined.modules {
        let mut kept = tokens.root().children().filter_map(Module::at);
        if !kept.any(|kept| kept.name.is(module)) {
            continue;
        }
        if crates[id].is_third_party() {
            third_party.push(module.as_str());
            licensed.push(&crates[id].package);
        } else {
            own.push(module.as_str());
        }
    }

    let code = comments::trim(&inlined.source, &own, &third_party)?;
    let code = layout::separate_items(&code, &[&own[..], &third_party].concat())?;
    let code = dissolve::dissolve(&code, &own, &third_party, &plan.rustc(None)?)?;
    let code = layout::indent(&code)?;
    let code = layout::narrow(&code, &third_party)?;

    let is_minified = plan.options.minify;
    let mut colophon = notices::notices(&licensed)?;
    if !is_minified {
        let name = plan.cargo.solution.name;
        let origin =
            format!("{name}, made one file by `cargo xtask bundle`. Rust {}.", plan.edition);
        colophon = format!("\n// {origin}\n{colophon}");
    }
    Ok(Submission { code, colophon, is_minified })
}

impl Submission {
    pub fn text(&self, allowed: &AllowedLints) -> Result<String> {
        let tokens = Tokens::new(&self.code)?;
        let mut edits = Edits::new(&tokens);
        if let Some(attribute) = allowed.attribute() {
            edits.insert_after_opening(&attribute);
        }
        let code = edits.apply();
        let code = if self.is_minified { minify(&code)? } else { layout::tidy(&code)? };
        Ok(code + &self.colophon)
    }
}
