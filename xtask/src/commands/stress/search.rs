//! Looks for an input that the solution gets wrong, and makes the first one small.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use anyhow::{Context, Result};
use fastrand::Rng;
use indicatif::ProgressBar;

use super::audit::Audit;
use super::generator::{Call, Generator};
use super::oracle::{Oracle, Role};
use super::shrink;
use super::trial::{Failure, Trial};
use crate::commands::report;
use crate::problem::kit_program::{KitProgram, Sample};
use crate::problem::Problem;
use crate::progress::progress;
use crate::run::verdict::Verdict;
use crate::text;

/// Once the reference takes this long, sizes start again from 1, since it may be exponential.
const SLOW_REFERENCE: Duration = Duration::from_millis(500);

pub struct Search<'a> {
    pub problem: &'a Problem,
    pub trial: Trial,
    pub reference: Oracle,
    pub seed: u64,
    pub runs: u32,
}

impl Search<'_> {
    /// Tries the kit's small inputs, then its largest.
    pub fn with_kit(&self, kit: &KitProgram) -> Result<Option<Failure>> {
        let bar = self.progress_bar();
        for run in 0..self.runs {
            let mut sample = kit.sample(self.seed, run.into())?;
            if self.reference.role != Role::Kit {
                sample = self.ask_reference(kit, &sample)?;
            }
            if let Some(failure) = self.trial.attempt(sample)? {
                drop(bar);
                let audit = self.audit(&self.reference, &failure)?;
                if self.reference.role != Role::Kit {
                    // A kit for another problem makes inputs that mean nothing.
                    audit.check(&Oracle::of_kit(self.problem, kit), &failure.sample)?;
                }
                report::line(self.small_input_line(&failure, run))?;
                return Ok(Some(self.cut(failure, kit, &self.reference)));
            }
            bar.inc(1);
        }
        drop(bar);
        self.report_small_inputs_passed()?;
        self.largest_inputs(kit)
    }

    /// If the reference fails on the kit's sample, that may be because the kit is for another problem.
    fn ask_reference(&self, kit: &KitProgram, sample: &Sample) -> Result<Sample> {
        let answered = self.reference.answer(sample.input.clone());
        if answered.is_err() {
            let audit = Audit::new(self.problem, &self.trial.judge.comparison)?;
            audit.check(&Oracle::of_kit(self.problem, kit), sample)?;
        }
        answered
    }

    fn cut(&self, failure: Failure, kit: &KitProgram, oracle: &Oracle) -> Failure {
        shrink::smallest(failure, |best| shrink::by_cuts(&self.trial, kit, oracle, best))
    }

    fn largest_inputs(&self, kit: &KitProgram) -> Result<Option<Failure>> {
        let solver = Oracle::of_solver(self.problem)?;
        for (index, shape) in kit.shapes()?.iter().enumerate() {
            let line =
                |verdict: &Verdict| format!("{} largest input: {shape}", report::code(verdict));
            let sample = solver.answer(kit.largest(index)?)?;
            let Some(failure) = self.trial.attempt(sample)? else {
                report::line(line(&Verdict::Accepted))?;
                continue;
            };
            let audit = self.audit(&solver, &failure)?;
            let verdict = &failure.judged.verdict;
            report::line(line(verdict))?;
            // Shrinking would end at an input that is only just over the limit, and not every time.
            if matches!(verdict, Verdict::TimeLimitExceeded(_) | Verdict::MemoryLimitExceeded(_)) {
                return Ok(Some(failure));
            }
            let failure = self.cut(failure, kit, &solver);
            audit.check_second_opinion(&solver, &self.reference, &failure.sample)?;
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
        let hasher = RandomState::new();
        for run in 0..self.runs {
            // Slow growth: the smaller the first failure, the better.
            let call = Call::new(&mut rng, 1 + (run - restarted_at).isqrt());
            let input = generator.generate(call)?;
            distinct.insert(hasher.hash_one(&input));
            let answered = self.reference.run(&input).with_context(|| {
                format!("`{}` printed an input that gets no answer", generator.command(call))
            })?;
            if answered.usage.cpu_time > SLOW_REFERENCE {
                restarted_at = run + 1;
            }
            let sample = Sample { input, answer: Oracle::answer_of(&answered) };
            if let Some(failure) = self.trial.attempt(sample)? {
                drop(bar);
                let audit = self.audit(&self.reference, &failure)?;
                let line = self.small_input_line(&failure, run);
                report::line(format!("{line}, from `{}`", generator.command(call)))?;
                if let Some(kit) = self.kit_for_cuts(&audit, &failure.sample) {
                    return Ok(Some(self.cut(failure, &kit, &self.reference)));
                }
                let sizes = (1..=call.size).cycle();
                let calls = sizes.map(|size| Call::new(&mut rng, size));
                return Ok(Some(shrink::smallest(failure, |best| {
                    shrink::by_search(&self.trial, generator, calls, &self.reference, best)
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

    /// The kit, if there is one that can be trusted to say which cuts of `sample` are legal.
    fn kit_for_cuts(&self, audit: &Audit, sample: &Sample) -> Option<KitProgram> {
        let kit = self.problem.build_kit().ok()?;
        if self.reference.role != Role::Kit {
            let oracle = Oracle::of_kit(self.problem, &kit);
            audit.check_gives_answer(&oracle, sample).ok()?;
            audit.check(&oracle, sample).ok()?;
        }
        Some(kit)
    }

    /// Fails if the fault may lie with `oracle`.
    fn audit(&self, oracle: &Oracle, failure: &Failure) -> Result<Audit<'_>> {
        let audit = Audit::new(self.problem, &self.trial.judge.comparison)?;
        audit.check(oracle, &failure.sample)?;
        audit.check_gives_answer(oracle, &failure.sample)?;
        Ok(audit)
    }

    fn progress_bar(&self) -> ProgressBar {
        progress("{bar:40} {pos} of {len}", self.runs.into())
    }

    fn small_input_line(&self, failure: &Failure, run: u32) -> String {
        let code = report::code(&failure.judged.verdict);
        format!("{code} small input {} of {}", run + 1, self.runs)
    }

    fn report_small_inputs_passed(&self) -> Result<()> {
        let inputs = text::counted(self.runs as usize, "small input");
        Ok(report::line(format!("{} {inputs}", report::code(&Verdict::Accepted)))?)
    }
}
