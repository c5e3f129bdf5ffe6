//! Two ways to a smaller input that gets the same verdict.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::ProgressBar;

use super::generator::{Call, Generator};
use super::oracle::Oracle;
use super::trial::{Failure, Test, Trial};
use crate::commands::report;
use crate::problem::kit_program::KitProgram;
use crate::progress::progress;
use crate::run::source::cache::hash;

/// Only a slow solution or a huge input comes near it.
const CUTS_TIMEOUT: Duration = Duration::from_secs(20);
/// Generating has no natural end.
const GENERATING_TIMEOUT: Duration = Duration::from_secs(10);

pub struct Shrinker<'a> {
    trial: &'a Trial<'a>,
    oracle: Option<&'a Oracle>,
    best: &'a mut Failure,
    /// Inputs may be megabytes long, so only their hashes are kept.
    tried: HashSet<u64>,
    start: Instant,
    bar: ProgressBar,
}

impl<'a> Shrinker<'a> {
    pub fn new(trial: &'a Trial, oracle: Option<&'a Oracle>, best: &'a mut Failure) -> Self {
        let tried = HashSet::from([hash(&best.test.input)]);
        let bar = progress("shrinking: {pos} bytes", 0);
        Self { trial, oracle, best, tried, start: Instant::now(), bar }
    }

    /// Takes simpler inputs from the kit, until it has none that fails.
    pub fn by_cuts(mut self, kit: &KitProgram) -> Result<()> {
        // A pass goes on from where it last gained, since the steps before that mostly fail again.
        let mut skip = 0;
        let mut has_gained = false;
        while self.start.elapsed() < CUTS_TIMEOUT {
            let candidates = kit.smaller(&self.best.test.input, skip)?;
            if candidates.is_empty() {
                if !has_gained {
                    return Ok(());
                }
                skip = 0;
                has_gained = false;
            }
            for candidate in candidates {
                if self.start.elapsed() > CUTS_TIMEOUT {
                    break;
                }
                if candidate.map_or(Ok(false), |input| self.adopt(input, None))? {
                    has_gained = true;
                    break;
                }
                skip += 1;
            }
        }
        drop(self.bar);
        Ok(report::line(format!("stopped shrinking after {} s", CUTS_TIMEOUT.as_secs()))?)
    }

    /// Generates up to `count` more inputs. It edits none, as no kit says what is legal.
    pub fn by_generating(mut self, generator: &mut Generator, count: usize) -> Result<()> {
        let largest = self.best.test.call.as_ref().map_or(0, |call| call.size);
        for size in (1..=largest).cycle().take(count) {
            let (input, call) = generator.generate(size)?;
            if input.len() < self.best.test.input.len() {
                self.adopt(input, Some(call))?;
            }
            if self.start.elapsed() > GENERATING_TIMEOUT {
                break;
            }
        }
        Ok(())
    }

    /// Makes this input the best one, if it gets the same verdict.
    fn adopt(&mut self, input: String, call: Option<Call>) -> Result<bool> {
        self.bar.set_position(self.best.test.input.len() as u64);
        if !self.tried.insert(hash(&input)) {
            return Ok(false);
        }
        let test = if self.best.test.is_for_limits {
            Test { call, ..Test::for_limits(input) }
        } else {
            Test { call, ..Test::answered_by(self.oracle, input)? }
        };
        let judged = self.trial.judge(&test)?;
        if judged.verdict.code() != self.best.judged.verdict.code() {
            return Ok(false);
        }
        self.best.test = test;
        self.best.judged = judged;
        Ok(true)
    }
}
