//! Pairs the inputs of a paste with their answers.

use anyhow::{Context, Result};
use judge_kit::protocol::Found;

use super::answer::{self, Answer};
use super::labels::{pieces, Label};
use crate::problem::kit_program::{KitProgram, Sample};
use crate::run::program::Program;
use crate::run::trusted;

pub struct Case {
    /// Where its input starts.
    pub offset: usize,
    pub outcome: Outcome,
}

pub enum Outcome {
    Confirmed(Sample),
    Refused(String),
}

/// An input, and what has been posted as its answer so far.
struct Draft {
    offset: usize,
    /// With our solver's answer, or else why it is illegal.
    sample: Result<Sample, String>,
    /// One who asks for help posts a wrong output too, so any of these may be the right one.
    posted: Vec<Answer>,
    /// Whether one was called the right answer, which leaves only that.
    is_settled: bool,
}

pub fn cases(text: &str, kit: &KitProgram, solver: &Program) -> Result<Vec<Case>> {
    let mut drafts: Vec<Draft> = Vec::new();
    let pieces = pieces(text);
    for (index, piece) in pieces.iter().enumerate() {
        let mut span = piece.span.clone();
        let mut has_unread_answer = piece.label.is_some_and(Label::is_answer);
        if let Some(draft) = drafts.last_mut().filter(|_| has_unread_answer) {
            let length = draft.take_answer(&text[span.clone()], piece.label);
            span.start += length.unwrap_or(0);
            has_unread_answer = length.is_none();
        }
        span.start += text[span.clone()].strip_prefix([':', '=']).map_or(0, |_| 1);
        let body = &text[span.clone()];
        let mut inputs = kit.find(body)?;

        let is_answered = pieces.get(index + 1).is_some_and(|next| {
            let after = &text[next.span.clone()];
            next.label.is_some_and(Label::is_answer) && answer::could_start(after)
        });
        if is_answered && inputs.iter().all(|found| found.input.is_err()) {
            // Cells in small letters look like prose, unless they are all that stands here.
            if let Ok(input) = kit.check(&body.to_ascii_uppercase())? {
                let span = body.len() - body.trim_start().len()..body.len();
                inputs = vec![Found { span, input: Ok(input) }];
            }
        }
        if inputs.is_empty() && is_answered {
            inputs.extend(unrecognised(body, has_unread_answer, kit)?);
        }
        for found in inputs {
            drafts.push(Draft::new(span.start + found.span.start, found.input, solver)?);
        }
    }
    Ok(drafts.into_iter().map(Draft::finish).collect())
}

/// What stands before an answer and is like no input, yet is not prose either. Without this, a
/// badly damaged case would be lost in silence.
fn unrecognised(body: &str, starts_with_answer: bool, kit: &KitProgram) -> Result<Option<Found>> {
    let is_prose = |word: &str| {
        let is_text = |c: char| c.is_alphabetic() && !c.is_ascii_uppercase();
        word.contains(is_text) || word.trim_matches('`').chars().count() <= 1
    };
    let words = body.split_whitespace();
    let mut data = words.filter(|word| answer::is_numeric(word) || !is_prose(word));
    let Some(word) = data.nth(starts_with_answer.into()) else {
        return Ok(None);
    };
    let offset = word.as_ptr() as usize - body.as_ptr() as usize;
    let input = kit.check(&body[offset..])?;
    Ok(Some(Found { span: offset..body.len(), input }))
}

impl Draft {
    fn new(offset: usize, input: Result<String, String>, solver: &Program) -> Result<Self> {
        let sample = match input {
            Ok(input) => {
                let answer = trusted::output(solver, &input);
                let answer = answer.context("the problem's own solver failed")?;
                Ok(Sample { input, answer })
            }
            Err(fault) => Err(fault),
        };
        Ok(Self { offset, sample, posted: Vec::new(), is_settled: false })
    }

    /// Notes the answer that `text` starts with, if one is still wanted, and returns its length.
    fn take_answer(&mut self, text: &str, label: Option<Label>) -> Option<usize> {
        let settles = label == Some(Label::RightAnswer);
        let right = match &self.sample {
            Ok(_) if self.is_settled => return None,
            Ok(sample) => Some(Answer::of(&sample.answer))
                .filter(|it| settles || !self.posted.contains(it))?,
            // Left unread, its answer could pass for the start of the next input.
            Err(_) => self.posted.is_empty().then(|| Answer::likely_form(text))?,
        };
        let (posted, length) = Answer::posted(text, &right)?;
        if settles {
            self.posted.clear();
            self.is_settled = true;
        }
        self.posted.push(posted);
        Some(length)
    }

    fn finish(self) -> Case {
        let outcome = match self.sample {
            Err(fault) => Outcome::Refused(format!("illegal input: {fault}")),
            Ok(sample) => match (Answer::of(&sample.answer), self.posted.first()) {
                (right, _) if self.posted.contains(&right) => Outcome::Confirmed(sample),
                (right, Some(posted)) => Outcome::Refused(format!(
                    "the posted answer is {}, but ours is {}",
                    posted.excerpt(),
                    right.excerpt()
                )),
                (_, None) => Outcome::Refused("no labelled answer follows this input".into()),
            },
        };
        let offset = self.offset;
        Case { offset, outcome }
    }
}
