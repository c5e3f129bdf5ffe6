//! Runs a submission on the problem's cases, under the problem's rules.

use std::fmt;

use anyhow::{ensure, Result};
use bundler::Bundle;

use super::args::Args;
use crate::commands::rules;
use crate::problem::Problem;
use crate::progress::progress;
use crate::run::program::Program;
use crate::run::source::language::RUST;
use crate::{files, text};

/// How far a bundle has been checked.
pub enum Verified {
    Cases { passed: usize, unanswered: usize },
    Compiled,
}

/// Fails at the first case that the bundle does not pass.
pub fn verify(problem: &Problem, args: &Args, bundle: &Bundle) -> Result<Verified> {
    if args.no_test {
        return Ok(Verified::Compiled);
    }
    if problem.settings.lacks_interactor() {
        eprintln!("note: {} has no interactor yet, so no case can be run", problem.name);
        return Ok(Verified::Compiled);
    }
    let rules = rules::of(problem, Some(&RUST))?;
    let cases = problem.cases()?;
    let program = Program::new(bundle.executable());
    let mut passed = 0;
    let _waiting = progress("testing the bundle…", 0);
    for case in &cases {
        let answer = case.answer()?.map(|answer| answer.text);
        if answer.is_none() && !rules.needs_no_answer() {
            continue;
        }
        let rules = rules::for_case(&rules, problem, case)?;
        let judged = rules.judge(&program, &case.input()?.text, answer.as_deref())?;
        let code = judged.verdict.code();
        let input = files::shown(&case.input_path);
        ensure!(judged.verdict.is_accepted(), "the bundle gets {code} on {input}\n{judged}");
        passed += 1;
    }
    Ok(Verified::Cases { passed, unanswered: cases.len() - passed })
}

impl fmt::Display for Verified {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Cases { passed, unanswered } => {
                if passed == 0 {
                    write!(f, "compiled, no cases to run")?;
                } else {
                    write!(f, "{} passed", text::counted(passed, "case"))?;
                }
                if unanswered > 0 {
                    write!(f, ", {unanswered} with no answer skipped")?;
                }
                Ok(())
            }
            Self::Compiled => write!(f, "compiled, not tested"),
        }
    }
}
