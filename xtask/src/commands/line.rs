//! From a failure to the user's own line, by running its input again in the debug build.

use anyhow::Result;

use crate::commands::report;
use crate::commands::solution::Solution;
use crate::problem::Problem;
use crate::run::limits::{Limits, Mebibytes, Seconds};
use crate::run::rules::Rules;
use crate::run::source::options::{BuildOptions, Profile};
use crate::run::trace::Fault;
use crate::run::trusted;
use crate::run::verdict::Verdict;
use crate::{files, text};

/// Enough for what sanitizers cost, and not a long wait.
const TIME_LIMIT: Seconds = Seconds(10.0);
/// Their frames are larger too, and must not overflow where the judge's build did not.
const STACK: Mebibytes = Mebibytes(1024.0);

/// A run that is worth repeating.
pub struct Failed<'a> {
    /// What the report calls its input.
    pub name: &'a str,
    pub input: &'a [u8],
    pub expected: Option<&'a [u8]>,
    pub verdict: &'a Verdict,
}

/// Says where the debug build stops. If it does not, or cannot be made, this says nothing.
pub fn show(problem: &Problem, solution: &Solution, rules: &Rules, failed: &Failed) -> Result<()> {
    if matches!(solution, Solution::Command(_)) || solution.language().is_none() {
        return Ok(());
    }
    let mut stacks = vec![Some(STACK)];
    // A crash with no other cause may come of the stack limit.
    if let Verdict::RuntimeError(_) = failed.verdict {
        stacks.push(rules.limits.stack);
    }
    let fault_with = |stack| {
        let options =
            BuildOptions { is_quiet: true, ..problem.build_options(Profile::Debug, stack) };
        let program = solution.build(&options).ok()?.with_variable("RUST_BACKTRACE", "1");
        let limits = Limits { time: TIME_LIMIT, stack, ..trusted::LIMITS };
        let rules = Rules { limits, ..rules.without_checker() };
        let run = rules.judge(&program, failed.input, failed.expected).ok()?.run;
        Fault::in_log(&text::lossless(&run.log), solution.file())
    };
    let Some(Fault { cause, file, line }) = stacks.into_iter().find_map(fault_with) else {
        return Ok(());
    };
    report::line(format!("on {}, the debug build stops at", failed.name))?;
    report::line(format!("{}:{line}: {}", files::shown(&file), text::printable(&cause)))?;
    let source = text::readable(&files::read(&file).unwrap_or_default());
    let code = source.lines().nth(line.saturating_sub(1));
    Ok(report::indented(code.map(|code| text::excerpt(code.replace('\t', " ").trim())))?)
}
