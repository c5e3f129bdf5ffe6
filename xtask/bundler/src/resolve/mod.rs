//! Asks cargo which crates the solution is built from.

mod crates;
pub mod exports;
mod graph;
mod plan;
mod walk;

use anyhow::{ensure, Result};
use cargo_metadata::diagnostic::DiagnosticLevel;
use cargo_metadata::Edition;

pub use self::crates::{placeholder, Crate, CrateId, Dependency, SOLUTION};
use self::graph::Graph;
pub use self::plan::Plan;
use self::walk::{is_named, Walk};
use crate::request::{Options, Solution};
use crate::toolchain::cargo::Cargo;
use crate::toolchain::rustc::Rustc;

pub fn resolve<'a>(
    solution: &'a Solution,
    options: &'a Options,
    begin: &'a dyn Fn(&str),
) -> Result<Plan<'a>> {
    begin("checking it with cargo");
    let cargo = Cargo { solution };
    let check = cargo.check()?;
    let build = &check;
    let metadata = &cargo.metadata()?;
    for name in &options.provided {
        let is_known = metadata.packages.iter().any(|package| is_named(package, name));
        ensure!(is_known, "--extern {name}: no dependency has that name");
    }

    let own = Crate::new(solution.package, build.program()?, build, &[]);
    let own_edition = own.edition;
    // Asking takes another run of cargo, and only a third party's cfgs are decided by them.
    let third_party = build.library(|library| metadata[&library.package_id].source.is_some());
    let local_cfgs = if third_party.is_some() { cargo.added_cfgs(&own.cfgs)? } else { Vec::new() };
    let walk = Walk { solution, options, metadata, build, local_cfgs: &local_cfgs };
    let graph = Graph::new(walk.nodes(own));
    let mut plan = Plan {
        options,
        begin,
        cargo,
        judge: &solution.judge,
        link_flags: &solution.link_flags,
        graph,
        edition: Edition::E2015,
        warnings: Vec::new(),
        own_warnings: String::new(),
        bare_rustc: Rustc::new(own_edition)?,
        check,
    };
    sort_warnings(&mut plan);
    plan.raise_edition(own_edition);
    Ok(plan)
}

/// Keeps rustc's warnings about the solution's own file, and counts the rest.
fn sort_warnings(plan: &mut Plan) {
    let own_file = &plan.cargo.solution.binary.src_path;
    let mut others = 0;
    for warning in plan.check.at_level(DiagnosticLevel::Warning) {
        let Some(span) = warning.spans.iter().find(|span| span.is_primary) else {
            continue;
        };
        if plan.cargo.solution.workspace_root.join(&span.file_name) == *own_file {
            plan.own_warnings.extend(warning.rendered.as_deref());
        } else {
            others += 1;
        }
    }
    if others > 0 {
        let noun = if others == 1 { "warning" } else { "warnings" };
        plan.warnings.push(format!("`cargo check` shows {others} {noun} about other files"));
    }
}
