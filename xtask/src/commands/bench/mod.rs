//! `bench`: what a user would submit, on the largest inputs, beside the floor and any rival.

mod race;

use std::process::ExitCode;

use anyhow::{ensure, Context, Result};

use self::race::{race, Figures};
use crate::commands::rules::{self, RuleArgs};
use crate::commands::solution::{open_source, SolutionArgs};
use crate::commands::{bundle, report};
use crate::files;
use crate::problem::workspace::Workspace;
use crate::problem::Problem;
use crate::run::limits::{Limits, Seconds};
use crate::run::program::Program;
use crate::run::rules::Rules;
use crate::run::source::options::Profile;
use crate::run::source::Source;
use crate::run::streams::Streams;
use crate::run::trusted;

const COLUMN_WIDTH: usize = 12;
/// A solution that is somewhat too slow for its judge is still worth timing.
const LEAST_TIME_LIMIT: Seconds = Seconds(5.0);

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    rival: SolutionArgs,
    #[command(flatten)]
    rules: RuleArgs,
}

/// The user's solution, and what checks it against the submission.
struct Rival {
    program: Program,
    rules: Rules,
}

pub fn run(workspace: &Workspace, args: &Args) -> Result<ExitCode> {
    if !args.rival.is_given() {
        for problem in args.rival.problems(workspace)? {
            bench(workspace, &args.rules.applied_to(problem)?, None)?;
        }
        return Ok(ExitCode::SUCCESS);
    }
    let problem = &args.rules.applied_to(args.rival.one_problem(workspace)?)?;
    let solution = args.rival.open(workspace, problem)?;
    let mut rules = rules::of(problem, solution.language())?;
    rules.limits = limits(args, rules.limits);
    let Some(program) = solution.build_or_report(problem, &rules, Profile::Release)? else {
        return Ok(ExitCode::FAILURE);
    };
    bench(workspace, problem, Some(&Rival { program, rules }))?;
    Ok(ExitCode::SUCCESS)
}

/// Those that flags state, and otherwise no more than it takes to stop a runaway.
fn limits(args: &Args, judged: Limits) -> Limits {
    let flags = &args.rules;
    Limits {
        time: flags.time_limit.unwrap_or(Seconds(judged.time.0.max(LEAST_TIME_LIMIT.0))),
        memory: flags.memory_limit.map_or(trusted::LIMITS.memory, |_| judged.memory),
        stack: flags.stack_limit.map_or(trusted::stack(), |_| judged.stack),
        ..judged
    }
}

fn bench(workspace: &Workspace, problem: &Problem, rival: Option<&Rival>) -> Result<()> {
    let settings = &problem.settings;
    ensure!(settings.interactor.is_none(), "an interactive solution cannot be timed alone");
    let kit = problem.build_kit()?;
    let shapes = kit.shapes()?;
    ensure!(!shapes.is_empty(), "the kit of {} has no largest inputs", problem.name);
    // A bundle's program lasts only as long as the bundle.
    let bundle;
    let (form, ours) = match build_port(problem) {
        Some(port) => ("port", port),
        None => {
            bundle = bundle::make(workspace, problem)?;
            ("bundle", Program::new(bundle.executable()))
        }
    };
    let streams = Streams::either(settings.files());
    let ours = ours.with_streams(streams.clone());
    let floor = build_floor(problem)?;

    let mut programs = vec![(floor, trusted::LIMITS), (ours.clone(), trusted::LIMITS)];
    let mut headings = vec![race::CLOCK, "memory", "floor", "over floor"];
    if let Some(rival) = rival {
        programs.push((rival.program.clone().with_streams(streams), rival.rules.limits));
        headings.extend(["yours", "memory", "time ratio"]);
    }
    let title = format!("{} ({form})", problem.name);
    let width = shapes.iter().map(|shape| shape.len() + 2).fold(title.len(), usize::max);
    report::line(format!("{title:width$}{}", columns(&headings)))?;

    for (index, shape) in shapes.iter().enumerate() {
        let input = kit.largest(index)?;
        let answer = trusted::output(&ours, &input)
            .with_context(|| format!("the {form} failed on `{shape}`"))?;
        if let Some(rival) = rival {
            let judged =
                rival.rules.judge(&rival.program, input.as_bytes(), Some(answer.as_bytes()))?;
            let code = judged.verdict.code();
            ensure!(judged.verdict.is_accepted(), "yours gets {code} on `{shape}`\n{judged}");
        }
        let figures = race(&programs, &input).with_context(|| format!("cannot time `{shape}`"))?;
        let cells = cells(&figures[0], &figures[1], figures.get(2));
        report::line(format!("{:width$}{}", format!("  {shape}"), columns(&cells)))?;
    }
    Ok(())
}

/// The C++ that stands in for the solver, if its judge takes no Rust.
fn build_port(problem: &Problem) -> Option<Program> {
    let path = problem.solver.as_ref()?.port();
    if problem.settings.takes_rust() || !path.is_file() {
        return None;
    }
    let options = problem.build_options(Profile::Release, trusted::stack());
    let built = open_source(problem, &path).and_then(|source| source.build(&options));
    built.inspect_err(|error| eprintln!("warning: the port is not timed: {error:#}")).ok()
}

/// With plain `rustc -O`, as the bundle is built.
fn build_floor(problem: &Problem) -> Result<Program> {
    let path = problem.target_dir.join("bench").join("floor.rs");
    files::replace(&path, include_str!("floor.rs"))?;
    trusted::build(&Source::open(&path)?, &problem.target_dir)
}

fn cells(floor: &Figures, ours: &Figures, yours: Option<&Figures>) -> Vec<String> {
    let mut cells = vec![time(ours), memory(ours), time(floor), ratio(ours, floor)];
    if let Some(yours) = yours {
        cells.extend([time(yours), memory(yours), ratio(yours, ours)]);
    }
    cells
}

fn time(figures: &Figures) -> String {
    format!("{:.2} ms", figures.time.as_secs_f64() * 1e3)
}

fn memory(figures: &Figures) -> String {
    format!("{:.1} MiB", figures.memory.0)
}

fn ratio(figures: &Figures, base: &Figures) -> String {
    if base.time.is_zero() {
        return "unknown".to_owned();
    }
    format!("{:.2}×", figures.time.div_duration_f64(base.time))
}

fn columns(cells: &[impl AsRef<str>]) -> String {
    cells.iter().map(|cell| format!("{:>COLUMN_WIDTH$}", cell.as_ref())).collect()
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::run::limits::Mebibytes;

    fn figures(milliseconds: u64, mebibytes: f64) -> Figures {
        Figures { time: Duration::from_millis(milliseconds), memory: Mebibytes(mebibytes) }
    }

    #[test]
    fn the_ratios_are_ours_over_the_floor_and_yours_over_ours() {
        let cells = cells(&figures(2, 1.0), &figures(3, 4.0), Some(&figures(12, 9.0)));
        let expected = ["3.00 ms", "4.0 MiB", "2.00 ms", "1.50×", "12.00 ms", "9.0 MiB", "4.00×"];
        assert_eq!(cells, expected);
    }
}
