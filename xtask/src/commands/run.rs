//! `run`: a solution in its debug build, on the terminal's own streams.

use std::process::ExitCode;

use anyhow::{Context, Result};

use crate::commands::solution::SolutionArgs;
use crate::files;
use crate::problem::workspace::Workspace;
use crate::run::source::options::{BuildOptions, Profile};
use crate::run::{supervisor, trace, trusted};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    solution: SolutionArgs,
}

pub fn run(workspace: &Workspace, args: &Args) -> Result<ExitCode> {
    let mut problem = match args.solution.one_problem(workspace) {
        // A file can be run wherever it is.
        Err(_) if args.solution.starts_with_file() => workspace.problem(".")?,
        found => found?,
    };
    // No driver calls it, so its own trial calls run.
    problem.settings.function = None;
    let solution = args.solution.open(workspace, &problem)?;
    let judge = &problem.settings.judge().local();
    let options = problem.build_options(Profile::Debug, trusted::stack());
    let program = solution.build(&BuildOptions { judge, ..options })?;
    let mut command = program.command();
    command.envs(trace::sanitizer_variables());
    supervisor::set_stack_limit(options.stack)?;
    let status = command.status();
    let status = status.with_context(|| format!("cannot run {}", files::shown(program.path())))?;
    if !status.success() {
        eprintln!("{} ended with {status}", files::shown(solution.file()));
    }
    let code = status.code().and_then(|code| u8::try_from(code).ok());
    Ok(code.map_or(ExitCode::FAILURE, ExitCode::from))
}
