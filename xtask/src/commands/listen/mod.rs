//! `listen`: a blank crate or a plain folder for each problem that the Competitive Companion extension posts.

mod naming;
mod page;
mod server;

use std::io::{stderr, stdout, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};

use self::page::{Batch, Page};
use self::server::{Server, Status};
use crate::commands::new::name::Name;
use crate::commands::new::plain::{Starter, StarterArgs};
use crate::commands::new::scaffold::{self, Scaffold};
use crate::commands::new::template::{self, Statement};
use crate::problem::workspace::Workspace;
use crate::{files, text, tool};

/// How many problems of one title there may be.
const MAX_NAMESAKES: usize = 1000;

#[derive(clap::Args)]
pub struct Args {
    /// The port to listen on [default: the first free one of those that the extension posts to]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    #[command(flatten)]
    starter: StarterArgs,
}

/// What a problem becomes.
enum Layout<'a> {
    Crate(&'a Workspace),
    Folder(Starter),
}

pub fn run(workspace: &Workspace, args: &Args) -> Result<ExitCode> {
    let layout = match Starter::new(&args.starter)? {
        Some(starter) => Layout::Folder(starter),
        None => {
            scaffold::ensure_workspace(workspace)?;
            Layout::Crate(workspace)
        }
    };
    let server = Server::start(args.port)?;
    let port = server.port;
    say(&format!("listening on 127.0.0.1:{port}; press Competitive Companion's button on a problem or a contest"));
    let mut contest: Option<Batch> = None;
    let mut arrived = 0;
    for post in server.posts {
        let page = match Page::parse(&post.body) {
            Ok(page) => page,
            Err(error) => {
                post.reply(Status::BAD_REQUEST);
                warn(&format!("refused a request: {}", text::excerpt(&error.to_string())));
                continue;
            }
        };
        if contest.as_ref().is_some_and(|batch| *batch != page.batch) {
            post.reply(Status::CONFLICT);
            warn("refused a problem: another contest is still arriving; Ctrl-C ends that");
            continue;
        }
        let statement = page.statement();
        match free_name(&layout, &page, &statement) {
            Ok(name) => {
                // The extension waits only half a second for this.
                post.reply(Status::OK);
                create(&layout, &name, &page, &statement)?;
            }
            Err(error) => {
                post.reply(Status::CONFLICT);
                warn(&format!("refused a problem: {error:#}"));
                // In a contest it still counts, or the end would never come.
                if page.batch.size == 1 {
                    continue;
                }
            }
        }
        arrived += 1;
        if arrived == page.batch.size {
            break;
        }
        contest = Some(page.batch);
    }
    say(&format!("then run `{} judge` in the problem's folder", tool::name()));
    Ok(ExitCode::SUCCESS)
}

/// An address has one name. Many problems may share a title, so those are numbered.
fn free_name(layout: &Layout, page: &Page, statement: &Statement) -> Result<Name> {
    let ensure_free = |name: &Name| match layout {
        Layout::Crate(workspace) => {
            scaffold::ensure_free(workspace, name, &template::blank(name, statement))
        }
        Layout::Folder(_) => scaffold::ensure_untaken(Path::new(name.as_str())),
    };
    if let Some(name) = naming::from_address(&page.url) {
        ensure_free(&name)?;
        return Ok(name);
    }
    let mut names = naming::from_title(&page.title).take(MAX_NAMESAKES);
    names.find(|name| ensure_free(name).is_ok()).context("no name for its title is free")
}

fn create(layout: &Layout, name: &Name, page: &Page, statement: &Statement) -> Result<()> {
    let task = match layout {
        Layout::Crate(workspace) => {
            Scaffold::create(workspace, name, &template::blank(name, statement))?;
            let main = workspace.root.join(format!("crates/{name}/src/main.rs"));
            format!("`solve` in {}", files::shown(&main))
        }
        Layout::Folder(starter) => files::shown(&starter.create(name, statement)?),
    };
    let mut facts = vec![text::counted(statement.samples.len(), "sample")];
    facts.extend(statement.settings.time_limit.map(|limit| limit.to_string()));
    facts.extend(statement.settings.memory_limit.map(|limit| limit.to_string()));
    say(&format!("{name}: {}; write {task}", facts.join(", ")));
    for caveat in page.caveats() {
        warn(&format!("warning: {name} {caveat}"));
    }
    Ok(())
}

/// A closed pipe must not cut a contest short, so this and [`warn`] cannot fail.
fn say(line: &str) {
    let _ = writeln!(stdout(), "{line}");
}

fn warn(line: &str) {
    let _ = writeln!(stderr(), "{line}");
}
