//! The rules that a solution is held to: the problem's own, unless a flag replaces one.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::files;
use crate::problem::Problem;
use crate::run::comparison::{Checker, Comparison, LineRules, Tolerance};
use crate::run::judge::Judge;
use crate::run::limits::{Limits, Mebibytes, Seconds};
use crate::run::source::language::Language;
use crate::run::source::Source;
use crate::run::{supervisor, trusted};

#[derive(clap::Args, Default)]
pub struct RuleArgs {
    /// Seconds of CPU time for each run, in any language [default: the problem's own]
    #[arg(long, value_name = "SECONDS")]
    time_limit: Option<Seconds>,
    /// MiB of resident memory [default: the problem's own]
    #[arg(long, value_name = "MIB")]
    memory_limit: Option<Mebibytes>,
    /// MiB of stack, whether more or less than the system gives [default: the problem's own]
    #[arg(long, value_name = "MIB")]
    stack_limit: Option<Mebibytes>,
    #[command(flatten)]
    answers: AnswerArgs,
}

#[derive(clap::Args, Default)]
pub struct AnswerArgs {
    /// Let numbers differ by E, absolutely or relatively [default: the problem's own]
    #[arg(long, value_name = "E")]
    tolerance: Option<Tolerance>,
    /// A source file or program that decides, called as `FILE input actual expected`
    #[arg(long, value_name = "FILE")]
    checker: Option<PathBuf>,
}

impl RuleArgs {
    /// The judge for a compiled program.
    pub fn judge(&self, problem: &Problem) -> Result<Judge> {
        self.judge_for(problem, None)
    }

    /// The judge for a solution whose language may get more time and memory.
    pub fn judge_for(&self, problem: &Problem, language: Option<&Language>) -> Result<Judge> {
        let settings = &problem.settings;
        let own_time =
            language.map_or(settings.time_limit, |language| settings.time_limit_for(language));
        let mut memory = self.memory_limit.unwrap_or(settings.memory_limit);
        if let Some(runtime) = language.and_then(|language| language.runtime_memory) {
            memory.0 += runtime.0;
        }
        let limits = Limits {
            time: self.time_limit.unwrap_or(own_time),
            memory,
            stack: self.stack_limit.or(settings.stack_limit).and_then(possible_stack),
        };
        Ok(Judge { limits, comparison: self.answers.comparison(problem)? })
    }

    /// The rules of a judge from [`Self::judge_for`], in one line.
    pub fn describe(
        &self,
        judge: &Judge,
        problem: &Problem,
        language: Option<&Language>,
    ) -> String {
        let Limits { time, memory, stack } = judge.limits;
        let mut line = format!("limits: {time} of CPU time");
        let has_extra_time = self.time_limit.is_none() && time != problem.settings.time_limit;
        if let Some(language) = language.filter(|_| has_extra_time) {
            line += &format!(" (with the extra for {})", language.name);
        }
        line += &format!(", {memory} of memory");
        if let Some(runtime) = language.and_then(|language| language.runtime_memory) {
            line += &format!(" (with {runtime} for the runtime)");
        }
        if let Some(stack) = stack {
            line += &format!(", {stack} of stack");
        }
        match &judge.comparison {
            Comparison::Checker(checker) => format!("{line}; checker {}", checker.name),
            Comparison::Lines(LineRules { tolerance: Some(tolerance), .. }) => {
                format!("{line}; tolerance {:e}", tolerance.0)
            }
            Comparison::Lines(_) => line,
        }
    }
}

/// As much of a stack limit as this system can apply, with a warning if that is not all.
fn possible_stack(wanted: Mebibytes) -> Option<Mebibytes> {
    let Some(largest) = supervisor::largest_stack() else {
        eprintln!("warning: this system cannot apply the stack limit of {wanted}");
        return None;
    };
    if wanted > largest {
        eprintln!("warning: this system allows a stack of {largest} at most, not {wanted}");
        return Some(largest);
    }
    Some(wanted)
}

impl AnswerArgs {
    /// Builds the checker, if there is one.
    pub fn comparison(&self, problem: &Problem) -> Result<Comparison> {
        if let Some(path) = self.checker_path(problem) {
            return Ok(Comparison::Checker(checker(problem, &path).context("the checker failed")?));
        }
        let tolerance = self.tolerance.or(problem.settings.tolerance);
        Ok(Comparison::Lines(LineRules { spacing: problem.settings.spacing, tolerance }))
    }

    /// Either flag replaces the checker of the manifest.
    fn checker_path(&self, problem: &Problem) -> Option<PathBuf> {
        if self.checker.is_some() || self.tolerance.is_some() {
            return self.checker.clone();
        }
        let folder = problem.solver.as_ref()?.folder();
        Some(folder.join(problem.settings.checker.as_ref()?))
    }
}

fn checker(problem: &Problem, path: &Path) -> Result<Checker> {
    let program = trusted::build(&Source::open(path)?, &problem.target_dir)?;
    Ok(Checker { name: files::shown(path), program })
}
