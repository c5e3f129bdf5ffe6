//! `new`: a problem as a plain folder, a blank crate, or a small example that works at once.

pub mod name;
pub mod plain;
pub mod scaffold;
pub mod template;

use std::io::{stdout, Write};
use std::process::ExitCode;

use anyhow::Result;

use self::name::Name;
use self::plain::{Starter, StarterArgs};
use self::scaffold::Scaffold;
use self::template::Statement;
use crate::problem::workspace::Workspace;
use crate::{files, tool};

#[derive(clap::Args)]
pub struct Args {
    /// The name of the problem and of its crate or folder, such as boj-6087
    name: Name,
    /// Make an empty `solve` and no kit, and keep any cases that testdata/NAME has
    #[arg(long, conflicts_with = "StarterArgs")]
    blank: bool,
    #[command(flatten)]
    starter: StarterArgs,
}

pub fn run(workspace: &Workspace, args: &Args) -> Result<ExitCode> {
    let name = &args.name;
    if let Some(starter) = Starter::new(&args.starter)? {
        let main = files::shown(&starter.create(name, &Statement::default())?);
        writeln!(
            stdout(),
            "write {main}, and put the cases in {name}/test as NAME.in and NAME.out"
        )?;
        writeln!(stdout(), "then run `{} judge` in {name}", tool::name())?;
        return Ok(ExitCode::SUCCESS);
    }
    scaffold::ensure_workspace(workspace)?;
    let new_files = if args.blank {
        template::blank(name, &Statement::default())
    } else {
        template::example(name)
    };
    Scaffold::create(workspace, name, &new_files)?.build()?;

    let shown = |path: &str| files::shown(&workspace.root.join(path));
    let mut rows: Vec<_> = new_files.iter().map(|file| (shown(&file.path), file.purpose)).collect();
    if args.blank {
        rows.push((shown(&format!("testdata/{name}")), "the cases, as NAME.in and NAME.out"));
    }
    let width = rows.iter().map(|(path, _)| path.chars().count()).max().unwrap_or(0);
    for (path, purpose) in rows {
        writeln!(stdout(), "{path:width$}  {purpose}")?;
    }
    Ok(ExitCode::SUCCESS)
}
