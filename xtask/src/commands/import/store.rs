//! Adds cases to a problem's testdata, each whole and each once.

use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::Result;

use super::answer::Answer;
use super::unchecked::tidied;
use crate::problem::case::Case;
use crate::problem::kit_program::Sample;
use crate::problem::series::Series;
use crate::run::comparison::Comparison;
use crate::{files, text};

pub struct Store<'a> {
    series: Series,
    comparison: &'a Comparison,
    /// Each case by its input, in the judge's own form.
    cases: HashMap<String, Case>,
}

/// What became of a case. Each has the name of the stored one.
pub enum Stored {
    Added(String),
    /// Its input was there without an answer.
    Completed(String),
    AlreadyThere(String),
    /// Its input is there with another answer.
    Conflict {
        name: String,
        answer: Answer,
    },
}

impl<'a> Store<'a> {
    pub fn new(folder: PathBuf, stored: Vec<Case>, comparison: &'a Comparison) -> Result<Self> {
        let mut cases = HashMap::new();
        for case in stored {
            let input = tidied(&text::lossless(&case.input()?.text));
            cases.entry(input).or_insert(case);
        }
        Ok(Self { series: Series::new(folder, "imported"), comparison, cases })
    }

    pub fn add(&mut self, sample: &Sample) -> Result<Stored> {
        let key = tidied(&sample.input);
        let Some(case) = self.cases.get_mut(&key) else {
            let case = self.series.add(&sample.input, Some(&sample.answer))?;
            let name = case.name.clone();
            self.cases.insert(key, case);
            return Ok(Stored::Added(name));
        };
        let name = case.name.clone();
        let Some(expected) = case.answer()?.map(|answer| answer.text) else {
            let path = case.new_answer_path();
            files::uninterrupted(|| files::create(&path, &sample.answer))?;
            case.answer_path = Some(path);
            return Ok(Stored::Completed(name));
        };
        let input = sample.input.as_bytes();
        match self.comparison.mismatch(input, sample.answer.as_bytes(), &expected)? {
            None => Ok(Stored::AlreadyThere(name)),
            Some(_) => {
                Ok(Stored::Conflict { name, answer: Answer::of(&text::readable(&expected)) })
            }
        }
    }
}
