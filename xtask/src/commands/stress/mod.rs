//! `stress`: a solution against a reference on small inputs, then against ours on the largest.

mod audit;
mod counterexample;
mod generator;
mod oracle;
mod search;
mod shrink;
mod trial;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{ensure, Result};

use self::audit::Audit;
use self::counterexample::Saved;
use self::generator::Generator;
use self::oracle::Oracle;
use self::search::Search;
use self::trial::{Failure, Trial};
use crate::commands::report;
use crate::commands::rules::RuleArgs;
use crate::commands::solution::{ProfileArgs, Solution, SolutionArgs};
use crate::files;
use crate::problem::kit_program::KitProgram;
use crate::problem::workspace::Workspace;
use crate::problem::Problem;
use crate::run::rules::Rules;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    solution: SolutionArgs,
    /// A source file or program that prints an input, called as `FILE SEED SIZE` [default: the kit]
    #[arg(long = "gen", value_name = "FILE")]
    generator: Option<PathBuf>,
    /// A source file or program that is right, however slow [default: the kit, or none]
    #[arg(long = "ref", value_name = "FILE")]
    reference: Option<PathBuf>,
    /// Repeat the inputs of an earlier test [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many small inputs to try before the largest
    #[arg(long, value_name = "N", default_value_t = 1000)]
    runs: u32,
    #[command(flatten)]
    profile: ProfileArgs,
    #[command(flatten)]
    rules: RuleArgs,
}

pub fn run(workspace: &Workspace, args: &Args) -> Result<ExitCode> {
    let problem = &args.solution.one_problem(workspace)?;
    let has_inputs = args.generator.is_some() || problem.kit.is_some();
    ensure!(has_inputs, "{} has no kit; name a generator with --gen", problem.name);
    let saved = Saved::claim(problem)?;
    let solution = args.solution.open(workspace, problem)?;
    let rules = args.rules.rules(problem, solution.language())?;
    let profile = args.profile.profile();
    let Some(program) = solution.build_or_report(problem, &args.rules, &rules, profile)? else {
        return Ok(ExitCode::FAILURE);
    };
    let trial = &Trial { solution: program, rules };
    let reference = reference(problem, args, &solution, &trial.rules)?;
    let audit = Audit::new(problem, &trial.rules)?;
    if let Some(reference) = &reference {
        audit.check(reference, None)?;
    }

    let seed = args.seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
    report::line(format!("{}: seed {seed}", problem.name))?;
    report::line(args.rules.describe(&trial.rules, problem, solution.language()))?;
    let reference = reference.as_ref();
    let search = Search { problem, trial, audit, reference, seed, runs: args.runs };
    let found = match &args.generator {
        Some(path) => {
            ensure!(args.runs > 0, "with --gen, --runs 0 would try no input");
            search.with_generator(&Generator::build(problem, path)?)?
        }
        None => search_with_kit(&search, &solution)?,
    };
    let Some(failure) = found else {
        return Ok(ExitCode::SUCCESS);
    };
    counterexample::report(problem, trial, &failure, &saved)?;
    Ok(ExitCode::FAILURE)
}

fn reference(
    problem: &Problem,
    args: &Args,
    solution: &Solution,
    rules: &Rules,
) -> Result<Option<Oracle>> {
    let Some(path) = &args.reference else {
        let kit = problem.kit.as_ref().map(KitProgram::build_silently).transpose()?;
        return Ok(kit.map(|kit| Oracle::of_kit(problem, &kit)));
    };
    let file = files::shown(path);
    ensure!(
        !files::are_same(path, solution.file()),
        "the reference {file} is the solution itself; leave out --ref to look for crashes alone"
    );
    let oracle = Oracle::of_file(problem, path, &rules.files)?;
    if files::read(path).ok() == files::read(solution.file()).ok() {
        eprintln!(
            "warning: the reference {file} is a copy of the solution, and shares its mistakes"
        );
    }
    Ok(Some(oracle))
}

fn search_with_kit(search: &Search, solution: &Solution) -> Result<Option<Failure>> {
    let problem = search.problem;
    let kit = problem.build_kit()?;
    if let Some(failure) = search.with_kit(&kit)? {
        return Ok(Some(failure));
    }
    if files::are_same(solution.file(), problem.require_solver()?.source()) {
        return search.with_largest(&kit, None);
    }
    search.with_largest(&kit, Some(&Oracle::of_solver(problem)?))
}
