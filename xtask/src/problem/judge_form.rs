//! Stored cases in the judge's own form, however they were pasted.
//!
//! A solver reads headings, code fences and spaced cells, but a submission or anyone else's
//! solution reads only what the judge sends. The kit knows that form.

use anyhow::{bail, Result};
use judge_kit::protocol::END;

use super::kit_program::KitProgram;
use super::settings::Settings;
use super::testdata::Case;
use crate::run::comparison::LineRules;
use crate::run::limits::{Limits, Seconds};
use crate::run::outcome::End;
use crate::run::trusted;
use crate::text;

/// How many cases the reference is tried on, at most, and for how long. It may be very slow.
const TRIED_CASES: usize = 3;
const REFERENCE_LIMITS: Limits = Limits { time: Seconds(0.5), ..trusted::LIMITS };

/// A case as the kit has read and written it.
struct Form {
    /// Of the case.
    index: usize,
    input: String,
    is_as_stored: bool,
}

/// Rewrites each case that the kit can read. After an error, all cases are as they were.
pub fn rewrite(cases: &mut [Case], kit: &KitProgram, settings: &Settings) -> Result<()> {
    let mut stored = Vec::new();
    for case in cases.iter() {
        // What is no text gets an empty one in its place, which no kit can read.
        let input = String::from_utf8(case.input()?).ok();
        stored.push(input.filter(|input| !input.contains(END)).unwrap_or_default());
    }
    let mut forms = Vec::new();
    for (index, form) in kit.judge_forms(&stored)?.into_iter().enumerate() {
        if let Some(input) = form.filter(|_| !stored[index].is_empty()) {
            forms.push(Form { index, is_as_stored: input == stored[index], input });
        }
    }
    if forms.iter().all(|form| form.is_as_stored) {
        return Ok(());
    }
    // Under a checker, a right reference may well print some other answer.
    if settings.checker.is_none() {
        forms.sort_by_key(|form| form.input.len());
        let rules = settings.line_rules();
        refuse_leftover(kit, cases, &forms, &rules)?;
    }
    for form in forms.into_iter().filter(|form| !form.is_as_stored) {
        cases[form.index].judge_form = Some(form.input);
    }
    Ok(())
}

/// A kit left over from the template may read another problem's cases, and write them wrongly.
/// It gives itself away by answering none of the smallest cases as they are stored.
fn refuse_leftover(
    kit: &KitProgram,
    cases: &[Case],
    forms: &[Form],
    rules: &LineRules,
) -> Result<()> {
    let mut disputed = None;
    let answered = forms.iter().filter(|form| cases[form.index].answer_path.is_some());
    for form in answered.take(TRIED_CASES) {
        let case = &cases[form.index];
        let run = kit.reference().run(form.input.as_bytes(), REFERENCE_LIMITS)?;
        if !matches!(run.end, End::Success) {
            continue;
        }
        let answer = text::lossless(&run.output).replace(END, "");
        let expected = case.answer()?.unwrap_or_default();
        if rules.first_difference(answer.as_bytes(), &expected).is_none() {
            return Ok(());
        }
        disputed.get_or_insert(&case.name);
    }
    match disputed {
        Some(name) => bail!("the kit disagrees with the answer of {name}"),
        None => Ok(()),
    }
}
