//! The arguments that name a problem and a solution to it, and the solution made ready to run.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use itertools::Itertools;

use crate::commands::report;
use crate::judges::LanguageId;
use crate::problem::cargo::CargoTarget;
use crate::problem::roles;
use crate::problem::workspace::{Targets, Workspace};
use crate::problem::Problem;
use crate::run::limits::Mebibytes;
use crate::run::program::Program;
use crate::run::rules::Rules;
use crate::run::source::compiler::runtime_stack_kib;
use crate::run::source::diagnostics::CompileError;
use crate::run::source::language::{Language, RUST};
use crate::run::source::options::{BuildOptions, Profile};
use crate::run::source::Source;
use crate::{files, text};

#[derive(clap::Args)]
pub struct SolutionArgs {
    /// The problem, or a folder of cases [default: the one that you are in, or else all]
    problem: Option<String>,
    /// Your solution: a file of C, C++, C#, Go, Java, JavaScript, Kotlin, Python or Rust, or a
    /// program [default: the problem's solver, or main.* in its folder]
    #[arg(conflicts_with = "command")]
    file: Option<PathBuf>,
    #[command(flatten)]
    targets: Targets,
    /// Your solution as a command, run with no shell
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
    /// The problems that the arguments name. A file is a solution to only one.
    pub fn problems(&self, workspace: &Workspace) -> Result<Vec<Problem>> {
        if self.file().is_some() {
            return Ok(vec![self.one_problem(workspace)?]);
        }
        self.candidates(workspace)
    }

    pub fn one_problem(&self, workspace: &Workspace) -> Result<Problem> {
        let mut problems = self.candidates(workspace)?;
        if let (2.., Some(file)) = (problems.len(), self.file()) {
            // Among several, a solver's own file tells which.
            let is_solver = |solver: &CargoTarget| files::are_same(solver.source(), file);
            problems.retain(|problem| problem.solver.as_ref().is_some_and(is_solver));
        }
        let problem = problems.into_iter().exactly_one().ok();
        problem.context("this command works on one problem; name it")
    }

    /// Whether the user gave a solution of their own.
    pub fn is_given(&self) -> bool {
        self.file().is_some() || !self.command.is_empty()
    }

    pub fn open(&self, workspace: &Workspace, problem: &Problem) -> Result<Solution> {
        if let Some((name, args)) = self.command.split_first() {
            return command(name, args).map(Solution::Command);
        }
        let path = match (self.file(), &problem.solver) {
            (Some(path), _) => path.to_owned(),
            (None, Some(solver)) => return Ok(Solution::Cargo(solver.clone())),
            (None, None) => roles::SOLUTION.find(&problem.homes)?.with_context(|| {
                format!("{} has no solver and no main.*; name your solution", problem.name)
            })?,
        };
        match workspace.target_with_source(&path) {
            // Only cargo knows its dependencies and its edition.
            Some(target) => Ok(Solution::Cargo(target)),
            None => open_source(problem, &path).map(Solution::File),
        }
    }

    fn candidates(&self, workspace: &Workspace) -> Result<Vec<Problem>> {
        let names = if self.starts_with_file() { &[] } else { self.problem.as_slice() };
        if names.is_empty() && self.targets.is_empty() {
            return workspace.problems_near(self.file());
        }
        workspace.select(names, &self.targets)
    }

    fn file(&self) -> Option<&Path> {
        if self.starts_with_file() {
            return self.problem.as_deref().map(Path::new);
        }
        self.file.as_deref()
    }

    /// Whether the problem's name is left out, as in `judge mine.cpp` or `judge ./a.out`.
    pub fn starts_with_file(&self) -> bool {
        let Some(first) = self.problem.as_deref().map(Path::new) else {
            return false;
        };
        let is_alone = self.file.is_none() && self.command.is_empty();
        let is_path = first.extension().is_some() || first.components().count() > 1;
        is_alone && (is_path || !self.targets.is_empty()) && first.is_file()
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

fn command(name: &OsString, args: &[OsString]) -> Result<Program> {
    let program = Program::from_command(name, args)?;
    // `java Main` names a class of this folder, though not by its file.
    let is_java = Language::of_runtime(program.path())
        .is_some_and(|language| language.id == LanguageId::Java);
    if is_java && env::var_os("CLASSPATH").is_none() {
        return Ok(program.with_variable("CLASSPATH", env::current_dir()?));
    }
    Ok(program)
}

/// Tells a runtime the stack limit. Any flag of the user's comes after that one, and wins.
fn with_stack(program: Program, language: Option<&Language>, stack: Option<Mebibytes>) -> Program {
    let (Some(flag), Some(stack)) = (language.and_then(Language::stack_flag), stack) else {
        return program;
    };
    program.with_first_arg(flag.replace("{stack}", &runtime_stack_kib(stack).to_string()))
}

/// A file that solves `problem`, in the form that its judge takes or as a whole program.
pub fn open_source(problem: &Problem, path: &Path) -> Result<Source> {
    let mut source = Source::open(path)?;
    if let Some(function) = &problem.settings.function {
        source.call_through_driver(&function.name, &function.drivers)?;
        if source.language.is_some() && source.driver.is_none() {
            let file = files::shown(path);
            let name = text::printable(&function.name);
            eprintln!("note: {file} runs as a whole program: no driver calls `{name}` in it");
        }
    }
    Ok(source)
}

impl Solution {
    pub fn language(&self) -> Option<&'static Language> {
        match self {
            Self::Cargo(_) => Some(&RUST),
            Self::File(source) => source.language,
            Self::Command(program) => Language::of_runtime(program.path()),
        }
    }

    /// Its source file or program. Of a command, that is the last word.
    pub fn file(&self) -> &Path {
        match self {
            Self::Cargo(target) => target.source(),
            Self::File(source) => source.path(),
            Self::Command(program) => program.last_word(),
        }
    }

    /// The error may be a [`CompileError`].
    pub fn build(&self, options: &BuildOptions) -> Result<Program> {
        match self {
            Self::Cargo(target) => target.build_submission(options),
            Self::File(source) => source.build(options),
            Self::Command(program) => {
                Ok(with_stack(program.clone(), self.language(), options.stack))
            }
        }
    }

    /// Builds it as its judge would, or else prints the verdict `CE` and returns `None`.
    pub fn build_or_report(
        &self,
        problem: &Problem,
        rules: &Rules,
        profile: Profile,
    ) -> Result<Option<Program>> {
        match self.build(&problem.build_options(profile, rules.limits.stack)) {
            Ok(program) => Ok(Some(program)),
            Err(error) => {
                report::compile_error(&error.downcast::<CompileError>()?)?;
                Ok(None)
            }
        }
    }
}
