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
use crate::run::judge::{Judge, Judged};
use crate::run::limits::Mebibytes;
use crate::run::outcome::Run;
use crate::run::program::Program;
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
    run: Run,
    /// `None` if it ended well and there is no answer to compare with.
    verdict: Option<Verdict>,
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
    let judge = args.rules.judge_for(problem, solution.language())?;
    let profile = args.profile.profile();
    let Some(program) = solution.build_or_report(problem, profile, judge.limits.stack)? else {
        return Ok(ExitCode::FAILURE);
    };
    report::line(args.rules.describe(&judge, problem, solution.language()))?;

    let mut failed = Vec::new();
    let mut unchecked = Vec::new();
    for case in &cases {
        let attempt =
            Attempt::run(&judge, &program, case).with_context(|| format!("case {}", case.name))?;
        attempt.print_verdict(case)?;
        if args.case.is_some() {
            attempt.print_all(&program)?;
        } else {
            attempt.print_excerpts(&program)?;
        }
        match attempt.verdict {
            Some(Verdict::Accepted) => {}
            Some(_) => failed.push(case.name.clone()),
            None => unchecked.push(case.name.clone()),
        }
    }

    let passed = cases.len() - failed.len() - unchecked.len();
    let all = text::counted(cases.len(), "case");
    let mut summary = format!("{}: {passed} of {all} passed", problem.name);
    for (label, names) in [("failed", &failed), ("unchecked, with no .out", &unchecked)] {
        if !names.is_empty() {
            summary += &format!("; {label}: {}", names.join(", "));
        }
    }
    report::line(summary)?;
    Ok(if failed.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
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
    let file_name = Path::new(&name).file_name();
    cases.retain(|case| case.name == name || case.input_path.file_name() == file_name);
    ensure!(!cases.is_empty(), "{folder} has no case `{name}`; it has {}", text::listed(&known));
    Ok(cases)
}

impl Attempt {
    fn run(judge: &Judge, program: &Program, case: &Case) -> Result<Self> {
        let input = case.input()?;
        let expected = case.answer()?;
        let Some(answer) = &expected else {
            let run = program.run(&input, judge.limits)?;
            let verdict = Verdict::of_failure(&run.end);
            return Ok(Self { input, expected, run, verdict });
        };
        let Judged { run, verdict } = judge.run(program, &input, answer)?;
        Ok(Self { input, expected, run, verdict: Some(verdict) })
    }

    fn print_verdict(&self, case: &Case) -> Result<()> {
        let code = self.verdict.as_ref().map_or_else(report::no_code, report::code);
        let time = self.run.usage.cpu_time.as_millis();
        let memory = Mebibytes::of(self.run.usage.peak_bytes).0;
        report::line(format!("{code} {time:5} ms {memory:6.1} MiB  {}", case.name))?;
        if let Some(verdict) = &self.verdict {
            report::indented(verdict.to_string().lines())?;
        }
        Ok(())
    }

    fn print_excerpts(&self, program: &Program) -> Result<()> {
        match self.verdict {
            Some(Verdict::Accepted) => return Ok(()),
            Some(_) => print_part("input", report::excerpt(&text::readable(&self.input)))?,
            None => print_part("output", report::excerpt(&text::readable(&self.run.output)))?,
        }
        if !self.run.log.is_empty() {
            print_part(program.log_name(), self.run.log_excerpt())?;
        }
        Ok(())
    }

    fn print_all(&self, program: &Program) -> Result<()> {
        report::section("input", &whole(&self.input))?;
        if let Some(expected) = &self.expected {
            report::section("expected", &whole(expected))?;
        }
        report::section("got", &whole(&self.run.output))?;
        if !self.run.log.is_empty() {
            report::section(program.log_name(), &whole(&self.run.log))?;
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
