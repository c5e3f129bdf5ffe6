//! Looks for an input that the solution gets wrong, and makes the first one small.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::{Context, Result};
use fastrand::Rng;
use indicatif::ProgressBar;

use super::audit::Audit;
use super::generator::{Call, Generator};
use super::oracle::{Oracle, Role};
use super::shrink;
use super::trial::{Failure, Test, Trial};
use crate::commands::report;
use crate::problem::kit_program::{KitProgram, Sample};
use crate::problem::Problem;
use crate::progress::progress;
use crate::run::source::cache::hash;
use crate::run::verdict::Verdict;
use crate::text;

/// Once the reference takes this long, sizes start again from 1, since it may be exponential.
const SLOW_REFERENCE: Duration = Duration::from_millis(500);
/// How many more inputs are generated after a failure, unless `--runs` is far less.
const MOST_SHORTER_TRIES: usize = 1000;

pub struct Search<'a> {
    pub problem: &'a Problem,
    pub trial: &'a Trial,
    pub audit: Audit<'a>,
    pub reference: Option<&'a Oracle>,
    pub seed: u64,
    pub runs: u32,
}

impl Search<'_> {
    /// Tries the kit's small inputs.
    pub fn with_kit(&self, kit: &KitProgram) -> Result<Option<Failure>> {
        let own_reference = self.reference.filter(|reference| reference.role != Role::Kit);
        let bar = self.progress_bar();
        for run in 0..self.runs {
            let sample = kit.sample(self.seed, run.into())?;
            // A kit for another problem makes inputs that mean nothing.
            let audit_kit = || self.audit.check(&Oracle::of_kit(self.problem, kit), Some(&sample));
            let answer = match own_reference {
                Some(reference) => reference.answer(&sample.input),
                None => Ok(sample.answer.clone()),
            };
            if answer.is_err() {
                audit_kit()?;
            }
            let test = Test { input: sample.input.clone(), answer: Some(answer?) };
            if let Some(failure) = self.trial.attempt(test)? {
                drop(bar);
                audit_kit()?;
                self.confirm(self.reference, &failure)?;
                report::line(self.small_input_line(&failure, run))?;
                return Ok(Some(self.cut(failure, kit, self.reference)));
            }
            bar.inc(1);
        }
        drop(bar);
        self.report_small_inputs_passed()?;
        Ok(None)
    }

    /// Tries the kit's largest inputs, whose answers only the problem's `solver` can find in time.
    pub fn with_largest(
        &self,
        kit: &KitProgram,
        solver: Option<&Oracle>,
    ) -> Result<Option<Failure>> {
        for (index, shape) in kit.shapes()?.iter().enumerate() {
            let label = format!("largest input: {shape}");
            let Some(failure) = self.trial.attempt(Test::new(kit.largest(index)?, solver)?)? else {
                self.report_passed(&label, solver)?;
                continue;
            };
            if let Some(solver) = solver {
                self.audit.check(solver, None)?;
            }
            self.confirm(solver, &failure)?;
            let verdict = &failure.judged.verdict;
            report::line(format!("{} {label}", report::code(verdict)))?;
            // Shrinking would end at an input that is only just over the limit, and not every time.
            if matches!(verdict, Verdict::TimeLimitExceeded(_) | Verdict::MemoryLimitExceeded(_)) {
                return Ok(Some(failure));
            }
            let failure = self.cut(failure, kit, solver);
            if let (Some(solver), Some(reference), Some(sample)) =
                (solver, self.reference, failure.test.sample())
            {
                self.audit.check_second_opinion(solver, reference, &sample)?;
            }
            return Ok(Some(failure));
        }
        Ok(None)
    }

    /// Tries the inputs of the user's generator.
    pub fn with_generator(&self, generator: &Generator) -> Result<Option<Failure>> {
        let bar = self.progress_bar();
        let mut rng = Rng::with_seed(self.seed);
        let mut restarted_at = 0;
        let mut distinct = HashSet::new();
        for run in 0..self.runs {
            // Slow growth: the smaller the first failure, the better.
            let call = Call::new(&mut rng, 1 + (run - restarted_at).isqrt());
            let mut test = Test::new(generator.generate(call)?, None)?;
            distinct.insert(hash(&test.input));
            if let Some(reference) = self.reference {
                let answered = reference.run(&test.input).with_context(|| {
                    format!("`{}` printed an input that gets no answer", generator.command(call))
                })?;
                if answered.usage.cpu_time > SLOW_REFERENCE {
                    restarted_at = run + 1;
                }
                test.answer = Some(reference.answer_in(&answered));
            }
            if let Some(failure) = self.trial.attempt(test)? {
                drop(bar);
                if let Some(kit) = self.reference.filter(|reference| reference.role == Role::Kit) {
                    self.audit.check(kit, failure.test.sample().as_ref())?;
                }
                self.confirm(self.reference, &failure)?;
                let line = self.small_input_line(&failure, run);
                report::line(format!("{line}, from `{}`", generator.command(call)))?;
                if let Some(kit) =
                    failure.test.sample().and_then(|sample| self.kit_for_cuts(&sample))
                {
                    return Ok(Some(self.cut(failure, &kit, self.reference)));
                }
                let count = (self.runs as usize).saturating_mul(10).min(MOST_SHORTER_TRIES);
                let sizes = (1..=call.size).cycle().take(count);
                let calls = sizes.map(|size| Call::new(&mut rng, size));
                return Ok(Some(shrink::smallest(failure, |best| {
                    shrink::by_search(self.trial, generator, calls, self.reference, best)
                })));
            }
            bar.inc(1);
        }
        drop(bar);
        self.report_small_inputs_passed()?;
        if distinct.len() < self.runs as usize / 10 {
            let count = text::counted(distinct.len(), "different input");
            eprintln!("warning: the generator made only {count}; does it use its seed?");
        }
        Ok(None)
    }

    fn cut(&self, failure: Failure, kit: &KitProgram, oracle: Option<&Oracle>) -> Failure {
        shrink::smallest(failure, |best| shrink::by_cuts(self.trial, kit, oracle, best))
    }

    /// The kit, if there is one that can be trusted to say which cuts of `sample` are legal.
    fn kit_for_cuts(&self, sample: &Sample) -> Option<KitProgram> {
        let kit = self.problem.build_kit().ok()?;
        let oracle = Oracle::of_kit(self.problem, &kit);
        self.audit.check_gives_answer(&oracle, sample).ok()?;
        self.audit.check(&oracle, Some(sample)).ok()?;
        Some(kit)
    }

    /// Fails if the fault may lie with the `oracle` that gave the answer.
    fn confirm(&self, oracle: Option<&Oracle>, failure: &Failure) -> Result<()> {
        let (Some(oracle), Some(sample)) = (oracle, failure.test.sample()) else {
            return Ok(());
        };
        oracle.ensure_has_printed()?;
        self.audit.check_gives_answer(oracle, &sample)
    }

    fn progress_bar(&self) -> ProgressBar {
        progress("{bar:40} {pos} of {len}", self.runs.into())
    }

    fn small_input_line(&self, failure: &Failure, run: u32) -> String {
        let code = report::code(&failure.judged.verdict);
        format!("{code} small input {} of {}", run + 1, self.runs)
    }

    fn report_small_inputs_passed(&self) -> Result<()> {
        if self.runs == 0 {
            return Ok(());
        }
        if let Some(reference) = self.reference {
            reference.ensure_has_printed()?;
        }
        self.report_passed(&text::counted(self.runs as usize, "small input"), self.reference)
    }

    fn report_passed(&self, label: &str, oracle: Option<&Oracle>) -> Result<()> {
        let verdict = self.trial.passing_verdict(oracle);
        let caveat = match verdict {
            Verdict::Unchecked => "; within the limits, but no answer was checked",
            _ => "",
        };
        Ok(report::line(format!("{} {label}{caveat}", report::code(&verdict)))?)
    }
}
