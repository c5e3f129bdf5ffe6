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

use self::generator::Generator;
use self::oracle::Oracle;
use self::search::Search;
use self::trial::Trial;
use crate::commands::report;
use crate::commands::rules::RuleArgs;
use crate::commands::solution::{ProfileArgs, SolutionArgs};
use crate::problem::workspace::Workspace;
use crate::problem::Problem;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    solution: SolutionArgs,
    /// A source file or program that prints an input, called as `FILE SEED SIZE` [default: the kit]
    #[arg(long = "gen", value_name = "FILE")]
    generator: Option<PathBuf>,
    /// A source file or program that is right, however slow [default: the kit]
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
    require_kit_or_flags(problem, args)?;
    let solution = args.solution.open(workspace, problem)?;
    let judge = args.rules.judge_for(problem, solution.language())?;
    let profile = args.profile.profile();
    let Some(program) = solution.build_or_report(problem, profile, judge.limits.stack)? else {
        return Ok(ExitCode::FAILURE);
    };
    let reference = match &args.reference {
        Some(path) => Oracle::of_file(problem, path)?,
        None => Oracle::of_kit(problem, &problem.build_kit()?),
    };

    let seed = args.seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
    report::line(format!("{}: seed {seed}", problem.name))?;
    report::line(args.rules.describe(&judge, problem, solution.language()))?;
    let trial = Trial { solution: program, judge };
    let search = Search { problem, trial, reference, seed, runs: args.runs };
    let found = match &args.generator {
        Some(path) => search.with_generator(&Generator::build(problem, path)?)?,
        None => search.with_kit(&problem.build_kit()?)?,
    };
    let Some(failure) = found else {
        return Ok(ExitCode::SUCCESS);
    };
    counterexample::report(problem, &search.trial, &failure)?;
    Ok(ExitCode::FAILURE)
}

fn require_kit_or_flags(problem: &Problem, args: &Args) -> Result<()> {
    let missing = match (&args.generator, &args.reference) {
        (Some(_), Some(_)) => return Ok(()),
        (Some(_), None) => "a reference with --ref",
        (None, Some(_)) => "a generator with --gen",
        (None, None) => "a generator with --gen and a reference with --ref",
    };
    ensure!(problem.kit.is_some(), "{} has no kit; name {missing}", problem.name);
    Ok(())
}
