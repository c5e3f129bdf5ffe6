//! `stress`: a solution against a reference on small inputs, and against ours on the largest.

mod counterexample;
mod doubt;
mod generator;
mod oracle;
mod search;
mod shrink;
mod tally;
mod trial;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{bail, ensure, Result};

use self::generator::Generator;
use self::oracle::Oracle;
use self::search::{Inputs, Search};
use self::trial::Trial;
use crate::commands::report;
use crate::commands::rules::{self, RuleArgs};
use crate::commands::solution::{ProfileArgs, Solution, SolutionArgs};
use crate::files;
use crate::problem::workspace::Workspace;
use crate::problem::{roles, Problem};

const RUNS: u32 = 1000;
/// A large input may take seconds.
const RUNS_WITH_SIZE: u32 = 20;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    solution: SolutionArgs,
    /// A source file or program that prints an input, called as `FILE SEED SIZE` [default: the kit, or gen.*]
    #[arg(long = "gen", value_name = "FILE")]
    generator: Option<PathBuf>,
    /// A source file or program that is right, however slow [default: the kit, or brute.*]
    #[arg(long = "ref", value_name = "FILE")]
    reference: Option<PathBuf>,
    /// Repeat the inputs of an earlier test [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many inputs to generate [default: 1000, or 20 with --size]
    #[arg(long, value_name = "N")]
    runs: Option<u32>,
    /// Call the generator with this SIZE every time [default: growing from 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    size: Option<u32>,
    /// Store the counterexample among the problem's cases
    #[arg(long)]
    keep: bool,
    #[command(flatten)]
    profile: ProfileArgs,
    #[command(flatten)]
    rules: RuleArgs,
}

pub fn run(workspace: &Workspace, args: &Args) -> Result<ExitCode> {
    let problem = &args.rules.applied_to(args.solution.one_problem(workspace)?)?;
    let seed = args.seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
    let runs = args.runs.unwrap_or(if args.size.is_some() { RUNS_WITH_SIZE } else { RUNS });
    let solution = args.solution.open(workspace, problem)?;
    let mut generator = args.generator.clone();
    let mut reference_file = args.reference.clone();
    if problem.kit.is_none() && generator.is_none() && reference_file.is_none() {
        generator = roles::GENERATOR.find(&problem.homes)?;
        reference_file = roles::REFERENCE.find(&problem.homes)?;
    }
    let inputs = match &generator {
        Some(path) => {
            ensure!(runs > 0, "with a generator, --runs 0 would try no input");
            Inputs::Generator(Generator::build(problem, path, seed, args.size)?)
        }
        None if problem.kit.is_some() => {
            ensure!(args.size.is_none(), "--size needs --gen; a kit has largest inputs of its own");
            Inputs::Kit { kit: problem.build_kit()?, seed }
        }
        None => bail!(
            "{} has no kit; name a generator with --gen, or leave out --ref and have a gen.*. \
             It is called as `gen SEED SIZE`, and prints an input",
            problem.name
        ),
    };
    let rules = rules::of(problem, solution.language())?;
    let Some(program) = solution.build_or_report(problem, &rules, args.profile.profile())? else {
        return Ok(ExitCode::FAILURE);
    };
    let reference = reference(problem, reference_file.as_deref(), &solution)?;
    let trial = Trial { problem, solution, program, rules, cases: problem.cases()? };
    if let Some(reference) = &reference {
        doubt::check_on_stored_cases(reference, &trial)?;
    }
    report::line(format!("{}: seed {seed}", problem.name))?;
    report::line(rules::describe(problem, &trial.rules, trial.solution.language()))?;

    let mut search = Search::new(&trial, inputs, reference, runs);
    let Some(failure) = search.counterexample()? else {
        return Ok(ExitCode::SUCCESS);
    };
    counterexample::report(&trial, &failure)?;
    if args.keep {
        counterexample::keep(&trial, &failure.test)?;
    }
    counterexample::explain(&trial, &failure)?;
    Ok(ExitCode::FAILURE)
}

fn reference(
    problem: &Problem,
    path: Option<&Path>,
    solution: &Solution,
) -> Result<Option<Oracle>> {
    let Some(path) = path else {
        return problem.kit.as_ref().map(Oracle::of_kit).transpose();
    };
    let file = files::shown(path);
    ensure!(
        !files::are_same(path, solution.file()),
        "the reference {file} is the solution itself; leave out --ref to look for crashes alone"
    );
    Oracle::of_file(problem, path).map(Some)
}
