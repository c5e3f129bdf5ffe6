//! Times several programs on one input.

use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::Itertools;

use crate::progress::progress;
use crate::run::limits::{Limits, Mebibytes};
use crate::run::outcome::Usage;
use crate::run::program::Program;
use crate::run::trusted;

/// An input gets the fewest rounds, then more until its time is spent.
const FEWEST_ROUNDS: usize = 9;
const MOST_ROUNDS: usize = 301;
const TIME_PER_INPUT: Duration = Duration::from_secs(2);

/// Windows counts CPU time in ticks of 16 ms, which is longer than most of these runs.
pub const CLOCK: &str = if cfg!(windows) { "wall time" } else { "CPU time" };

pub struct Figures {
    /// The median, by [`CLOCK`].
    pub time: Duration,
    /// The highest peak.
    pub memory: Mebibytes,
}

/// The programs take turns, so that a busy spell of the machine falls on all alike.
pub fn race(programs: &[(Program, Limits)], input: &str) -> Result<Vec<Figures>> {
    let start = Instant::now();
    let bar = progress("round {pos}", 0);
    let mut samples = vec![Vec::new(); programs.len()];
    for round in 0..MOST_ROUNDS {
        if round >= FEWEST_ROUNDS && start.elapsed() > TIME_PER_INPUT {
            break;
        }
        bar.inc(1);
        for ((program, limits), usages) in programs.iter().zip(&mut samples) {
            usages.push(trusted::run_within(program, input, *limits)?.usage);
        }
    }
    Ok(samples.iter().map(|usages| summarize(usages)).collect())
}

fn summarize(usages: &[Usage]) -> Figures {
    let time = |usage: &Usage| if cfg!(windows) { usage.wall_time } else { usage.cpu_time };
    let times = usages.iter().map(time).sorted().collect_vec();
    let peak = usages.iter().map(|usage| usage.peak_bytes).max().unwrap_or(0);
    Figures { time: times[times.len() / 2], memory: Mebibytes::of(peak) }
}
