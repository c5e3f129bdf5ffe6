//! `judge`: a solution against the testdata.

use std::path::Path;
use std::process::ExitCode;

use anyhow::{ensure, Context, Result};
use itertools::Itertools;

use crate::commands::report;
use crate::commands::rules::RuleArgs;
use crate::commands::solution::{ProfileArgs, SolutionArgs};
use crate::problem::testdata::Case;
use crate::problem::workspace::Workspace;
use crate::problem::Problem;
use crate::run::limits::Mebibytes;
use crate::run::program::Program;
use crate::run::rules::{Judged, Rules};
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

/// A case that has been run.
struct Attempt {
    input: Vec<u8>,
    expected: Option<Vec<u8>>,
    judged: Judged,
}

pub fn run(workspace: &Workspace, args: &Args) -> Result<ExitCode> {
    let problems = match args.case {
        Some(_) => vec![args.solution.one_problem(workspace)?],
        None => args.solution.problems(workspace)?,
    };
    let mut code = ExitCode::SUCCESS;
    for problem in &problems {
        if judge_problem(workspace, problem, args)? != ExitCode::SUCCESS {
            code = ExitCode::FAILURE;
        }
    }
    Ok(code)
}

/// Prints the limits, each verdict and a summary.
fn judge_problem(workspace: &Workspace, problem: &Problem, args: &Args) -> Result<ExitCode> {
    let cases = chosen_cases(problem, args.case.as_deref())?;
    let solution = args.solution.open(workspace, problem)?;
    let rules = args.rules.rules(problem, solution.language())?;
    let profile = args.profile.profile();
    let Some(program) = solution.build_or_report(problem, &args.rules, &rules, profile)? else {
        return Ok(ExitCode::FAILURE);
    };
    report::line(args.rules.describe(&rules, problem, solution.language()))?;

    let mut failed = Vec::new();
    let mut unchecked = Vec::new();
    for case in &cases {
        let attempt =
            Attempt::run(&rules, &program, case).with_context(|| format!("case {}", case.name))?;
        attempt.print_verdict(case)?;
        if args.case.is_some() {
            attempt.print_all()?;
        } else {
            attempt.print_excerpts()?;
        }
        match attempt.judged.verdict {
            Verdict::Accepted => {}
            Verdict::Unchecked => unchecked.push(case.name.clone()),
            _ => failed.push(case.name.clone()),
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

impl Attempt {
    fn run(rules: &Rules, program: &Program, case: &Case) -> Result<Self> {
        let input = case.input()?;
        let expected = case.answer()?;
        let judged = rules.judge(program, &input, expected.as_deref())?;
        Ok(Self { input, expected, judged })
    }

    fn print_verdict(&self, case: &Case) -> Result<()> {
        let code = report::code(&self.judged.verdict);
        let usage = self.judged.run.usage;
        let time = usage.cpu_time.as_millis();
        let memory = Mebibytes::of(usage.peak_bytes).0;
        report::line(format!("{code} {time:5} ms {memory:6.1} MiB  {}", case.name))?;
        Ok(report::indented(self.judged.reason())?)
    }

    fn print_excerpts(&self) -> Result<()> {
        let run = &self.judged.run;
        match self.judged.verdict {
            Verdict::Accepted => return Ok(()),
            Verdict::Unchecked => {
                print_part("output", report::excerpt(&text::readable(&run.output)))?
            }
            _ => print_part("input", report::excerpt(&text::readable(&self.input)))?,
        }
        if let Some(dialogue) = self.judged.dialogue_excerpt() {
            print_part("dialogue", dialogue)?;
        }
        if !run.log.is_empty() {
            print_part(run.log_name, run.log_excerpt())?;
        }
        Ok(())
    }

    fn print_all(&self) -> Result<()> {
        let run = &self.judged.run;
        report::section("input", &whole(&self.input))?;
        if let Some(expected) = &self.expected {
            report::section("expected", &whole(expected))?;
        }
        match &self.judged.dialogue {
            Some(dialogue) => report::section("dialogue", &whole(dialogue))?,
            None => report::section("got", &whole(&run.output))?,
        }
        if !run.log.is_empty() {
            report::section(run.log_name, &whole(&run.log))?;
        }
        Ok(report::line("")?)
    }
}

fn print_part(title: &str, lines: Vec<String>) -> Result<()> {
    let nothing = if lines.is_empty() { " (nothing)" } else { "" };
    report::indented([format!("{title}:{nothing}")])?;
    Ok(report::indented(lines.iter().map(|line| format!("  {line}")))?)
}

/// Every line, safe to print. A tab stays a tab.
fn whole(bytes: &[u8]) -> Vec<String> {
    let printable = |line: &str| line.split('\t').map(text::printable).join("\t");
    text::readable(bytes).lines().map(printable).collect()
}
