//! Bundles and judges the problems of a Cargo workspace.

mod commands;
mod files;
mod interrupt;
mod judges;
mod problem;
mod progress;
mod run;
mod text;
mod tool;

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::commands::{bench, bundle, import, judge, listen, new, stress};
use crate::problem::workspace::Workspace;
use crate::run::supervisor;

/// Bundles and judges the problems of a Cargo workspace
#[derive(Parser)]
#[command(version, bin_name = tool::name())]
struct Cli {
    #[command(subcommand)]
    task: Task,
    /// The Cargo.toml of the workspace [default: found from the current folder]
    #[arg(long, global = true, value_name = "PATH")]
    manifest_path: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Task {
    /// Make each solution one source file, and verify it on the testdata
    Bundle(bundle::Args),
    /// Run a solution on the testdata and print a verdict for each case
    Judge(judge::Args),
    /// Search for an input that a solution gets wrong, and shrink it
    Stress(stress::Args),
    /// Run a solution by hand, with checks and LOCAL on, and with no limits
    Run(commands::run::Args),
    /// Time the submission on the largest inputs, alone or against your solution
    Bench(bench::Args),
    /// Turn pasted cases and their answers into testdata
    Import(import::Args),
    /// Make the crate and the testdata folder of a new problem
    New(new::Args),
    /// Make a crate or a folder for each problem that the Competitive Companion browser extension sends
    Listen(listen::Args),
}

fn main() -> ExitCode {
    if let Some(code) = supervisor::serve_if_asked() {
        return code;
    }
    let cli = Cli::parse();
    let error = match interrupt::with_scratch_folder(|| run(cli)) {
        Ok(code) => return code,
        Err(error) => error,
    };
    // A reader that has seen enough, such as `head`, needs no message.
    let io_error_kind = error.downcast_ref().map(io::Error::kind);
    if io_error_kind != Some(io::ErrorKind::BrokenPipe) {
        eprintln!("error: {error:#}");
    }
    ExitCode::FAILURE
}

fn run(cli: Cli) -> Result<ExitCode> {
    let workspace = Workspace::discover(cli.manifest_path.as_deref())?;
    match cli.task {
        Task::Bundle(args) => bundle::run(&workspace, &args),
        Task::Judge(args) => judge::run(&workspace, &args),
        Task::Stress(args) => stress::run(&workspace, &args),
        Task::Run(args) => commands::run::run(&workspace, &args),
        Task::Bench(args) => bench::run(&workspace, &args),
        Task::Import(args) => import::run(&workspace, &args),
        Task::New(args) => new::run(&workspace, &args),
        Task::Listen(args) => listen::run(&workspace, &args),
    }
}
