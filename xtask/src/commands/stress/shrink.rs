//! Makes a failing input as small as it will go.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::io::{stdout, Write};
use std::mem::discriminant;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::{Failure, Oracle, Trial};
use crate::progress::progress;

/// Only a slow solution or a huge input comes near it.
const BUDGET: Duration = Duration::from_secs(20);

/// Takes any simpler input that fails in the same way, until there is none or time is up.
pub fn shrink(trial: &Trial, oracle: &Oracle, mut best: Failure) -> Result<Failure> {
    let (start, bar) = (Instant::now(), progress("shrinking: {pos} bytes", 0));
    let (hasher, mut tried) = (RandomState::new(), HashSet::new());
    tried.insert(hasher.hash_one(&best.sample.input));
    // A pass goes on from where it last gained, since the steps before that mostly fail again.
    let (mut skip, mut has_gained) = (0, false);
    loop {
        bar.set_position(best.sample.input.len() as u64);
        let candidates = trial.kit.smaller(&best.sample.input, skip)?;
        if candidates.is_empty() {
            if !has_gained {
                return Ok(best);
            }
            (skip, has_gained) = (0, false);
        }
        for candidate in candidates {
            if start.elapsed() > BUDGET {
                drop(bar);
                writeln!(stdout(), "stopped shrinking after {} s", BUDGET.as_secs())?;
                return Ok(best);
            }
            let failure = match candidate.filter(|it| tried.insert(hasher.hash_one(it))) {
                Some(input) => trial.attempt(trial.answered(oracle, input)?)?,
                None => None,
            };
            let kind = discriminant(&best.verdict);
            if let Some(failure) = failure.filter(|it| discriminant(&it.verdict) == kind) {
                (best, has_gained) = (failure, true);
                break;
            }
            skip += 1;
        }
    }
}
