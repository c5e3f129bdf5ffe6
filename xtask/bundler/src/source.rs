//! Makes a bundle, step by step, and compiles it.

use anyhow::{bail, Result};

use super::inline::{self, Inlined};
use super::{prune, refusal, Options};
use crate::emit::format::{self, Comments};
use crate::emit::notices;
use crate::inline::editions::Migration;
use crate::resolve::{self, Crate};
use crate::toolchain::cargo::Cargo;
use crate::toolchain::rustc::{Executable, Rejection, Rustc};
use crate::Solution;

pub struct Bundle {
    pub source: String,
    /// Compiled from that source alone, without warnings.
    pub executable: Executable,
}

impl Bundle {
    pub fn new(solution: &Solution, options: &Options) -> Result<Self> {
        let cargo = Cargo::new(solution)?;
        let crates = resolve::resolve(&cargo, options)?;
        let migration = Migration::new(&cargo, &crates, options.edition)?;
        let mut inlined = inline::inline(&crates, &migration, solution.workspace_root)?;
        let mut setback = None;
        // Even if its result is not wanted, only pruning tells whether a refusal counts.
        if !options.no_prune || refusal::check(&inlined.source).is_err() {
            let rustc = Rustc::new(None, options.edition, &cargo, &crates)?;
            let libraries = Vec::from_iter(inlined.modules.values().cloned());
            let (pruned, rejection) = prune::prune(&inlined.source, &libraries, &rustc)?;
            refusal::check(&pruned)?;
            (inlined.source, setback) = match options.no_prune {
                true => (refusal::erase(&inlined.source)?, None),
                false => (pruned, rejection),
            };
        }
        let (header, code) = lay_out(&inlined, &crates, solution, options)?;
        let rustc = Rustc::new(options.rustc.as_deref(), options.edition, &cargo, &crates)?;
        let bundle = match compile(&header, &code, &rustc)? {
            Ok(bundle) => bundle,
            Err(Rejection(errors)) => {
                // Some errors appear only once code is generated. Cargo shows those best.
                cargo.build(None)?;
                bail!("the bundle does not compile alone, though cargo builds it:\n{errors}");
            }
        };
        if let Some(Rejection(errors)) = setback {
            let cause = errors.lines().next().unwrap_or_default();
            let name = solution.name;
            eprintln!("warning: {name}: pruning broke the build, so unused code is kept ({cause})");
        }
        Ok(bundle)
    }
}

/// The comment that opens the bundle, and the code.
fn lay_out(
    inlined: &Inlined,
    crates: &[Crate],
    solution: &Solution,
    options: &Options,
) -> Result<(String, String)> {
    let (mut code, mut present) = (inlined.source.clone(), Vec::new());
    for (&id, module) in &inlined.modules {
        let comments = if crates[id].is_third_party() { Comments::Dropped } else { Comments::Kept };
        if let Some(compacted) = format::compact(&code, module, comments)? {
            code = compacted;
            present.push(&crates[id]);
        }
    }
    let notices = notices::notices(present.into_iter())?;
    if options.minify {
        return Ok((notices, crate::tokens::minify(&code)?));
    }
    let (name, edition) = (solution.name, options.edition);
    let header =
        format!("// {name}, made one file by `cargo xtask bundle`. Rust {edition}.\n{notices}\n");
    Ok((header, format::tidy(&code)?))
}

/// Cargo has shown the user's own warnings. Any others come of being one crate, and say nothing.
fn compile(header: &str, code: &str, rustc: &Rustc) -> Result<Result<Bundle, Rejection>> {
    let mut warnings = String::new();
    for allowance in ["", "#![allow(warnings)]\n"] {
        let source = format!("{header}{allowance}{code}");
        match rustc.compile(&source)? {
            Ok((executable, said)) if said.is_empty() => {
                return Ok(Ok(Bundle { source, executable }))
            }
            Ok((_, said)) => warnings = said.into_iter().filter_map(|it| it.rendered).collect(),
            Err(rejection) => return Ok(Err(rejection)),
        }
    }
    Ok(Err(Rejection(warnings)))
}
