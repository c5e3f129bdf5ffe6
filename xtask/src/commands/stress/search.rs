//! Looks for an input that the solution gets wrong, and makes the first one small.

use std::fs;
use std::time::Duration;

use anyhow::{ensure, Context, Result};

use super::generator::Generator;
use super::oracle::{answer_in, Oracle};
use super::shrink::Shrinker;
use super::tally::{report_passed, Tally};
use super::trial::{Failure, Test, Trial};
use super::{counterexample, doubt};
use crate::commands::report;
use crate::files;
use crate::problem::kit_program::KitProgram;
use crate::progress::progress;
use crate::run::verdict::Verdict;

/// So many of a kit's small inputs come before its largest. They find most wrong answers.
const EARLY_RUNS: u32 = 36;
/// Once the reference takes this long, sizes start again from 1, since it may be exponential.
const SLOW_REFERENCE: Duration = Duration::from_millis(500);
/// How many more inputs are generated after a failure, unless `--runs` is far less.
const MOST_SHORTER_TRIES: usize = 1000;

pub enum Inputs {
    Kit { kit: KitProgram, seed: u64 },
    Generator(Generator),
}

/// One input to try.
enum Step {
    LastCounterexample(Test),
    Generated { run: u32 },
    Largest { index: usize, shape: String },
}

pub struct Search<'a> {
    trial: &'a Trial<'a>,
    inputs: Inputs,
    reference: Option<Oracle>,
    is_reference_too_slow: bool,
    /// Answers the largest inputs, unless it is the solution under test.
    solver: Option<Oracle>,
    runs: u32,
}

impl<'a> Search<'a> {
    pub fn new(trial: &'a Trial, inputs: Inputs, reference: Option<Oracle>, runs: u32) -> Self {
        Self { trial, inputs, reference, is_reference_too_slow: false, solver: None, runs }
    }

    /// Reports the inputs that pass, and returns the first that does not.
    pub fn counterexample(&mut self) -> Result<Option<Failure>> {
        let bar = progress("{bar:40} {pos} of {len}", self.runs.into());
        let mut tally = Tally::default();
        let mut first_failure = None;
        // A reference that has yet to print anything may never do so, and then checks nothing.
        let mut has_answers = self.reference.as_ref().is_none_or(|reference| reference.is_kit);
        for step in self.steps()? {
            let (label, test) = self.test(&step)?;
            has_answers |= test.answer.as_ref().is_none_or(|answer| !answer.trim().is_empty());
            let judged = self.trial.judge(&test)?;
            if judged.verdict.is_failure() {
                first_failure.get_or_insert((step, Failure { label, test, judged }));
            } else if let Step::Generated { .. } = step {
                bar.inc(1);
                tally.add(&test, &judged);
                if tally.count == self.runs && has_answers {
                    bar.suspend(|| tally.report(self.noun(), &judged.verdict))?;
                }
            } else {
                bar.suspend(|| report_passed(&judged.verdict, &label, judged.advice.as_deref()))?;
            }
            if first_failure.is_some() && has_answers {
                break;
            }
        }
        drop(bar);
        if let Some(reference) = &self.reference {
            ensure!(has_answers, "{} prints nothing", reference.name);
            if self.is_reference_too_slow {
                report::line(format!(
                    "{} is too slow at this size, and was left out",
                    reference.name
                ))?;
            }
        }
        first_failure.map(|(step, failure)| self.shrunk(&step, failure)).transpose()
    }

    fn steps(&self) -> Result<impl Iterator<Item = Step>> {
        let last = self.last_counterexample().map(Step::LastCounterexample);
        let shapes = match &self.inputs {
            Inputs::Kit { kit, .. } => kit.shapes()?,
            Inputs::Generator(_) => Vec::new(),
        };
        let largest = shapes.into_iter().enumerate();
        let largest = largest.map(|(index, shape)| Step::Largest { index, shape });
        let early = (0..self.runs.min(EARLY_RUNS)).map(|run| Step::Generated { run });
        let late = (EARLY_RUNS..self.runs).map(|run| Step::Generated { run });
        Ok(last.into_iter().chain(early).chain(largest).chain(late))
    }

    /// It is answered afresh, since the reference may have been mended. One that the reference
    /// fails on is taken to be illegal.
    fn last_counterexample(&self) -> Option<Test> {
        let path = counterexample::saved_input(self.trial.problem);
        let input = fs::read_to_string(&path).ok()?;
        let Some(reference) = &self.reference else {
            return Some(Test::new(input, None));
        };
        let saved = fs::read_to_string(path.with_extension("out")).ok();
        match reference.answer_if_quick(&input).ok()?.or(saved) {
            Some(answer) => Some(Test::new(input, Some(answer))),
            None => Some(Test::for_limits(input)),
        }
    }

    /// The step's test, and what the report calls it.
    fn test(&mut self, step: &Step) -> Result<(String, Test)> {
        Ok(match step {
            Step::LastCounterexample(test) => ("the last counterexample".to_owned(), test.clone()),
            Step::Generated { run } => {
                let label = format!("{} {} of {}", self.noun(), run + 1, self.runs);
                (label, self.generated_test(*run)?)
            }
            Step::Largest { index, shape } => {
                (format!("largest input: {shape}"), self.largest_test(*index)?)
            }
        })
    }

    fn noun(&self) -> &'static str {
        if self.has_set_size() {
            "input"
        } else {
            "small input"
        }
    }

    fn has_set_size(&self) -> bool {
        matches!(&self.inputs, Inputs::Generator(generator) if generator.size.is_some())
    }

    fn generated_test(&mut self, run: u32) -> Result<Test> {
        let reference = self.reference.as_ref();
        let generator = match &mut self.inputs {
            Inputs::Generator(generator) => generator,
            Inputs::Kit { kit, seed } => {
                let sample = kit.sample(*seed, run.into())?;
                if reference.is_some_and(|reference| reference.is_kit) {
                    return Ok(Test::new(sample.input, Some(sample.answer)));
                }
                return Test::answered_by(reference, sample.input);
            }
        };
        let (input, call) = generator.generate_next()?;
        let unanswered = || format!("`{}` printed an input that gets no answer", call.command);
        let mut answer = None;
        match reference {
            Some(reference) if generator.size.is_none() => {
                let answered = reference.run(&input).with_context(unanswered)?;
                if answered.usage.cpu_time > SLOW_REFERENCE {
                    generator.start_small_again();
                }
                answer = Some(answer_in(&answered));
            }
            Some(reference) if !self.is_reference_too_slow => {
                answer = reference.answer_if_quick(&input).with_context(unanswered)?;
                self.is_reference_too_slow = answer.is_none();
            }
            _ => {}
        }
        Ok(Test { input, answer, call: Some(call), is_for_limits: self.is_reference_too_slow })
    }

    fn largest_test(&mut self, index: usize) -> Result<Test> {
        let Trial { problem, solution, .. } = self.trial;
        let input = problem.build_kit()?.largest(index)?;
        if files::are_same(solution.file(), problem.require_solver()?.source()) {
            return Ok(Test::for_limits(input));
        }
        if self.solver.is_none() {
            let solver = Oracle::of_solver(problem)?;
            doubt::check_on_stored_cases(&solver, self.trial)?;
            self.solver = Some(solver);
        }
        Test::answered_by(self.solver.as_ref(), input)
    }

    /// The failure at its smallest. It is an error if the answer that it is held to is in doubt.
    fn shrunk(&mut self, step: &Step, mut failure: Failure) -> Result<Failure> {
        if let Step::LastCounterexample(_) = step {
            failure.label += " (if the problem does not allow this input, delete the saved file)";
            return Ok(failure);
        }
        let is_largest = matches!(step, Step::Largest { .. });
        // Shrinking would end at an input that is only just over the limit, and not every time.
        let is_large = is_largest || self.has_set_size();
        if is_large && matches!(failure.judged.verdict, Verdict::LimitExceeded(_)) {
            return Ok(failure);
        }
        let oracle = if is_largest { self.solver.as_ref() } else { self.reference.as_ref() };
        let kit = self.trial.problem.build_kit().ok();
        // A generator's input may be one that the kit does not take.
        let kit = kit.filter(|kit| kit.smaller(&failure.test.input, 0).is_ok());
        let shrinker = Shrinker::new(self.trial, oracle, &mut failure);
        let shrinking = match (kit, &mut self.inputs) {
            (None, Inputs::Generator(generator)) => {
                let count = MOST_SHORTER_TRIES.min((self.runs as usize).saturating_mul(10));
                shrinker.by_generating(generator, count)
            }
            (kit, _) => kit.map_or(Ok(()), |kit| shrinker.by_cuts(&kit)),
        };
        if let Err(error) = shrinking {
            eprintln!("warning: stopped looking for a smaller input: {error:#}");
        }
        if let (Some(oracle), Some(reference)) = (oracle, &self.reference) {
            doubt::check_answer(&failure.test, oracle, reference, &self.trial.rules)?;
        }
        Ok(failure)
    }
}
