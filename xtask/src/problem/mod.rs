//! Finding problems, and their settings, cases and kits.

pub mod cargo;
mod case_names;
mod folder;
mod freshness;
mod judge_form;
mod kattis;
pub mod kit_program;
pub mod manifest;
mod members;
pub mod settings;
pub mod testdata;
pub mod workspace;

use std::io::{stderr, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};

use self::cargo::CargoTarget;
use self::kit_program::KitProgram;
use self::settings::Settings;
use self::testdata::{Case, Listing};

/// A folder of cases, with the solver and the kit that go with it, if any do.
pub struct Problem {
    /// A plain file name, which the files that are made for the problem take.
    pub name: String,
    /// Likewise, and no other problem has it.
    pub unique_name: String,
    /// The folder of its cases, which need not exist.
    pub testdata: PathBuf,
    pub settings: Settings,
    /// Where to put what is built or found for it.
    pub target_dir: PathBuf,
    pub solver: Option<CargoTarget>,
    pub kit: Option<CargoTarget>,
}

impl Problem {
    /// The stored cases, in the judge's own form where the kit can tell it. Any file that looks
    /// like a case and is passed over is named in a warning.
    pub fn cases(&self) -> Result<Vec<Case>> {
        let Listing { mut cases, mut warnings } = testdata::list(&self.testdata)?;
        if let Err(error) = self.rewrite_in_judge_form(&mut cases) {
            warnings.push(format!("the inputs are taken as they are stored: {error}"));
        }
        for warning in warnings {
            // A closed pipe is no reason to stop.
            let _ = writeln!(stderr(), "warning: {warning}");
        }
        Ok(cases)
    }

    fn rewrite_in_judge_form(&self, cases: &mut [Case]) -> Result<()> {
        let Some(kit) =
            self.kit.as_ref().filter(|_| self.settings.rewrite_cases && !cases.is_empty())
        else {
            return Ok(());
        };
        judge_form::rewrite(cases, &KitProgram::build_silently(kit)?)
    }

    pub fn require_solver(&self) -> Result<&CargoTarget> {
        let missing = || format!("{} is a folder of cases, and has no solver", self.name);
        self.solver.as_ref().with_context(missing)
    }

    pub fn build_kit(&self) -> Result<KitProgram> {
        let kit = self.kit.as_ref().with_context(|| {
            let name = &self.name;
            format!("{name} has no kit: an example `{name}-kit` with its rules and generators")
        })?;
        KitProgram::build_silently(kit)
    }
}
