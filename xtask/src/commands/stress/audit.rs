//! Whoever gives the right answers must agree with the stored cases.

use std::time::{Duration, Instant};

use anyhow::{bail, Context, Result};

use super::oracle::{Oracle, Role};
use crate::problem::kit_program::Sample;
use crate::problem::Problem;
use crate::run::comparison::{Comparison, Mismatch};
use crate::run::limits::{Limits, Seconds};
use crate::run::outcome::End;
use crate::run::rules::Rules;
use crate::run::trusted;
use crate::{files, text};

/// A brute force is not made for large cases. It may crash on any that is longer than this.
const SMALL_CASE_BYTES: usize = 1024;
const CASE_LIMITS: Limits = Limits { time: Seconds(2.0), ..trusted::LIMITS };
const AUDIT_TIMEOUT: Duration = Duration::from_secs(10);

pub struct Audit<'a> {
    problem: &'a Problem,
    comparison: &'a Comparison,
    /// The shortest first.
    cases: Vec<StoredCase>,
}

struct StoredCase {
    file: String,
    sample: Sample,
}

impl<'a> Audit<'a> {
    pub fn new(problem: &'a Problem, rules: &'a Rules) -> Result<Self> {
        let comparison = &rules.comparison;
        let mut cases = Vec::new();
        // The stored answer of an interactive problem is mostly one side of a dialogue.
        let stored = if rules.interactor.is_some() { Vec::new() } else { problem.cases()? };
        for case in stored {
            // A sample is text, so a case in another encoding could not be passed on as it is.
            if let (Ok(input), Some(answer)) = (String::from_utf8(case.input()?), case.answer()?) {
                let sample = Sample { input, answer: text::readable(&answer) };
                cases.push(StoredCase { file: files::shown(&case.input_path), sample });
            }
        }
        cases.sort_by_key(|case| case.sample.input.len());
        Ok(Self { problem, comparison, cases })
    }

    /// Fails unless `oracle` agrees with the stored cases, as far as it is quick enough to tell.
    /// `accusation` is the sample that the solution failed, if it has failed one.
    pub fn check(&self, oracle: &Oracle, accusation: Option<&Sample>) -> Result<()> {
        let name = &oracle.name;
        let start = Instant::now();
        for StoredCase { file, sample } in &self.cases {
            let run = oracle.program.run(sample.input.as_bytes(), CASE_LIMITS)?;
            match run.end {
                End::Success => {
                    if let Some(mismatch) = self.mismatch(&oracle.answer_in(&run), sample)? {
                        oracle
                            .ensure_has_printed()
                            .with_context(|| format!("stored case {file}"))?;
                        bail!("{name} disagrees with the stored case {file}\n{mismatch}");
                    }
                }
                End::ExitCode(_) | End::Crash(_) if sample.input.len() <= SMALL_CASE_BYTES => {
                    if !self.solver_vouches_for(oracle, sample, accusation) {
                        let cause = trusted::failure(&run);
                        bail!("{name} disagrees with the stored case {file}, and fails on it: {cause}");
                    }
                }
                _ => break,
            }
            if start.elapsed() > AUDIT_TIMEOUT {
                break;
            }
        }
        Ok(())
    }

    /// Fails unless `oracle` gives the answer of `sample` when it is asked afresh.
    pub fn check_gives_answer(&self, oracle: &Oracle, sample: &Sample) -> Result<()> {
        let again = oracle.answer(&sample.input)?;
        if let Some(mismatch) = self.mismatch(&again, sample)? {
            let input = text::excerpt(sample.input.trim_end());
            bail!("the answer of {} varies on the input `{input}`\n{mismatch}", oracle.name);
        }
        Ok(())
    }

    /// Fails if `reference` is quick enough to answer `sample`, and differs from `oracle`, whose it is.
    pub fn check_second_opinion(
        &self,
        oracle: &Oracle,
        reference: &Oracle,
        sample: &Sample,
    ) -> Result<()> {
        let input = sample.input.as_bytes();
        let run = reference.program.run(input, CASE_LIMITS)?;
        if !matches!(run.end, End::Success) {
            return Ok(());
        }
        let expected = reference.answer_in(&run);
        let answer = sample.answer.as_bytes();
        if let Some(mismatch) = self.comparison.mismatch(input, answer, expected.as_bytes())? {
            let input = text::excerpt(sample.input.trim_end());
            let accuser = &oracle.name;
            bail!("{accuser} disagrees with {} on the input `{input}`\n{mismatch}", reference.name);
        }
        Ok(())
    }

    /// A kit refuses a stored case that breaks a rule of the statement. That is no fault of the
    /// kit if a solver that passes the case shares the kit's view of the accusation.
    fn solver_vouches_for(
        &self,
        oracle: &Oracle,
        refused: &Sample,
        accusation: Option<&Sample>,
    ) -> bool {
        if oracle.role != Role::Kit {
            return false;
        }
        let Ok(solver) = Oracle::of_solver(self.problem) else {
            return false;
        };
        accusation.into_iter().chain([refused]).all(|sample| {
            let own = solver.answer(&sample.input);
            matches!(own.and_then(|own| self.mismatch(&own, sample)), Ok(None))
        })
    }

    fn mismatch(&self, answer: &str, sample: &Sample) -> Result<Option<Mismatch>> {
        let Sample { input, answer: expected } = sample;
        self.comparison.mismatch(input.as_bytes(), answer.as_bytes(), expected.as_bytes())
    }
}
