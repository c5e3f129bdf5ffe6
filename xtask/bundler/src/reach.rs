//! Drives inlining and pruning, so that what the solution never reaches does not matter.
//!
//! The solution is inlined alone and pruned by names. The crates that are still named are inlined
//! with it the next time, and the procedural macros that are still named are expanded, and so on
//! until there are none. A crate that cannot be bundled is refused only if it outlasts pruning.

use std::collections::HashSet;

use anyhow::Result;

use crate::admit;
use crate::inline::{self, Inputs, JudgesCfgs};
use crate::migrate::{self, Migration};
use crate::procedural::Expander;
use crate::program::Program;
use crate::prune::{self, Draft, Pruned};
use crate::refusal::Condition;
use crate::resolve::Plan;
use crate::toolchain::rustc::Rejection;

/// The solution with all that it needs of its libraries.
pub fn program(plan: &mut Plan) -> Result<Program> {
    let expander = Expander::new(plan, inline::alone);
    let mut reach = Reach { plan, migration: Migration::default(), expander };
    let (whole, by_names) = reach.inline_named()?;
    reach.prune(whole, by_names)
}

struct Reach<'a, 'p> {
    plan: &'a mut Plan<'p>,
    migration: Migration,
    expander: Expander<'p>,
}

impl Reach<'_, '_> {
    /// Every crate that live code names, before and after pruning by names.
    fn inline_named(&mut self) -> Result<(Draft, Draft)> {
        let mut last_words = HashSet::new();
        loop {
            // The lexer keeps a copy of every text that it has read, and no span is in use here.
            proc_macro2::extra::invalidate_current_thread_spans();
            let whole = Draft::new(self.inline()?);
            let by_names = prune::by_names(&whole)?;
            let live = &by_names.program;
            let words = live.words()?;
            // The code that names a crate may still go once its own dependencies have been read.
            self.plan
                .graph
                .refuse_unread(|word| words.contains(word) && last_words.contains(word))?;
            let left = live.crates_left().map(|id| &live.crates[id]);
            let newest = left.filter(|one| one.exports.is_none()).map(|one| one.edition).max();
            let is_newer = newest.is_some_and(|newest| self.plan.raise_edition(newest));
            if !self.reach_further(live, &words)? && !is_newer {
                self.plan.graph.refuse_unread(|word| words.contains(word))?;
                return Ok((whole, by_names));
            }
            last_words = words;
        }
    }

    /// Unsupported code is an error only if it survives pruning, so this prunes even under
    /// `--no-prune`.
    fn prune(&mut self, whole: Draft, by_names: Draft) -> Result<Program> {
        let rustc = self.plan.checker()?;
        (self.plan.begin)("pruning");
        let (pruned, is_checked) = match prune::prune(&whole, by_names, &rustc)? {
            Pruned::Fully(draft) => (draft, true),
            Pruned::Partly(draft, rejection) => {
                self.warn(&rejection);
                (draft, true)
            }
            Pruned::Not(draft, rejection) => {
                self.warn(&rejection);
                (draft, false)
            }
        };
        let pruned = migrate::macros::migrate(pruned.program, &rustc)?;
        for id in pruned.crates_left() {
            self.plan.graph.admit(id, self.plan.edition)?;
        }
        if !is_checked {
            // Even in unused code, what is refused may be why the program does not compile.
            pruned.source.refuse(Condition::Always)?;
        }
        admit::source(&pruned, &rustc)?;
        if is_checked && !self.plan.options.no_prune {
            return Ok(pruned);
        }
        let whole = self.inline_all(whole.program)?;
        migrate::macros::migrate(whole, &self.plan.checker()?)
    }

    /// Adds the crates that unused code names, since that code is to stay.
    fn inline_all(&mut self, mut program: Program) -> Result<Program> {
        loop {
            let words = program.words()?;
            if !self.reach_further(&program, &words)? {
                self.plan.graph.refuse_unread(|word| words.contains(word))?;
                return Ok(program);
            }
            program = self.inline()?;
        }
    }

    /// Whether the program names crates that have not been read, or macros not yet expanded.
    fn reach_further(&mut self, program: &Program, words: &HashSet<String>) -> Result<bool> {
        let has_new_macros = self.expander.learn(program);
        let has_new_crates = self.plan.graph.reach(words)?;
        Ok(has_new_macros || has_new_crates)
    }

    fn inline(&mut self) -> Result<Program> {
        let crates = self.plan.graph.crates();
        self.migration.cover(&crates, self.plan)?;
        self.expander.edition = self.plan.edition;
        (self.plan.begin)("inlining");
        let inputs = Inputs {
            crates: &crates,
            judges_cfgs: &JudgesCfgs {
                set: self.plan.cfgs(),
                is_certain: self.plan.judge.is_named,
            },
            migration: &self.migration,
            expander: Some(&self.expander),
            workspace: self.plan.cargo.solution.workspace_root,
        };
        inline::inline(inputs)
    }

    fn warn(&mut self, rejection: &Rejection) {
        if self.plan.options.no_prune {
            return;
        }
        let errors = rejection.to_string();
        let cause = errors.lines().next().unwrap_or_default();
        let warning = format!("pruning broke the build, so unused code is kept ({cause})");
        self.plan.warnings.push(warning);
    }
}
