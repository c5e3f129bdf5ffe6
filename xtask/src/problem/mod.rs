//! Finding problems, and their settings, cases and kits.

pub mod cargo;
pub mod case;
mod case_names;
mod folder;
mod freshness;
pub mod judge_form;
pub mod kattis;
pub mod kit_program;
mod layout;
pub mod manifest;
mod members;
pub mod roles;
pub mod series;
pub mod settings;
pub mod testdata;
pub mod workspace;
mod yaml;

use std::io::{stderr, Write};
use std::path::PathBuf;

use anyhow::{ensure, Context, Result};
use judge_kit::protocol::END;

use self::cargo::CargoTarget;
use self::case::Case;
use self::kit_program::KitProgram;
use self::settings::{JuryFile, Settings};
use self::testdata::Listing;
use crate::run::limits::Mebibytes;
use crate::run::source::options::{BuildOptions, Profile};
use crate::run::validator_flags::ValidatorFlags;
use crate::{files, text};

/// A folder of cases, with the solver and the kit that go with it, if any do.
pub struct Problem {
    /// A plain file name, which the files that are made for the problem take.
    pub name: String,
    /// Likewise, and no other problem has it.
    pub unique_name: String,
    /// The folder of its cases, which need not exist.
    pub testdata: PathBuf,
    /// The folders that may hold its `judge.toml`, and its files that are found by name.
    pub homes: Vec<PathBuf>,
    /// The folder around its cases, in which a user may have left more by mistake.
    pub surroundings: Option<PathBuf>,
    pub settings: Settings,
    /// Where to put what is built or found for it.
    pub target_dir: PathBuf,
    pub solver: Option<CargoTarget>,
    pub kit: Option<CargoTarget>,
}

impl Problem {
    /// With a command's flags over its own settings, and those over a jury that is found by name.
    pub fn under(mut self, flags: Settings) -> Result<Self> {
        self.settings = flags.over(self.settings);
        // A package says itself which programs it has.
        if kattis::package_of(&self.testdata).is_none() {
            let settings = &mut self.settings;
            if settings.interactor.is_none() {
                settings.interactor = roles::INTERACTOR.find(&self.homes)?.map(JuryFile::from);
            }
            if settings.checker.is_none() && !settings.compares_text() {
                settings.checker = roles::CHECKER.find(&self.homes)?.map(JuryFile::from);
            } else if settings.checker.is_none() {
                for path in self.homes.iter().flat_map(|home| roles::CHECKER.files_in(home)) {
                    let file = files::shown(&path);
                    eprintln!("note: passed over {file}: a flag or a setting says how to compare");
                }
            }
        }
        let files = self.settings.files();
        let uses_files = files.input.is_some() || files.output.is_some();
        ensure!(
            !uses_files || self.settings.interactor.is_none(),
            "an interactive solution talks on its standard streams, so it has no input or output file"
        );
        ensure!(
            files.input.is_none() || files.input != files.output,
            "the input file and the output file need different names"
        );
        Ok(self)
    }

    /// The stored cases, in the judge's own form where the kit can tell it. Any file that looks
    /// like a case and is passed over is named in a warning.
    pub fn cases(&self) -> Result<Vec<Case>> {
        let mut listing = testdata::list(&self.testdata)?;
        if let Some(home) = &self.surroundings {
            listing.look_around(home, &self.testdata);
        }
        for home in &self.homes {
            listing.pass_over_settings(home, home);
        }
        if !self.homes.contains(&self.testdata) {
            listing.pass_over_settings(&self.testdata, &self.homes[0]);
        }
        let Listing { mut cases, mut warnings } = listing;
        if let Err(error) = self.rewrite_in_judge_form(&mut cases) {
            warnings.push(format!("the inputs are taken as they are stored: {error}"));
        }
        for warning in warnings {
            // A closed pipe is no reason to stop.
            let _ = writeln!(stderr(), "warning: {warning}");
        }
        Ok(cases)
    }

    /// Has the kit rewrite each case that it can read. After an error, all are as they were.
    fn rewrite_in_judge_form(&self, cases: &mut [Case]) -> Result<()> {
        if !self.settings.rewrite_cases || self.kit.is_none() || cases.is_empty() {
            return Ok(());
        }
        let mut stored = Vec::new();
        for case in cases.iter() {
            // What is no text gets an empty one in its place, which no kit can read.
            let input = String::from_utf8(text::plain(&files::read(&case.input_path)?)).ok();
            stored.push(input.filter(|input| !input.contains(END)).unwrap_or_default());
        }
        let forms = self.build_kit()?.judge_forms(&stored)?;
        for ((case, form), stored) in cases.iter_mut().zip(forms).zip(stored) {
            case.judge_form = form.filter(|form| !stored.is_empty() && *form != stored);
        }
        Ok(())
    }

    pub fn folder_for_new_cases(&self) -> PathBuf {
        if self.testdata.parent().is_some_and(kattis::is_package) {
            return self.testdata.join("secret");
        }
        self.testdata.clone()
    }

    /// A package's flags for an input that is not yet among its cases.
    pub fn validator_flags(&self) -> Result<ValidatorFlags> {
        kattis::validator_flags(&self.folder_for_new_cases())
    }

    pub fn build_options(&self, profile: Profile, stack: Option<Mebibytes>) -> BuildOptions<'_> {
        let judge = self.settings.judge();
        BuildOptions { target_dir: &self.target_dir, judge, profile, stack, is_quiet: false }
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
