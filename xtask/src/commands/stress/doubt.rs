//! Checks on whoever gives the right answers, so that a solution is not blamed for their mistakes.

use std::time::{Duration, Instant};

use anyhow::{bail, ensure, Result};
use itertools::Itertools;

use super::oracle::{answer_in, Oracle, QUICK};
use super::trial::{Test, Trial};
use crate::commands::rules;
use crate::problem::case::Case;
use crate::run::comparison::Mismatch;
use crate::run::outcome::End;
use crate::run::rules::Rules;
use crate::run::trusted;
use crate::{files, text};

/// A brute force is not made for large cases. It may crash on any that is longer than this.
const SMALL_CASE_BYTES: usize = 1024;
const CHECKER_ADVICE: &str = "if an input may have several right answers, pass --checker";
const TIMEOUT: Duration = Duration::from_secs(10);

/// Fails unless `oracle` agrees with the stored cases, as far as it is quick enough to tell.
pub fn check_on_stored_cases(oracle: &Oracle, trial: &Trial) -> Result<()> {
    let Trial { problem, rules, cases, .. } = trial;
    // The stored answer of an interactive problem is mostly one side of a dialogue.
    if rules.interactor.is_some() {
        return Ok(());
    }
    let size = |case: &&Case| case.input_path.metadata().map(|file| file.len()).ok();
    let answered = cases.iter().filter(|case| case.answer_path.is_some()).count();
    let name = &oracle.name;
    let start = Instant::now();
    let mut refusals = 0;
    for case in cases.iter().sorted_by_cached_key(size) {
        let Some(expected) = case.answer()? else {
            continue;
        };
        let input = case.input()?.text;
        let file = files::shown(&case.input_path);
        let run = oracle.program.run(&input, QUICK)?;
        match run.end {
            End::Success => {
                let answer = answer_in(&run).into_bytes();
                let rules = rules::for_case(rules, problem, case)?;
                if let Some(mismatch) = rules.mismatch(&input, &answer, &expected.text)? {
                    let mut advice = rules.comparison.advice(&answer, &expected.text);
                    if let Mismatch::Differs(_) = mismatch {
                        advice.get_or_insert(CHECKER_ADVICE.to_owned());
                    }
                    let advice = advice.map(|advice| format!("\n{advice}")).unwrap_or_default();
                    bail!("{name} disagrees with the stored case {file}\n{mismatch}{advice}");
                }
            }
            // So a kit refuses a case that breaks a rule of the statement.
            End::ExitCode(1) if oracle.is_kit => {
                let rule = run.log_excerpt().join(" ");
                eprintln!("warning: {name} refuses the stored case {file}: {rule}");
                refusals += 1;
                ensure!(refusals < answered, "{name} takes none of the stored cases");
            }
            End::ExitCode(_) | End::Crash(_) if input.len() <= SMALL_CASE_BYTES => {
                bail!("{name} fails on the stored case {file}: {}", trusted::failure(&run));
            }
            _ => break,
        }
        if start.elapsed() > TIMEOUT {
            break;
        }
    }
    Ok(())
}

/// Fails if `reference`, asked afresh, has another answer to `test` than `oracle` gave.
pub fn check_answer(test: &Test, oracle: &Oracle, reference: &Oracle, rules: &Rules) -> Result<()> {
    let input = test.input.as_bytes();
    let again = reference.answer_if_quick(&test.input).unwrap_or_default();
    let (Some(answer), Some(again)) = (&test.answer, again) else {
        return Ok(());
    };
    if let Some(mismatch) = rules.comparison.mismatch(input, answer.as_bytes(), again.as_bytes())? {
        let other = if oracle.name == reference.name { "itself" } else { &reference.name };
        let input = text::excerpt(test.input.trim_end());
        bail!("{} disagrees with {other} on the input `{input}`\n{mismatch}", oracle.name);
    }
    Ok(())
}
