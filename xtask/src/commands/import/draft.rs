//! An input, and the answers that have been posted for it.

use anyhow::Result;

use super::answer::{self, Answer};
use super::labels::{Kind, Label};
use super::post::{Entry, Finding};
use crate::problem::kit_program::Sample;
use crate::run::comparison::Comparison;

pub struct Draft<'a> {
    offset: usize,
    /// With our solver's answer, or else why the input is refused.
    sample: Result<Sample, String>,
    /// One who asks for help posts a wrong output too, so any of these may be the right one.
    posted: Vec<Posted<'a>>,
    /// Whether one was called the right answer, which leaves only that.
    is_settled: bool,
}

struct Posted<'a> {
    answer: Answer,
    /// All that follows its label.
    text: &'a str,
}

impl<'a> Draft<'a> {
    pub fn new(offset: usize, sample: Result<Sample, String>) -> Self {
        Self { offset, sample, posted: Vec::new(), is_settled: false }
    }

    pub fn has_answer(&self) -> bool {
        !self.posted.is_empty()
    }

    /// Notes the answer that `text` starts with, if one is still wanted, and returns its length.
    pub fn take_answer(&mut self, label: &Label, text: &'a str) -> Option<usize> {
        let settles = label.kind == Kind::RightAnswer;
        let right = match &self.sample {
            Ok(_) if self.is_settled => return None,
            Ok(sample) => Answer::of(&sample.answer),
            Err(_) if self.has_answer() => return None,
            // Left unread, its answer could pass for the start of the next input.
            Err(_) => Answer::one_number(),
        };
        if !settles && self.posted.iter().any(|posted| posted.answer.has_values_of(&right)) {
            return None;
        }
        let answer = Answer::posted(text, &right)?;
        let length = answer.end();
        if settles {
            self.posted.clear();
            self.is_settled = true;
        }
        self.posted.push(Posted { answer, text });
        Some(length)
    }

    /// Adds the values in `text` to the answer that was taken last.
    pub fn extend_answer(&mut self, text: &str) {
        if let Some(posted) = self.posted.last_mut() {
            posted.answer.extend(Answer::of(text));
        }
    }

    pub fn finish(self, comparison: &Comparison) -> Result<Entry> {
        let finding = match self.sample {
            Ok(sample) => confirm(sample, &self.posted, comparison)?,
            Err(reason) => Finding::Refused(reason),
        };
        Ok(Entry { offset: self.offset, finding })
    }
}

fn confirm(sample: Sample, posted: &[Posted], comparison: &Comparison) -> Result<Finding> {
    let ours = Answer::of(&sample.answer);
    for posted in posted {
        if posted.answer.has_values_of(&ours) || posted.is_accepted(&sample, comparison)? {
            return Ok(Finding::Case(sample));
        }
    }
    let Some(first) = posted.first() else {
        return Ok(Finding::Refused("no labelled answer follows this input".into()));
    };
    let theirs = first.answer.excerpt();
    Ok(Finding::Refused(format!("the posted answer is {theirs}, but ours is {}", ours.excerpt())))
}

impl Posted<'_> {
    /// Whether a tolerance or a checker lets it pass, as it was written or laid out like ours.
    fn is_accepted(&self, sample: &Sample, comparison: &Comparison) -> Result<bool> {
        if comparison.is_exact() {
            return Ok(false);
        }
        let mut outputs = vec![format!("{}\n", answer::paragraph(self.text).trim_end())];
        outputs.extend(self.answer.laid_out_as(&sample.answer));
        let input = sample.input.as_bytes();
        for output in outputs {
            if comparison.mismatch(input, output.as_bytes(), sample.answer.as_bytes())?.is_none() {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
