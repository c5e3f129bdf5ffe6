//! Looks for an input that the solution gets wrong, and makes the first one small.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::{ensure, Context, Result};

use super::doubt;
use super::generator::Generator;
use super::oracle::{answer_in, Oracle};
use super::shrink::Shrinker;
use super::trial::{Failure, Test, Trial};
use crate::commands::report;
use crate::problem::kit_program::KitProgram;
use crate::progress::progress;
use crate::run::source::cache::hash;
use crate::run::verdict::Verdict;
use crate::{files, text};

/// Once the reference takes this long, sizes start again from 1, since it may be exponential.
const SLOW_REFERENCE: Duration = Duration::from_millis(500);
/// How many more inputs are generated after a failure, unless `--runs` is far less.
const MOST_SHORTER_TRIES: usize = 1000;

pub enum Inputs {
    Kit(KitProgram),
    Generator(Generator),
}

/// One input to try.
enum Step {
    Small { run: u32 },
    Largest { index: usize, shape: String },
}

pub struct Search<'a> {
    trial: &'a Trial<'a>,
    inputs: Inputs,
    reference: Option<Oracle>,
    /// Answers the largest inputs, unless it is the solution under test.
    solver: Option<Oracle>,
    seed: u64,
    runs: u32,
    /// The run at which the generator's sizes last started from 1.
    restarted_at: u32,
    /// Hashes of the small inputs that have passed.
    passed: HashSet<u64>,
}

impl<'a> Search<'a> {
    pub fn new(
        trial: &'a Trial,
        inputs: Inputs,
        reference: Option<Oracle>,
        seed: u64,
        runs: u32,
    ) -> Self {
        let passed = HashSet::new();
        let solver = None;
        Self { trial, inputs, reference, solver, seed, runs, restarted_at: 0, passed }
    }

    /// Reports the inputs that pass, and returns the first that does not.
    pub fn counterexample(&mut self) -> Result<Option<Failure>> {
        let bar = progress("{bar:40} {pos} of {len}", self.runs.into());
        let mut first_failure = None;
        // A reference that has yet to print anything may never do so, and then checks nothing.
        let mut has_answers = self.reference.as_ref().is_none_or(|reference| reference.is_kit);
        for step in self.steps()? {
            let (label, test) = self.test(&step)?;
            has_answers |= test.answer.as_ref().is_some_and(|answer| !answer.trim().is_empty());
            let judged = self.trial.judge(&test)?;
            if judged.verdict.is_failure() {
                first_failure.get_or_insert((step, Failure { label, test, judged }));
            } else if let Step::Small { run } = step {
                bar.inc(1);
                self.passed.insert(hash(&test.input));
                if run + 1 == self.runs && has_answers && first_failure.is_none() {
                    bar.suspend(|| self.report_small_inputs(&judged.verdict))?;
                }
            } else {
                bar.suspend(|| report_passed(&judged.verdict, &label))?;
            }
            if first_failure.is_some() && has_answers {
                break;
            }
        }
        drop(bar);
        if let Some(reference) = &self.reference {
            ensure!(has_answers, "{} prints nothing", reference.name);
        }
        first_failure.map(|(step, failure)| self.shrunk(&step, failure)).transpose()
    }

    fn steps(&self) -> Result<impl Iterator<Item = Step>> {
        let shapes = match &self.inputs {
            Inputs::Kit(kit) => kit.shapes()?,
            Inputs::Generator(_) => Vec::new(),
        };
        let largest = shapes.into_iter().enumerate();
        let largest = largest.map(|(index, shape)| Step::Largest { index, shape });
        Ok((0..self.runs).map(|run| Step::Small { run }).chain(largest))
    }

    /// The step's test, and what the report calls it.
    fn test(&mut self, step: &Step) -> Result<(String, Test)> {
        Ok(match step {
            Step::Small { run } => {
                (format!("small input {} of {}", run + 1, self.runs), self.small_test(*run)?)
            }
            Step::Largest { index, shape } => {
                (format!("largest input: {shape}"), self.largest_test(*index)?)
            }
        })
    }

    fn small_test(&mut self, run: u32) -> Result<Test> {
        let (input, call) = match &mut self.inputs {
            Inputs::Kit(kit) => {
                let sample = kit.sample(self.seed, run.into())?;
                if self.reference.as_ref().is_some_and(|reference| reference.is_kit) {
                    return Ok(Test {
                        input: sample.input,
                        answer: Some(sample.answer),
                        call: None,
                    });
                }
                return Test::new(sample.input, self.reference.as_ref());
            }
            // Slow growth: the smaller the first failure, the better.
            Inputs::Generator(generator) => {
                generator.generate(1 + (run - self.restarted_at).isqrt())?
            }
        };
        let mut answer = None;
        if let Some(reference) = &self.reference {
            let unanswered = || format!("`{}` printed an input that gets no answer", call.command);
            let answered = reference.run(&input).with_context(unanswered)?;
            if answered.usage.cpu_time > SLOW_REFERENCE {
                self.restarted_at = run + 1;
            }
            answer = Some(answer_in(&answered));
        }
        Ok(Test { input, answer, call: Some(call) })
    }

    fn largest_test(&mut self, index: usize) -> Result<Test> {
        let Trial { problem, solution, rules, .. } = self.trial;
        let is_solver = files::are_same(solution.file(), problem.require_solver()?.source());
        if self.solver.is_none() && !is_solver {
            let solver = Oracle::of_solver(problem)?;
            doubt::check_on_stored_cases(&solver, problem, rules)?;
            self.solver = Some(solver);
        }
        Test::new(problem.build_kit()?.largest(index)?, self.solver.as_ref())
    }

    /// The failure at its smallest. It is an error if the answer that it is held to is in doubt.
    fn shrunk(&mut self, step: &Step, mut failure: Failure) -> Result<Failure> {
        let is_large = matches!(step, Step::Largest { .. });
        // Shrinking would end at an input that is only just over the limit, and not every time.
        if is_large && failure.judged.verdict.is_over_a_limit() {
            return Ok(failure);
        }
        let oracle = if is_large { self.solver.as_ref() } else { self.reference.as_ref() };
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

    fn report_small_inputs(&self, verdict: &Verdict) -> Result<()> {
        report_passed(verdict, &text::counted(self.runs as usize, "small input"))?;
        if matches!(self.inputs, Inputs::Generator(_))
            && self.passed.len() < self.runs as usize / 10
        {
            let count = text::counted(self.passed.len(), "different input");
            eprintln!("warning: the generator made only {count}; does it use its seed?");
        }
        Ok(())
    }
}

fn report_passed(verdict: &Verdict, label: &str) -> Result<()> {
    let caveat = match verdict {
        Verdict::Unchecked => "; within the limits, but no answer was checked",
        _ => "",
    };
    Ok(report::line(format!("{} {label}{caveat}", report::code(verdict)))?)
}
