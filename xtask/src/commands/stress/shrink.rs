//! Two ways to a smaller failing input.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::generator::{Call, Generator};
use super::oracle::Oracle;
use super::trial::{Failure, Test, Trial};
use crate::commands::report;
use crate::problem::kit_program::KitProgram;
use crate::progress::progress;
use crate::run::source::cache::hash;

/// Only a slow solution or a huge input comes near it.
const CUTS_TIMEOUT: Duration = Duration::from_secs(20);
/// A search has no natural end.
const SEARCH_TIMEOUT: Duration = Duration::from_secs(10);

/// The failure that `shrink` leaves. If that ends in an error, what it has found still stands.
pub fn smallest(mut failure: Failure, shrink: impl FnOnce(&mut Failure) -> Result<()>) -> Failure {
    if let Err(error) = shrink(&mut failure) {
        eprintln!("warning: stopped looking for a smaller input: {error:#}");
    }
    failure
}

/// Takes any simpler input from the kit that gets the same verdict, until there is none.
pub fn by_cuts(
    trial: &Trial,
    kit: &KitProgram,
    oracle: Option<&Oracle>,
    best: &mut Failure,
) -> Result<()> {
    let start = Instant::now();
    let bar = progress("shrinking: {pos} bytes", 0);
    // Inputs may be megabytes long, so only their hashes are kept.
    let mut tried = HashSet::from([hash(&best.test.input)]);
    // A pass goes on from where it last gained, since the steps before that mostly fail again.
    let mut skip = 0;
    let mut has_gained = false;
    loop {
        bar.set_position(best.test.input.len() as u64);
        let candidates = kit.smaller(&best.test.input, skip)?;
        if candidates.is_empty() {
            if !has_gained {
                return Ok(());
            }
            skip = 0;
            has_gained = false;
        }
        for candidate in candidates {
            if start.elapsed() > CUTS_TIMEOUT {
                drop(bar);
                report::line(format!("stopped shrinking after {} s", CUTS_TIMEOUT.as_secs()))?;
                return Ok(());
            }
            let failure = match candidate {
                Some(input) if tried.insert(hash(&input)) => {
                    trial.attempt(Test::new(input, oracle)?)?
                }
                _ => None,
            };
            match failure {
                Some(failure) if failure.judged.verdict.code() == best.judged.verdict.code() => {
                    *best = failure;
                    has_gained = true;
                    break;
                }
                _ => skip += 1,
            }
        }
    }
}

/// Keeps the shortest input from `calls` that fails. It edits none, as no kit says what is legal.
pub fn by_search(
    trial: &Trial,
    generator: &Generator,
    calls: impl Iterator<Item = Call>,
    oracle: Option<&Oracle>,
    best: &mut Failure,
) -> Result<()> {
    let start = Instant::now();
    let bar = progress("looking for a shorter input than {pos} bytes", 0);
    let mut tried = HashSet::new();
    let mut best_call = None;
    for call in calls {
        bar.set_position(best.test.input.len() as u64);
        let input = generator.generate(call)?;
        if input.len() < best.test.input.len() && tried.insert(input.clone()) {
            if let Some(failure) = trial.attempt(Test::new(input, oracle)?)? {
                *best = failure;
                best_call = Some(call);
            }
        }
        if start.elapsed() > SEARCH_TIMEOUT {
            break;
        }
    }
    drop(bar);
    if let Some(call) = best_call {
        report::line(format!("the shortest is from `{}`", generator.command(call)))?;
    }
    Ok(())
}
