//! Reads a post with a kit to find its inputs, and a solver to confirm their answers.

use std::collections::HashMap;
use std::slice;

use anyhow::Result;
use judge_kit::protocol::Found;

use super::answer::{self, Answer};
use super::draft::Draft;
use super::inputs::{self, Passage};
use super::labels::{self, Section, Style};
use super::post::{Entry, Finding};
use super::solver::Solver;
use crate::problem::kit_program::{KitProgram, Sample};
use crate::progress::progress;
use crate::run::comparison::Comparison;
use crate::text;

/// What a post is checked with.
pub struct Tools {
    pub kit: KitProgram,
    pub solver: Solver,
}

/// One pass over the sections of a post, which gives each answer to the input before it.
struct Pairing<'a> {
    text: &'a str,
    sections: &'a [Section],
    tools: &'a mut Tools,
    /// The inputs in the passages that were foreseen.
    prefetched: HashMap<Passage, Vec<Found>>,
    drafts: Vec<Draft<'a>>,
    /// Refusals of headings that belong to no case.
    strays: Vec<Entry>,
}

pub fn entries(text: &str, tools: &mut Tools, comparison: &Comparison) -> Result<Vec<Entry>> {
    let reading = progress("reading…", 0);
    reading.tick();
    let sections = labels::sections(text, labels::labels(text));
    let mut pairing = Pairing {
        text,
        sections: &sections,
        tools,
        prefetched: HashMap::new(),
        drafts: Vec::new(),
        strays: Vec::new(),
    };
    pairing.prefetch_inputs()?;
    drop(reading);
    let bar = progress("checking {bar:40}", text.len() as u64);
    for (index, section) in sections.iter().enumerate() {
        pairing.read_section(index)?;
        bar.set_position(section.body.end as u64);
    }
    let mut entries = pairing.strays;
    for draft in pairing.drafts {
        entries.push(draft.finish(comparison)?);
    }
    entries.sort_by_key(|entry| entry.offset);
    Ok(entries)
}

impl Pairing<'_> {
    /// Where a passage starts depends on the length of the answer before it, which only the solver
    /// can tell. This searches all passages at once, for the usual lengths.
    fn prefetch_inputs(&mut self) -> Result<()> {
        let mut passages = Vec::new();
        for (index, section) in self.sections.iter().enumerate() {
            passages.push(self.passage(index, None));
            if section.has_answer_label() {
                let posted =
                    Answer::posted(&self.text[section.body.clone()], &Answer::one_number());
                passages.extend(posted.map(|posted| self.passage(index, Some(posted.end()))));
            }
        }
        let found = inputs::find(&self.tools.kit, self.text, &passages)?;
        self.prefetched = passages.into_iter().zip(found).collect();
        Ok(())
    }

    fn read_section(&mut self, index: usize) -> Result<()> {
        let section = &self.sections[index];
        let was_answered = self.drafts.last().is_none_or(Draft::has_answer);
        let answer_length = match (&section.label, self.drafts.last_mut()) {
            (Some(label), Some(draft)) if label.is_answer() => {
                draft.take_answer(label, &self.text[section.body.clone()])
            }
            _ => None,
        };
        let passage = self.passage(index, answer_length);
        let inputs = match self.prefetched.remove(&passage) {
            Some(inputs) => inputs,
            None => inputs::find(&self.tools.kit, self.text, slice::from_ref(&passage))?.remove(0),
        };

        let rest = &self.text[passage.span.clone()];
        if answer_length.is_some() && inputs.is_empty() && is_only_numbers(rest) {
            self.drafts.last_mut().expect("it took the answer").extend_answer(rest);
        }
        if let Some(label) =
            section.label.as_ref().filter(|label| label.style == Style::SampleHeading)
        {
            if !label.is_answer() && inputs.is_empty() {
                self.refuse(label.span.start, "found no input under this heading");
            } else if label.is_answer() && was_answered && answer_length.is_none() {
                self.refuse(label.span.start, "no input comes before this answer");
            }
        }
        let count = inputs.len();
        for (number, found) in (1..).zip(inputs) {
            let is_answered = number == count && passage.is_answered;
            let gap = if is_answered { &self.text[found.span.end..passage.span.end] } else { "" };
            let sample = match found.input {
                Err(fault) => Err(format!("illegal input: {fault}")),
                Ok(_) if inputs::starts_with_case(gap) => {
                    let extra = text::excerpt(&gap.trim().replace('\n', " "));
                    Err(format!("more cases are given than it announces: `{extra}` is left over"))
                }
                Ok(input) => Ok(Sample { answer: self.tools.solver.answer(&input)?, input }),
            };
            self.drafts.push(Draft::new(found.span.start, sample));
        }
        Ok(())
    }

    /// A section's body, after the answer that it starts with if that has been taken.
    fn passage(&self, index: usize, answer_length: Option<usize>) -> Passage {
        let section = &self.sections[index];
        let mut span = section.body.clone();
        span.start += answer_length.unwrap_or(0);
        if self.text[span.clone()].starts_with('=') {
            span.start += 1;
        }
        let is_answered = self.sections.get(index + 1).is_some_and(|next| {
            next.has_answer_label() && answer::could_start(&self.text[next.body.clone()])
        });
        let starts_with_answer = section.has_answer_label() && answer_length.is_none();
        Passage { span, starts_with_answer, is_answered }
    }

    fn refuse(&mut self, offset: usize, reason: &str) {
        self.strays.push(Entry { offset, finding: Finding::Refused(reason.into()) });
    }
}

/// Whether the text after an answer is more numbers, with no blank line to set them apart.
fn is_only_numbers(text: &str) -> bool {
    let text = text.trim_end();
    !text.contains("\n\n") && text.split_whitespace().all(|word| word.parse::<i64>().is_ok())
}
