//! The arguments that name a problem and a solution to it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::commands::report;
use crate::files;
use crate::problem::cargo::CargoTarget;
use crate::problem::workspace::{Targets, Workspace};
use crate::problem::Problem;
use crate::run::limits::Mebibytes;
use crate::run::program::Program;
use crate::run::source::language::Language;
use crate::run::source::{BuildOptions, CompileError, Profile, Source};

#[derive(clap::Args)]
pub struct SolutionArgs {
    /// The problem, or a folder of cases [default: all problems]
    problem: Option<String>,
    /// Your solution: a file of C, C++, Java, JavaScript, Python or Rust, or a program
    /// [default: the problem's solver]
    #[arg(conflicts_with = "command")]
    file: Option<PathBuf>,
    #[command(flatten)]
    targets: Targets,
    /// Your solution as a command, run as given, with no shell
    #[arg(last = true)]
    command: Vec<OsString>,
}

#[derive(clap::Args)]
pub struct ProfileArgs {
    /// Build with overflow checks, assertions or sanitizers
    #[arg(long, conflicts_with = "command")]
    debug: bool,
}

pub enum Solution {
    /// The problem's solver, or another program of the workspace.
    Cargo(CargoTarget),
    File(Source),
    Command(Program),
}

impl SolutionArgs {
    /// The problem that is named, or else all of them. A file is a solution to only one.
    pub fn problems(&self, workspace: &Workspace) -> Result<Vec<Problem>> {
        if self.file().is_some() {
            return Ok(vec![self.one_problem(workspace)?]);
        }
        workspace.select(self.problem.as_slice(), &self.targets)
    }

    pub fn one_problem(&self, workspace: &Workspace) -> Result<Problem> {
        let name = if self.starts_with_file() { None } else { self.problem.as_deref() };
        workspace.select_one(name, &self.targets)
    }

    /// Whether the user gave a solution of their own.
    pub fn is_given(&self) -> bool {
        self.file().is_some() || !self.command.is_empty()
    }

    pub fn open(&self, workspace: &Workspace, problem: &Problem) -> Result<Solution> {
        if let Some(program) = Program::from_words(&self.command) {
            return Ok(Solution::Command(program));
        }
        let Some(path) = self.file() else {
            let missing = || format!("{} has no solver; name your solution after it", problem.name);
            return problem.solver.clone().map(Solution::Cargo).with_context(missing);
        };
        match workspace.target_with_source(path) {
            // Only cargo knows its dependencies and its edition.
            Some(target) => Ok(Solution::Cargo(target)),
            None => open_source(problem, path).map(Solution::File),
        }
    }

    fn file(&self) -> Option<&Path> {
        if self.starts_with_file() {
            return self.problem.as_deref().map(Path::new);
        }
        self.file.as_deref()
    }

    /// Whether the problem's name is left out, as in `--bin a mine.cpp`.
    fn starts_with_file(&self) -> bool {
        let Some(first) = self.problem.as_deref().map(Path::new) else {
            return false;
        };
        let is_alone = self.file.is_none() && self.command.is_empty();
        let is_solution = Language::of_file(first).is_some() || !self.targets.is_empty();
        is_alone && is_solution && first.is_file()
    }
}

impl ProfileArgs {
    pub fn profile(&self) -> Profile {
        if self.debug {
            Profile::Debug
        } else {
            Profile::Release
        }
    }
}

/// A file that solves `problem`, in the form that its judge takes or as a whole program.
pub fn open_source(problem: &Problem, path: &Path) -> Result<Source> {
    let mut source = Source::open(path)?;
    if let (Some(function), Some(solver)) = (&problem.settings.function, &problem.solver) {
        source.call_through_driver(function, &solver.folder().join("judge"));
        if source.language.is_some() && source.driver.is_none() {
            let file = files::shown(path);
            eprintln!("note: {file} runs as a whole program: no driver calls `{function}` in it");
        }
    }
    Ok(source)
}

impl Solution {
    pub fn language(&self) -> Option<&'static Language> {
        match self {
            Self::Cargo(_) => None,
            Self::File(source) => source.language,
            Self::Command(program) => Language::of_runtime(program.path()),
        }
    }

    /// Builds it, or else prints the verdict `CE` and returns `None`.
    pub fn build_or_report(
        &self,
        problem: &Problem,
        profile: Profile,
        stack: Option<Mebibytes>,
    ) -> Result<Option<Program>> {
        let options = BuildOptions { target_dir: &problem.target_dir, profile, stack };
        let error = match self {
            Self::Command(program) => {
                let run = self.language().and_then(|language| language.run.as_ref());
                if stack.is_some() && run.is_some_and(|step| step.args.contains("{stack}")) {
                    eprintln!("warning: this runtime sets its own stack; for the limit, name the source file");
                }
                return Ok(Some(program.clone()));
            }
            Self::File(source) => match source.build(&options) {
                Ok(program) => return Ok(Some(program)),
                Err(error) => error.downcast::<CompileError>()?,
            },
            Self::Cargo(target) => match target.build_as(profile) {
                Ok(program) => return Ok(Some(program)),
                // Cargo has shown the compiler's message itself.
                Err(error) => {
                    let file = files::shown(target.source());
                    CompileError { file, diagnostics: error.to_string() }
                }
            },
        };
        report::compile_error(&error)?;
        Ok(None)
    }
}
