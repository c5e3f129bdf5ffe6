//! `bundle`: a solution and its libraries as one source file.

mod args;
mod verify;

use std::io::{stdout, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{bail, ensure, Context, Result};
use bundler::{parallel, Bundle, Options, Solution};
use cargo_metadata::Edition;
use itertools::Itertools;

pub use self::args::Args;
use crate::files;
use crate::judges::{Judge, SizeLimit};
use crate::problem::manifest::BundleSettings;
use crate::problem::workspace::Workspace;
use crate::problem::Problem;
use crate::progress::progress;
use crate::run::source::linker;

pub fn run(workspace: &Workspace, args: &Args) -> Result<ExitCode> {
    let problems = workspace.select(&args.problems, &args.targets)?.into_iter();
    let problems: Vec<_> = problems.map(|problem| args.rules.applied_to(problem)).try_collect()?;
    ensure!(!args.stdout || problems.len() == 1, "--stdout prints one bundle; name its problem");
    let mut solutions = Vec::new();
    for problem in &problems {
        if !args.stdout {
            // First, so that it is gone however the run ends.
            withdraw(&destination(workspace, problem))?;
        }
        solutions.push(solution(workspace, problem).with_context(|| problem.name.clone())?);
    }
    let bundles = bundle_all(&solutions, &args.options());
    let mut code = ExitCode::SUCCESS;
    for (problem, bundle) in problems.iter().zip(bundles) {
        if let Err(error) = bundle.and_then(|bundle| submit(workspace, problem, &bundle, args)) {
            eprintln!("error: {}: {error:#}", problem.name);
            code = ExitCode::FAILURE;
        }
    }
    Ok(code)
}

/// The bundle of a problem's solver. Any warnings about it are printed.
pub fn make(workspace: &Workspace, problem: &Problem) -> Result<Bundle> {
    let solution = solution(workspace, problem)?;
    let bundle = bundle_all(&[solution], &Options::default()).remove(0)?;
    warn(problem, &bundle);
    Ok(bundle)
}

/// Bundles them side by side, showing the step that began last.
fn bundle_all(solutions: &[Solution], options: &Options) -> Vec<Result<Bundle>> {
    let bar = progress("{wide_msg}", 0);
    let bundle = |solution: &Solution| {
        let begin = |step: &str| bar.set_message(format!("{}: {step}…", solution.name));
        bundler::bundle(solution, options, &begin)
    };
    parallel::map(solutions, bundle)
}

fn warn(problem: &Problem, bundle: &Bundle) {
    eprint!("{}", bundle.own_warnings);
    for warning in &bundle.warnings {
        eprintln!("warning: {}: {warning}", problem.name);
    }
}

fn solution<'a>(workspace: &'a Workspace, problem: &'a Problem) -> Result<Solution<'a>> {
    let solver = problem.require_solver()?;
    Ok(Solution {
        name: &problem.name,
        package: &solver.package,
        binary: &solver.target,
        workspace_root: &workspace.root,
        target_dir: &workspace.target_dir,
        feature_flags: BundleSettings::of(&solver.package)?.feature_flags(),
        link_flags: linker::rust_flags(Some(problem.settings.stack_limit()))?,
        judge: problem.settings.judge().for_bundler(),
    })
}

fn destination(workspace: &Workspace, problem: &Problem) -> PathBuf {
    workspace.target_dir.join("submissions").join(format!("{}.rs", problem.name))
}

fn submit(workspace: &Workspace, problem: &Problem, bundle: &Bundle, args: &Args) -> Result<()> {
    let name = &problem.name;
    let source = &bundle.source;
    warn(problem, bundle);
    let settings = &problem.settings;
    check_size(source, settings.judge(), args)?;
    let verified = verify::verify(problem, args, bundle)?;

    // A judge that offers 2024 lists it as a language of its own.
    let edition = if bundle.edition == Edition::E2024 { ", edition 2024" } else { "" };
    let report = format!("{} bytes{edition}, {verified}", source.len());
    if args.stdout {
        eprintln!("{name}: {report}");
        print(source)?;
    } else {
        let path = destination(workspace, problem);
        files::replace(&path, source)?;
        print(&format!("{}: {report}\n", files::shown(&path)))?;
    }
    if !settings.takes_rust() {
        name_the_port(problem)?;
    }
    Ok(())
}

/// Says what to submit to a judge that takes no Rust.
fn name_the_port(problem: &Problem) -> Result<()> {
    let name = &problem.name;
    let path = problem.require_solver()?.port();
    let port = files::shown(&path);
    if path.is_file() {
        eprintln!("note: the judge of {name} takes no Rust; submit {port}");
    } else {
        eprintln!(
            "warning: the judge of {name} takes no Rust, so this bundle cannot be submitted; \
             write a C++ solution as {port}"
        );
    }
    Ok(())
}

fn check_size(source: &str, judge: &Judge, args: &Args) -> Result<()> {
    let (limit, whose) = match (args.max_bytes, judge.size_limit) {
        (Some(bytes), _) => (SizeLimit::Bytes(bytes), "the".to_owned()),
        (None, Some(limit)) => (limit, format!("{}'s", judge.name)),
        (None, None) => return Ok(()),
    };
    if let Some(size) = limit.exceeded_by(source) {
        let advice = if args.minify { "" } else { "; try --minify" };
        bail!("the bundle has {size}, over {whose} limit of {limit}{advice}");
    }
    Ok(())
}

/// Removes an earlier bundle, which could be submitted by mistake.
fn withdraw(path: &Path) -> Result<()> {
    match std::fs::remove_file(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        result => result.with_context(|| format!("cannot remove {}", files::shown(path))),
    }
}

/// A reader that has seen enough, such as `head`, is no fault.
fn print(text: &str) -> Result<()> {
    match stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
