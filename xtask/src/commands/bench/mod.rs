//! `bench`: the time and memory of the bundle on the largest inputs, alone or beside a rival.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "portable.rs")]
pub mod system;

use std::ffi::OsString;
use std::io::{stdout, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{ensure, Context, Result};
use bundler::{Bundle, Options};

use crate::commands::bundle;
use crate::problem::workspace::{Targets, Workspace};
use crate::problem::Problem;
use crate::progress::progress;
use crate::run::process::Program;
use crate::run::trusted::{self, PATIENCE};
use crate::run::verdict::Verdict;

/// Each input gets the fewest rounds, then more until its time is spent.
const ROUNDS: std::ops::Range<usize> = 5..301;
const TIME_PER_INPUT: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub struct Args {
    /// The problem [default: all of them]
    problem: Option<String>,
    #[command(flatten)]
    targets: Targets,
    /// Your solution, to race against the bundle; run as given, with no shell
    #[arg(last = true, requires = "problem")]
    command: Vec<OsString>,
}

struct Usage {
    time: Duration,
    /// The most that was resident, where the system tells.
    peak_bytes: Option<u64>,
}

pub fn run(workspace: &Workspace, args: &Args) -> Result<ExitCode> {
    let rival = Program::from_words(&args.command);
    for problem in &workspace.select(args.problem.as_slice(), &args.targets)? {
        bench(workspace, problem, rival.as_ref())?;
    }
    Ok(ExitCode::SUCCESS)
}

fn bench(workspace: &Workspace, problem: &Problem, rival: Option<&Program>) -> Result<()> {
    let kit = problem.build_kit()?;
    let shapes = kit.shapes()?;
    ensure!(!shapes.is_empty(), "the kit of {} has no largest inputs", problem.name);
    let bundle = Bundle::new(&bundle::solution(workspace, problem)?, &Options::default())?;
    let ours = &Program::new(&bundle.executable.path);

    let name = &problem.name;
    let width = shapes.iter().map(|shape| shape.len() + 2).fold(name.len(), usize::max);
    let mut heading = format!("{name:width$}{:>12}{:>12}", system::CLOCK, "memory");
    if rival.is_some() {
        heading += &format!("{:>12}{:>12}{:>12}", "yours", "memory", "time ratio");
    }
    writeln!(stdout(), "{heading}")?;
    for (index, shape) in shapes.iter().enumerate() {
        let input = kit.largest(index)?;
        let answer = trusted::output(ours, &input)
            .with_context(|| format!("the bundle failed on `{shape}`"))?;
        if let Some(rival) = rival {
            let run = rival.run(input.as_bytes(), PATIENCE)?;
            let verdict = Verdict::of(&run, answer.as_bytes(), problem.settings.spacing);
            let code = verdict.code();
            ensure!(verdict.is_accepted(), "yours gets {code} on `{shape}`\n{verdict}");
        }
        let programs: Vec<_> = [ours].into_iter().chain(rival).collect();
        let usages = race(&programs, &input).with_context(|| format!("cannot time `{shape}`"))?;
        writeln!(stdout(), "  {shape:1$}{0}", columns(&usages), width - 2)?;
    }
    Ok(())
}

/// The programs take turns, so that a busy spell of the machine falls on all alike.
fn race(programs: &[&Program], input: &str) -> Result<Vec<Usage>> {
    let (start, bar) = (Instant::now(), progress("round {pos}", 0));
    let mut samples = vec![Vec::new(); programs.len()];
    for round in 0..ROUNDS.end {
        if round >= ROUNDS.start && start.elapsed() > TIME_PER_INPUT {
            break;
        }
        bar.inc(1);
        for (program, samples) in programs.iter().zip(&mut samples) {
            samples.push(system::time(program, input)?);
        }
    }
    let usage = |(program, mut times): (&&Program, Vec<Duration>)| {
        times.sort();
        Ok(Usage { time: times[times.len() / 2], peak_bytes: system::peak_bytes(program, input)? })
    };
    programs.iter().zip(samples).map(usage).collect()
}

fn columns(usages: &[Usage]) -> String {
    let mut line = String::new();
    for usage in usages {
        let mebibytes = |bytes| format!("{:.1} MiB", bytes as f64 / f64::from(1 << 20));
        let memory = usage.peak_bytes.map_or("unknown".into(), mebibytes);
        line += &format!("{:9.2} ms{memory:>12}", usage.time.as_secs_f64() * 1e3);
    }
    match usages {
        [ours, _] if ours.time.is_zero() => line + &format!("{:>12}", "unknown"),
        [ours, yours] => line + &format!("{:11.2}×", yours.time.div_duration_f64(ours.time)),
        _ => line,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn usage(ms: u64, mebibytes: Option<u64>) -> Usage {
        Usage { time: Duration::from_millis(ms), peak_bytes: mebibytes.map(|count| count << 20) }
    }

    #[test]
    fn the_ratio_is_yours_over_ours() {
        let line = columns(&[usage(2, Some(3)), usage(5, None)]);
        assert_eq!(line, "     2.00 ms     3.0 MiB     5.00 ms     unknown       2.50×");
    }
}
