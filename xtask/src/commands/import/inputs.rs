//! Asks the kit for the inputs in many parts of a post at once, since each request is a process.

use std::ops::Range;

use anyhow::Result;
use itertools::Itertools;
use judge_kit::protocol::Found;

use super::answer;
use crate::problem::kit_program::KitProgram;

/// A part of a post with no label in it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Passage {
    pub span: Range<usize>,
    /// Whether its first value is an answer that no input has claimed.
    pub starts_with_answer: bool,
    /// Whether an answer follows, so that it ought to hold an input.
    pub is_answered: bool,
}

/// The inputs of each passage, legal or not, with their spans in the whole text.
pub fn find(kit: &KitProgram, text: &str, passages: &[Passage]) -> Result<Vec<Vec<Found>>> {
    let bodies = passages.iter().map(|passage| &text[passage.span.clone()]).collect_vec();
    let mut inputs = kit.find(&bodies)?;
    let lacks_input = |&index: &usize| {
        passages[index].is_answered && inputs[index].iter().all(|found| found.input.is_err())
    };
    let lacking = (0..passages.len()).filter(lacks_input).collect_vec();

    // Cells in small letters look like prose, unless they are all that a passage holds.
    let capitals = lacking.iter().map(|&index| bodies[index].to_ascii_uppercase()).collect_vec();
    let mut damaged = Vec::new();
    for (index, found) in lacking.into_iter().zip(kit.check(&capitals)?) {
        let body = bodies[index];
        if found.input.is_ok() {
            let span = body.len() - body.trim_start().len()..body.len();
            inputs[index] = vec![Found { span, ..found }];
        } else if inputs[index].is_empty() {
            let skipped = usize::from(passages[index].starts_with_answer);
            let first_data = words(body).filter(|(_, word)| is_data(word)).nth(skipped);
            damaged.extend(first_data.map(|(start, _)| (index, start)));
        }
    }

    // What is like no input, yet is no prose either, must not be lost in silence.
    let remains = damaged.iter().map(|&(index, start)| &bodies[index][start..]).collect_vec();
    for ((index, start), found) in damaged.into_iter().zip(kit.check(&remains)?) {
        inputs[index].push(Found { span: start..bodies[index].len(), ..found });
    }

    for (passage, inputs) in passages.iter().zip(&mut inputs) {
        for found in inputs {
            found.span.start += passage.span.start;
            found.span.end += passage.span.start;
        }
    }
    Ok(inputs)
}

/// Whether `text` starts with a number and more data, as one more room or test would.
pub fn starts_with_case(text: &str) -> bool {
    let Some((first, second)) = text.split_whitespace().next_tuple() else {
        return false;
    };
    let is_fence = second.starts_with("~~~");
    first.parse::<usize>().is_ok() && is_data(second) && !is_fence
}

/// Whether a word is a number, a list or a row of signs and capitals.
fn is_data(word: &str) -> bool {
    let is_prose = |c: char| c.is_alphabetic() && !c.is_ascii_uppercase();
    answer::is_numeric(word)
        || (!word.contains(is_prose) && word.trim_matches('`').chars().count() > 1)
}

/// Each word with its offset. White space in a post is only spaces and line ends.
fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut next_start = 0;
    text.split([' ', '\n']).map(move |word| {
        let start = next_start;
        next_start += word.len() + 1;
        (start, word)
    })
}
