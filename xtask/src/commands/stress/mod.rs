//! `stress`: a solution against the reference on small inputs, then against ours on the largest.

mod report;
mod shrink;

use std::io::{stdout, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};

use crate::commands::solution::Solution;
use crate::problem::kit_program::{KitProgram, Sample};
use crate::problem::settings::Settings;
use crate::problem::workspace::{Targets, Workspace};
use crate::problem::Problem;
use crate::progress::progress;
use crate::run::process::Program;
use crate::run::trusted;
use crate::run::verdict::Verdict;
use crate::text::counted;

#[derive(clap::Args)]
pub struct Args {
    /// The problem
    problem: Option<String>,
    #[command(flatten)]
    targets: Targets,
    /// Repeat the inputs of an earlier test [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many small inputs to try before the largest
    #[arg(long, value_name = "N", default_value_t = 1000)]
    runs: u32,
    #[command(flatten)]
    solution: Solution,
}

/// A solution under test, and what is needed to test it.
struct Trial {
    kit: KitProgram,
    solution: Program,
    settings: Settings,
}

/// Who says what the right answer is.
enum Oracle {
    Reference,
    /// For inputs that may be too large for the reference.
    Solver(Program),
}

/// An input that the solution gets wrong.
struct Failure {
    sample: Sample,
    output: Vec<u8>,
    verdict: Verdict,
}

pub fn run(workspace: &Workspace, args: &Args) -> Result<ExitCode> {
    let problem = &workspace.select_one(args.problem.as_deref(), &args.targets)?;
    let trial = Trial {
        kit: problem.build_kit()?,
        solution: args.solution.program(problem)?,
        settings: args.solution.settings(problem),
    };
    let seed = args.seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
    writeln!(stdout(), "{}: seed {seed}", problem.name)?;
    let failure = match trial.small_inputs(seed, args.runs)? {
        None => trial.largest_inputs(problem)?,
        failure => failure,
    };
    let Some(failure) = failure else {
        return Ok(ExitCode::SUCCESS);
    };
    report::counterexample(problem, &failure)?;
    Ok(ExitCode::FAILURE)
}

impl Trial {
    fn small_inputs(&self, seed: u64, runs: u32) -> Result<Option<Failure>> {
        let bar = progress("{bar:40} {pos} of {len}", runs.into());
        for run in 0..u64::from(runs) {
            if let Some(failure) = self.attempt(self.kit.sample(seed, run)?)? {
                drop(bar);
                let code = failure.verdict.code();
                writeln!(stdout(), "{code:3} small input {} of {runs}", run + 1)?;
                return shrink::shrink(self, &Oracle::Reference, failure).map(Some);
            }
            bar.inc(1);
        }
        drop(bar);
        writeln!(stdout(), "AC  {}", counted(runs as usize, "small input"))?;
        Ok(None)
    }

    fn largest_inputs(&self, problem: &Problem) -> Result<Option<Failure>> {
        let oracle = Oracle::Solver(problem.require_solver()?.build()?);
        for (index, shape) in self.kit.shapes()?.iter().enumerate() {
            let sample = self.answered(&oracle, self.kit.largest(index)?)?;
            let failure = self.attempt(sample)?;
            let verdict = (failure.as_ref()).map_or(&Verdict::Accepted, |it| &it.verdict);
            writeln!(stdout(), "{:3} largest input: {shape}", verdict.code())?;
            match failure {
                None => {}
                // Shrinking would end at an input that is only just too slow, and not every time.
                Some(_) if matches!(verdict, Verdict::TimeLimitExceeded(_)) => return Ok(failure),
                Some(failure) => return shrink::shrink(self, &oracle, failure).map(Some),
            }
        }
        Ok(None)
    }

    fn answered(&self, oracle: &Oracle, input: String) -> Result<Sample> {
        let answer = match oracle {
            Oracle::Reference => self.kit.answer(&input)?,
            Oracle::Solver(solver) => {
                trusted::output(solver, &input).context("the problem's own solver failed")?
            }
        };
        Ok(Sample { input, answer })
    }

    fn attempt(&self, sample: Sample) -> Result<Option<Failure>> {
        let run = (self.solution).run(sample.input.as_bytes(), self.settings.time_limit)?;
        let verdict = Verdict::of(&run, sample.answer.as_bytes(), self.settings.spacing);
        Ok((!verdict.is_accepted()).then_some(Failure { sample, output: run.stdout, verdict }))
    }
}
