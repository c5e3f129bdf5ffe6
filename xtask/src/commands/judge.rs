//! `judge`: a solution against the testdata.

use std::io::{stdout, Write};
use std::process::ExitCode;

use anyhow::{ensure, Result};

use crate::commands::solution::{judge_case, Solution};
use crate::problem::workspace::{Targets, Workspace};
use crate::problem::Problem;
use crate::{files, text};

#[derive(clap::Args)]
pub struct Args {
    /// The problem [default: all of them]
    problem: Option<String>,
    #[command(flatten)]
    targets: Targets,
    #[command(flatten)]
    solution: Solution,
}

pub fn run(workspace: &Workspace, args: &Args) -> Result<ExitCode> {
    let mut code = ExitCode::SUCCESS;
    for problem in &workspace.select(args.problem.as_slice(), &args.targets)? {
        if judge(problem, args)? > 0 {
            code = ExitCode::FAILURE;
        }
    }
    Ok(code)
}

/// Prints each verdict and a summary, and returns the number of cases that failed.
fn judge(problem: &Problem, args: &Args) -> Result<usize> {
    let cases = problem.cases()?;
    let folder = files::shown(&problem.testdata);
    ensure!(!cases.is_empty(), "{folder} has no cases");
    let program = args.solution.program(problem)?;
    let settings = args.solution.settings(problem);
    let mut failed = 0;
    for case in &cases {
        let (verdict, time) = judge_case(case, &program, settings)?;
        let (code, ms) = (verdict.code(), time.as_millis());
        writeln!(stdout(), "{code:3} {ms:5} ms  {}", case.name)?;
        for line in verdict.to_string().lines() {
            writeln!(stdout(), "    {line}")?;
        }
        failed += usize::from(!verdict.is_accepted());
    }
    let (passed, all) = (cases.len() - failed, text::counted(cases.len(), "case"));
    writeln!(stdout(), "{}: {passed} of {all} passed", problem.name)?;
    Ok(failed)
}
