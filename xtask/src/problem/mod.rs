//! Finding problems, and their settings, cases and kits.

pub mod cargo;
pub mod kit_program;
mod members;
pub mod settings;
pub mod testdata;
pub mod workspace;

use std::path::PathBuf;

use anyhow::{Context, Result};

use self::cargo::CargoTarget;
use self::kit_program::KitProgram;
use self::settings::Settings;
use self::testdata::Case;

/// A folder of cases, with the solver and the kit that go with it, if any do.
pub struct Problem {
    /// A plain file name, which the files that are made for the problem take.
    pub name: String,
    /// The folder of its cases, which need not exist.
    pub testdata: PathBuf,
    pub settings: Settings,
    /// Where to put what is built or found for it.
    pub target_dir: PathBuf,
    pub solver: Option<CargoTarget>,
    pub kit: Option<CargoTarget>,
}

impl Problem {
    /// The stored cases. Any file that looks like one and is passed over is named in a warning.
    pub fn cases(&self) -> Result<Vec<Case>> {
        let listing = testdata::list(&self.testdata)?;
        for warning in &listing.warnings {
            eprintln!("warning: {warning}");
        }
        Ok(listing.cases)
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
        Ok(KitProgram::new(&kit.target.name, kit.build()?))
    }
}
