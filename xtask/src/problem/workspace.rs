//! The workspace that a command runs in, and which problems its arguments name.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::{env, mem};

use anyhow::{bail, ensure, Context, Result};
use bundler::workspace::members;
use cargo_metadata::{Metadata, Package, Target, TargetKind};
use itertools::Itertools;

use super::cargo::CargoTarget;
use super::manifest::{metadata_table, BundleSettings};
use super::members::{binaries, has_binary, main_binary, Members};
use super::settings::Settings;
use super::{case, folder, layout, Problem};
use crate::files::are_same;
use crate::text;

/// A Cargo workspace or, outside any, the current folder, whose only problems are folders.
pub struct Workspace {
    pub root: PathBuf,
    pub target_dir: PathBuf,
    members: Members,
    /// All but its packages, which `members` has.
    metadata: Option<Metadata>,
}

/// The arguments that choose among the programs of a package, as cargo's do.
#[derive(clap::Args, Default)]
pub struct Targets {
    /// Take this binary as the problem; a PROBLEM then names its package
    #[arg(long = "bin", value_name = "NAME")]
    binaries: Vec<String>,
    /// Take this example as the problem; a PROBLEM then names its package
    #[arg(long = "example", value_name = "NAME")]
    examples: Vec<String>,
}

impl Targets {
    pub fn is_empty(&self) -> bool {
        self.binaries.is_empty() && self.examples.is_empty()
    }
}

impl Workspace {
    /// The workspace of `manifest_path`, or else of the current folder.
    pub fn discover(manifest_path: Option<&Path>) -> Result<Self> {
        let here = env::current_dir().context("cannot find the current folder")?;
        let mut manifests = here.ancestors().map(|folder| folder.join("Cargo.toml"));
        let nearest = manifests.find(|manifest| manifest.is_file());
        let Some(manifest) = manifest_path.or(nearest.as_deref()) else {
            return Ok(Self {
                root: here,
                target_dir: cache()?,
                members: Members::default(),
                metadata: None,
            });
        };
        let mut metadata = members(manifest)?;
        let target_dir = PathBuf::from(&metadata.target_directory);
        Ok(Self {
            root: PathBuf::from(&metadata.workspace_root),
            members: Members::new(mem::take(&mut metadata.packages), &target_dir),
            metadata: Some(metadata),
            target_dir,
        })
    }

    pub fn is_cargo(&self) -> bool {
        self.metadata.is_some()
    }

    pub fn package_names(&self) -> impl Iterator<Item = &str> {
        self.members.packages.iter().map(|package| package.name.as_str())
    }

    /// The problems that the arguments name, or all that have a solver if they name none.
    pub fn select(&self, names: &[String], targets: &Targets) -> Result<Vec<Problem>> {
        if !targets.is_empty() {
            return self.select_targets(names, targets);
        }
        if names.is_empty() {
            return self.solved_problems();
        }
        names.iter().unique().map(|name| self.problem(name)).collect()
    }

    /// The problems of the crate or the folder that a solution's `file` or the user is in, or else
    /// all that have a solver.
    pub fn problems_near(&self, file: Option<&Path>) -> Result<Vec<Problem>> {
        let here = folder::real_path(Path::new("."))?;
        let mut starts = vec![here.clone()];
        if let Some(folder) = file.and_then(Path::parent) {
            let folder = folder::real_path(&here.join(folder))?;
            // A folder of old attempts is not the problem, whatever scratch inputs it has.
            let has_answers = case::cases_in(&folder).iter().any(|case| case.answer_path.is_some());
            let index = if has_answers || layout::is_problem(&folder) { 0 } else { 1 };
            starts.insert(index, folder);
        }
        for start in &starts {
            if let Some(problems) = self.problems_around(start)? {
                return Ok(problems);
            }
        }
        if self.is_cargo() {
            return self.solved_problems();
        }
        Ok(vec![self.folder_problem(&here)?])
    }

    fn problems_around(&self, start: &Path) -> Result<Option<Vec<Problem>>> {
        let root = folder::real_path(&self.root)?;
        let solvers = self.solvers();
        // From the root of a workspace, or from outside it, all its problems are meant.
        let is_below_root = |folder: &&Path| folder.starts_with(&root) && *folder != root;
        for folder in start.ancestors().filter(|folder| solvers.is_empty() || is_below_root(folder))
        {
            let own = solvers.iter().filter(|(_, solver)| are_same(solver.folder(), folder));
            let own = own.cloned().collect_vec();
            if !own.is_empty() {
                return self.solver_problems(own).map(Some);
            }
            if folder.parent().is_some_and(|parent| are_same(&self.testdata(""), parent)) {
                let name = folder.file_name().unwrap_or_default().to_string_lossy();
                return Ok(Some(vec![self.problem(&name)?]));
            }
            if layout::has_settings(folder) || folder == start && layout::has_tests(folder) {
                return Ok(Some(vec![self.folder_problem(folder)?]));
            }
        }
        Ok(None)
    }

    /// The binary or example whose `main` is in this file.
    pub fn target_with_source(&self, path: &Path) -> Option<CargoTarget> {
        let has_source = |target: &Target| are_same(target.src_path.as_ref(), path);
        let is_program = |target: &Target| target.is_bin() || target.is_example();
        self.members.targets(|_, target| is_program(target) && has_source(target)).pop()
    }

    /// The first that has this name: a package, a binary, a folder in `testdata`, any folder.
    pub fn problem(&self, name: &str) -> Result<Problem> {
        if let Some(package) = self.members.package(name).filter(|package| has_binary(package)) {
            return self.package_problem(package);
        }
        let binaries = self.members.targets(|package, target| {
            let is_named = || self.members.problem_name(package, target) == name;
            target.is_bin() && name.ends_with(&target.name) && (target.name == name || is_named())
        });
        if !binaries.is_empty() {
            return self.only_target(name, binaries);
        }
        let is_plain_name = Path::new(name).file_name() == Some(name.as_ref());
        if is_plain_name && self.testdata(name).is_dir() {
            return self.folder_problem(&self.testdata(name));
        }
        let is_library = self.members.package(name).is_some();
        ensure!(!is_library, "{name} has no binary; to take an example of it, add --example");
        if Path::new(name).is_dir() {
            return self.folder_problem(Path::new(name));
        }
        let name = text::printable(name);
        let known = self.solvers().into_iter().map(|(name, _)| name).collect_vec();
        ensure!(!known.is_empty(), "no problem or folder is named `{name}`");
        bail!("no problem or folder is named `{name}`; this workspace has {}", text::listed(&known))
    }

    fn solved_problems(&self) -> Result<Vec<Problem>> {
        let root = self.root.display();
        ensure!(
            self.is_cargo(),
            "{root} is in no Cargo workspace; name a folder of cases, such as `.`"
        );
        let solvers = self.solvers();
        ensure!(
            !solvers.is_empty(),
            "the workspace at {root} has no problems: none of its crates has a binary"
        );
        self.solver_problems(solvers)
    }

    fn solver_problems(&self, solvers: Vec<(String, CargoTarget)>) -> Result<Vec<Problem>> {
        solvers.into_iter().map(|(name, solver)| self.solver_problem(name, solver)).collect()
    }

    /// The main binary of each package, or all its binaries if it has no main one, with their names.
    fn solvers(&self) -> Vec<(String, CargoTarget)> {
        let mut solvers = Vec::new();
        for package in &self.members.packages {
            if let Some(binary) = main_binary(package) {
                solvers.push((package.name.to_string(), self.members.target(package, binary)));
                continue;
            }
            for binary in binaries(package) {
                let name = self.members.problem_name(package, binary);
                solvers.push((name, self.members.target(package, binary)));
            }
        }
        solvers
    }

    fn select_targets(&self, packages: &[String], targets: &Targets) -> Result<Vec<Problem>> {
        for name in packages {
            let is_member = self.members.package(name).is_some();
            ensure!(is_member, "no package is named `{}`", text::printable(name));
        }
        let binaries = targets.binaries.iter().map(|name| (TargetKind::Bin, name));
        let examples = targets.examples.iter().map(|name| (TargetKind::Example, name));
        let mut problems = Vec::new();
        for (kind, name) in binaries.chain(examples).unique() {
            let candidates = self.members.targets(|package, target| {
                let is_searched = packages.is_empty() || packages.contains(&package.name);
                is_searched && target.kind.contains(&kind)
            });
            let known = candidates.iter().map(|found| found.target.name.clone()).collect_vec();
            let found = candidates.into_iter().filter(|found| found.target.name == *name);
            let found = found.collect_vec();
            ensure!(
                !found.is_empty(),
                "no {kind} target is named `{}`; there are {}",
                text::printable(name),
                text::listed(&known)
            );
            problems.push(self.only_target(name, found)?);
        }
        Ok(problems)
    }

    fn package_problem(&self, package: &Rc<Package>) -> Result<Problem> {
        let name = package.name.to_string();
        let Some(binary) = main_binary(package) else {
            let known = binaries(package).map(|binary| binary.name.clone()).collect_vec();
            bail!("{name} has several binaries; choose with --bin among {}", text::listed(&known));
        };
        self.solver_problem(name, self.members.target(package, binary))
    }

    /// The problem of the one target that was `found` under a name.
    fn only_target(&self, name: &str, mut found: Vec<CargoTarget>) -> Result<Problem> {
        if let [first, _, ..] = &found[..] {
            let packages = found.iter().map(|found| found.package.name.to_string()).collect_vec();
            let flag = if first.target.is_bin() { "--bin" } else { "--example" };
            let example = format!("{} {flag} {}", first.package.name, first.target.name);
            bail!(
                "`{name}` is in {}; name the package, as in `{example}`",
                text::listed(&packages)
            );
        }
        let solver = found.remove(0);
        self.solver_problem(self.members.problem_name(&solver.package, &solver.target), solver)
    }

    fn solver_problem(&self, name: String, solver: CargoTarget) -> Result<Problem> {
        let package = &solver.package;
        let is_main = main_binary(package) == Some(&solver.target);
        // Named by itself, a main binary still has its package's cases, unless it has its own.
        let shares_cases =
            is_main && self.testdata(&package.name).exists() && !self.testdata(&name).exists();
        let owner = if shares_cases { package.name.as_str() } else { &name };
        let kit_name = format!("{owner}-kit");
        let is_kit = |target: &&Target| target.is_example() && target.name == kit_name;
        let kit = package.targets.iter().find(is_kit);
        // Among a package's many binaries, a file in its folder could be meant for any.
        let own_folder = is_main.then(|| solver.folder().to_owned());
        Ok(Problem {
            homes: [self.testdata(owner)].into_iter().chain(own_folder.clone()).collect(),
            surroundings: own_folder,
            settings: Settings::of_folder(&self.testdata(owner))?.over(self.settings(&solver)?),
            testdata: self.testdata(owner),
            unique_name: name.clone(),
            target_dir: self.target_dir.clone(),
            kit: kit.map(|kit| self.members.target(package, kit)),
            solver: Some(solver),
            name,
        })
    }

    /// What the crate of `solver` states, with the judge that it is bundled for.
    fn settings(&self, solver: &CargoTarget) -> Result<Settings> {
        let mut settings: Settings = metadata_table(&solver.package, "judge")?;
        if let (None, Some(metadata)) = (settings.judge, &self.metadata) {
            settings.judge = BundleSettings::of(&solver.package)?.judge(metadata)?;
        }
        Ok(Settings::of_folder(solver.folder())?.over(settings.found_in(solver.folder())))
    }

    fn folder_problem(&self, folder: &Path) -> Result<Problem> {
        let is_plain = layout::is_problem(folder) || case::has_input(folder);
        // `testdata/NAME` or `crates/NAME`, as a shell completes it, is still that problem.
        for (name, solver) in self.solvers() {
            let is_its_crate = are_same(solver.folder(), folder) && name == *solver.package.name;
            if are_same(&self.testdata(&name), folder) || is_its_crate && !is_plain {
                return self.solver_problem(name, solver);
            }
        }
        folder::problem(folder, &self.target_dir)
    }

    fn testdata(&self, name: &str) -> PathBuf {
        self.root.join("testdata").join(name)
    }
}

/// What stands in for `target` outside a workspace, so that nothing is left in the user's folder.
fn cache() -> Result<PathBuf> {
    if let Some(folder) = env::var_os("CARGO_TARGET_DIR") {
        return Ok(std::path::absolute(folder)?);
    }
    let cache = dirs::cache_dir().context("found no cache folder; name one in CARGO_TARGET_DIR")?;
    Ok(cache.join("cargo-xtask"))
}
