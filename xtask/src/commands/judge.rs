//! `judge`: a solution against the testdata.

use std::path::Path;
use std::process::ExitCode;

use anyhow::{ensure, Context, Result};
use itertools::Itertools;

use crate::commands::line::{self, Failed};
use crate::commands::report::{self, Extent};
use crate::commands::rules::{self, RuleArgs};
use crate::commands::solution::{ProfileArgs, SolutionArgs};
use crate::problem::case::Case;
use crate::problem::judge_form::{possible_heading, Part};
use crate::problem::workspace::Workspace;
use crate::problem::Problem;
use crate::run::limits::Mebibytes;
use crate::run::program::Program;
use crate::run::rules::Rules;
use crate::run::verdict::Verdict;
use crate::{files, text};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    solution: SolutionArgs,
    /// Run only this case, and show all of its input, output and standard error
    #[arg(long, value_name = "NAME")]
    case: Option<String>,
    #[command(flatten)]
    profile: ProfileArgs,
    #[command(flatten)]
    rules: RuleArgs,
}

pub fn run(workspace: &Workspace, args: &Args) -> Result<ExitCode> {
    let problems = match args.case {
        Some(_) => vec![args.solution.one_problem(workspace)?],
        None => args.solution.problems(workspace)?,
    };
    let mut code = ExitCode::SUCCESS;
    for problem in problems {
        let problem = args.rules.applied_to(problem)?;
        if judge_problem(workspace, &problem, args)? != ExitCode::SUCCESS {
            code = ExitCode::FAILURE;
        }
    }
    Ok(code)
}

/// Prints the limits, each verdict and a summary.
fn judge_problem(workspace: &Workspace, problem: &Problem, args: &Args) -> Result<ExitCode> {
    let cases = chosen_cases(problem, args.case.as_deref())?;
    let solution = args.solution.open(workspace, problem)?;
    let rules = rules::of(problem, solution.language())?;
    let Some(program) = solution.build_or_report(problem, &rules, args.profile.profile())? else {
        return Ok(ExitCode::FAILURE);
    };
    report::line(rules::describe(problem, &rules, solution.language()))?;

    let extent = if args.case.is_some() { Extent::Whole } else { Extent::Excerpts };
    let mut failed = Vec::new();
    let mut unchecked = Vec::new();
    let mut first_crash = None;
    for case in &cases {
        let rules = rules::for_case(&rules, problem, case)?;
        let verdict = judge_case(case, &program, &rules, extent);
        let verdict = verdict.with_context(|| format!("case {}", case.name))?;
        match verdict {
            Verdict::Accepted => {}
            Verdict::Unchecked => unchecked.push(case.name.clone()),
            _ => failed.push(case.name.clone()),
        }
        if let Verdict::RuntimeError(_) = verdict {
            first_crash.get_or_insert((case, rules, verdict));
        }
    }

    let passed = cases.len() - failed.len() - unchecked.len();
    let all = text::counted(cases.len(), "case");
    let mut summary = format!("{}: {passed} of {all} passed", problem.name);
    for (label, names) in [("failed", &failed), ("unchecked, with no answer", &unchecked)] {
        if !names.is_empty() {
            summary += &format!("; {label}: {}", names.join(", "));
        }
    }
    if unchecked.len() == cases.len() {
        summary += "; no answer was checked";
    }
    report::line(summary)?;
    if let Some((case, rules, verdict)) = &first_crash {
        let input = &case.input()?.text;
        let answer = case.answer()?.map(|answer| answer.text);
        let name = &format!("case {}", case.name);
        let crash = Failed { name, input, expected: answer.as_deref(), verdict };
        line::show(problem, &solution, rules, &crash)?;
    }
    Ok(if failed.is_empty() && passed > 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// All the cases, or the one that is named, be it as a shell completes its file.
fn chosen_cases(problem: &Problem, name: Option<&str>) -> Result<Vec<Case>> {
    let mut cases = problem.cases()?;
    let folder = files::shown(&problem.testdata);
    ensure!(!cases.is_empty(), "{folder} has no cases");
    let Some(name) = name else {
        return Ok(cases);
    };
    let known = cases.iter().map(|case| case.name.clone()).collect_vec();
    let name = text::printable(name);
    let path = Path::new(&name);
    let is_named = |case: &Case| case.name == name || files::are_same(&case.input_path, path);
    if cases.iter().any(is_named) {
        cases.retain(is_named);
    } else {
        cases.retain(|case| case.input_path.file_name() == path.file_name());
    }
    ensure!(!cases.is_empty(), "{folder} has no case `{name}`; it has {}", text::listed(&known));
    Ok(cases)
}

/// Runs a case and reports it.
fn judge_case(case: &Case, program: &Program, rules: &Rules, extent: Extent) -> Result<Verdict> {
    let input = case.input()?;
    let answer = case.answer()?;
    let expected = answer.as_ref().map(|answer| answer.text.as_slice());
    let judged = rules.judge(program, &input.text, expected)?;
    let code = report::code(&judged.verdict);
    let time = judged.run.usage.cpu_time.as_millis();
    let memory = Mebibytes::of(judged.run.usage.peak_bytes).0;
    let was_wrapped = input.was_wrapped || answer.as_ref().is_some_and(|answer| answer.was_wrapped);
    let unwrapped = if was_wrapped { " (unwrapped)" } else { "" };
    report::line(format!("{code} {time:5} ms {memory:6.1} MiB  {}{unwrapped}", case.name))?;
    report::run(&input.text, expected, &judged, extent)?;
    if judged.verdict.is_failure() {
        name_possible_heading(&input.text, Part::Input)?;
        name_possible_heading(expected.unwrap_or_default(), Part::Answer)?;
    }
    Ok(judged.verdict)
}

fn name_possible_heading(text: &[u8], part: Part) -> Result<()> {
    let advice = possible_heading(text, part).map(|line| {
        format!("`{}` was taken as data; if it is a heading, delete it", text::excerpt(&line))
    });
    Ok(report::indented(advice)?)
}
