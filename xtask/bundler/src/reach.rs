//! Drives inlining and pruning, so that what the solution never reaches does not matter.
//!
//! The solution is inlined alone and pruned by names. The crates that are still named are inlined
//! with it the next time, and so on until there are none. A crate that only deleted code names is
//! never read, and one that cannot be bundled is refused only if it outlasts pruning.

use anyhow::Result;

use crate::inline::editions::Migration;
use crate::inline::{self, Inlined};
use crate::prune::{self, Draft, Library, Pruned};
use crate::refusal;
use crate::request::Step;
use crate::resolve::{Crate, CrateId, Plan, SOLUTION};
use crate::toolchain::rustc::Rejection;

/// The solution and some of its libraries, as one text.
pub struct Program {
    pub crates: Vec<Crate>,
    pub inlined: Inlined,
}

/// A program with every crate that its live code names.
pub struct Reached {
    program: Program,
    whole: Draft,
    by_names: Draft,
}

/// Finds the changes that carry these crates into the bundle's edition.
type Migrate = fn(&Plan, &[Crate]) -> Result<Migration>;

pub fn inline(plan: &mut Plan) -> Result<Reached> {
    // Migrating has cargo check every crate again, and a refusal need not wait for that.
    if plan.graph.may_be_refused_unmigrated()? {
        inline_reached(plan, |_, _| Ok(Migration::default()))?;
    }
    inline_reached(plan, migrate)
}

fn inline_reached(plan: &mut Plan, migrate: Migrate) -> Result<Reached> {
    let mut last_source = String::new();
    loop {
        // The lexer keeps a copy of every text that it has read, and no span is in use here.
        proc_macro2::extra::invalidate_current_thread_spans();
        let program = Program::inline(plan, migrate)?;
        let whole = program.draft()?;
        let by_names = prune::by_names(&whole)?;
        // The code that names a crate may still go once its own dependencies have been read.
        plan.graph.refuse_unread(&[&last_source, &by_names.source])?;
        let editions = program.left_in(&by_names).map(|id| program.crates[id].edition);
        let is_newer = editions.max().is_some_and(|newest| plan.raise_edition(newest));
        if !reach_further(plan, &by_names.source)? && !is_newer {
            plan.graph.refuse_unread(&[&by_names.source])?;
            return Ok(Reached { program, whole, by_names });
        }
        last_source = by_names.source;
    }
}

fn migrate(plan: &Plan, crates: &[Crate]) -> Result<Migration> {
    Migration::new(&plan.cargo, crates, plan.edition)
}

/// Unsupported code is an error only if it survives pruning, so this prunes even under
/// `--no-prune`, and then starts again.
pub fn prune(plan: &mut Plan, reached: Reached) -> Result<Program> {
    let Reached { mut program, whole, by_names } = reached;
    let pruned = if program.inlined.modules.is_empty() {
        Pruned::Fully(whole)
    } else {
        let rustc = plan.rustc(None)?;
        (plan.begin)(Step::Prune);
        prune::prune(&whole, &rustc)?
    };
    let smallest = match &pruned {
        Pruned::Fully(draft) | Pruned::Partly(draft, _) => draft,
        Pruned::Not(_) => &by_names,
    };
    for id in program.left_in(smallest) {
        plan.graph.admit(id, plan.edition, &smallest.source)?;
    }
    refusal::check(&smallest.source)?;
    if plan.options.no_prune {
        return inline_all(plan, program);
    }
    program.inlined.source = match pruned {
        Pruned::Fully(draft) => draft.source,
        Pruned::Partly(draft, rejection) => {
            warn(plan, &rejection);
            draft.source
        }
        Pruned::Not(rejection) => {
            warn(plan, &rejection);
            return inline_all(plan, program);
        }
    };
    Ok(program)
}

/// Adds the crates that unused code names, since that code is to stay.
fn inline_all(plan: &mut Plan, mut program: Program) -> Result<Program> {
    while reach_further(plan, &program.inlined.source)? {
        program = Program::inline(plan, migrate)?;
    }
    plan.graph.refuse_unread(&[&program.inlined.source])?;
    program.inlined.source = refusal::erase(&program.inlined.source)?;
    Ok(program)
}

/// Whether the source names crates that have not been read.
fn reach_further(plan: &mut Plan, source: &str) -> Result<bool> {
    let names = plan.graph.reach(source)?;
    if names.is_empty() {
        return Ok(false);
    }
    (plan.begin)(Step::Inline(names));
    Ok(true)
}

fn warn(plan: &mut Plan, rejection: &Rejection) {
    let errors = rejection.to_string();
    let cause = errors.lines().next().unwrap_or_default();
    plan.warnings.push(format!("pruning broke the build, so unused code is kept ({cause})"));
}

impl Program {
    fn inline(plan: &Plan, migrate: Migrate) -> Result<Self> {
        let crates = plan.graph.crates();
        let migration = migrate(plan, &crates)?;
        let inlined = inline::inline(&crates, &migration, plan.cargo.solution.workspace_root)?;
        Ok(Self { crates, inlined })
    }

    fn draft(&self) -> Result<Draft> {
        let libraries = self.inlined.modules.iter().map(|(&id, module)| Library {
            module: module.clone(),
            is_stand_in: self.crates[id].stand_in.is_some(),
        });
        Draft::new(self.inlined.source.clone(), libraries.collect())
    }

    /// The crates of which a draft still has something.
    fn left_in<'a>(&'a self, draft: &'a Draft) -> impl Iterator<Item = CrateId> + 'a {
        let libraries = self.inlined.modules.iter().filter(|(_, module)| draft.has_module(module));
        [SOLUTION].into_iter().chain(libraries.map(|(&id, _)| id))
    }
}
