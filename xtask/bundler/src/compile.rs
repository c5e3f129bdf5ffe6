//! The last step: compiles the bundle alone, and notes how it can differ on the judge.

use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::{bail, Context, Result};
use cargo_metadata::Edition;

use crate::emit::{AllowedLints, Submission};
use crate::inline::Setting;
use crate::request::ProvidedCrate;
use crate::resolve::Plan;
use crate::tokens::{MacroCall, Tokens};
use crate::toolchain::rustc::{Compiled, Outcome, Rustc};

/// A source file that rustc has compiled alone, without warnings.
pub struct Bundle {
    pub source: String,
    pub edition: Edition,
    /// What the user should know before submitting it.
    pub warnings: Vec<String>,
    /// What rustc warns of in the solution's own file, as it prints that.
    pub own_warnings: String,
    compiled: Compiled,
}

impl Bundle {
    /// The compiled program. Its file lasts as long as the bundle does.
    pub fn executable(&self) -> PathBuf {
        self.compiled.executable()
    }
}

pub fn compile(plan: &mut Plan, submission: &Submission, rustc: &Rustc) -> Result<Bundle> {
    (plan.begin)("compiling the bundle");
    let (source, compiled) = compile_alone(plan, rustc, submission)?;
    let mut warnings = std::mem::take(&mut plan.warnings);
    warnings.extend(version_warnings(plan));
    warnings.extend(cfg_warnings(plan, &source)?);
    Ok(Bundle {
        source,
        edition: plan.edition,
        warnings,
        own_warnings: std::mem::take(&mut plan.own_warnings),
        compiled,
    })
}

/// Allows each lint that fires, until none does.
fn compile_alone(
    plan: &Plan,
    rustc: &Rustc,
    submission: &Submission,
) -> Result<(String, Compiled)> {
    let cfgs = plan.cfgs();
    let how: String = cfgs.iter().map(|cfg| format!(", with `--cfg {cfg}`")).collect();
    let mut lints = AllowedLints::default();
    let errors = loop {
        let source = submission.text(&lints)?;
        match rustc.compile(&source, plan.link_flags)? {
            Outcome::Accepted(compiled) => {
                if !lints.allow(&compiled.warnings) {
                    return Ok((source, compiled));
                }
                // Allowing a warning changes no code, so the new text needs only a check.
                let source = submission.text(&lints)?;
                match rustc.lint(&source, &[])? {
                    Outcome::Accepted(_) => return Ok((source, compiled)),
                    Outcome::Rejected(rejection) => break rejection,
                }
            }
            Outcome::Rejected(rejection) => {
                // A lint may be allowed only if it does not stop cargo, which also shows errors
                // against the user's files.
                (plan.begin)("building it with cargo");
                plan.cargo
                    .build_with_cfgs(&cfgs)
                    .with_context(|| format!("as the judge builds it{how}"))?;
                if !lints.allow(&rejection.diagnostics) {
                    break rejection;
                }
            }
        }
    };
    bail!("the bundle does not compile alone{how}, though cargo builds it:\n{errors}")
}

/// One for each crate that the bundle takes from the judge, and was verified with another version of.
fn version_warnings(plan: &Plan) -> Vec<String> {
    let judge = plan.judge;
    let mut warnings = Vec::new();
    for used in plan.graph.provided_in_use() {
        let own = used.package.version.to_string();
        if let Some(ProvidedCrate { name, version: Some(theirs) }) =
            judge.provided(&used.package.name)
        {
            if own != *theirs {
                let judge = judge.name;
                warnings.push(format!(
                    "{judge} has {name} {theirs}, but the bundle was verified with {own}; \
                     depend on `{name} = \"={theirs}\"`"
                ));
            }
        }
    }
    warnings
}

/// One for each cfg that the bundle tests, and that only `cargo run` has.
fn cfg_warnings(plan: &Plan, source: &str) -> Result<Vec<String>> {
    let verified = plan.cfgs();
    let tested = tested_cfgs(&Tokens::new(source)?);
    if tested.is_empty() {
        return Ok(Vec::new());
    }
    let local = plan.cargo.added_cfgs(&plan.graph.solution().cfgs)?;
    let local = local.iter().filter(|cfg| !verified.contains(cfg));
    let warning = |cfg| {
        format!(
            "the code tests `{cfg}`, which RUSTFLAGS or .cargo/config.toml sets for `cargo run`; \
             the bundle was verified without it, and may behave differently"
        )
    };
    Ok(local.filter(|cfg| tested.contains(*cfg)).map(warning).collect())
}

/// Each `name` and `name="value"` in the arguments of `cfg` and its kin.
fn tested_cfgs(code: &Tokens) -> HashSet<String> {
    let tests = code.all().filter(|word| word.is_any(&["cfg", "cfg_attr", "cfg_select"]));
    let brackets = tests.map(|word| MacroCall::at(word).map_or(word.next(), |call| call.bracket));
    let words = brackets.flat_map(|bracket| bracket.inside().tokens());
    words.filter_map(Setting::at).map(|setting| setting.text).collect()
}
