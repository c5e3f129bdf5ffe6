//! What is known of the generated inputs that have passed.

use std::collections::HashSet;

use anyhow::Result;

use super::trial::Test;
use crate::commands::report;
use crate::run::rules::Judged;
use crate::run::source::cache::hash;
use crate::run::verdict::Verdict;
use crate::text;

#[derive(Default)]
pub struct Tally {
    pub count: u32,
    hashes: HashSet<u64>,
    most_bytes: usize,
    /// Of the calls of the user's generator.
    largest_size: Option<u32>,
    /// What the pass of any of them depended on.
    advice: Option<String>,
}

impl Tally {
    pub fn add(&mut self, test: &Test, judged: &Judged) {
        self.count += 1;
        self.hashes.insert(hash(&test.input));
        self.most_bytes = self.most_bytes.max(test.input.len());
        self.largest_size = self.largest_size.max(test.call.as_ref().map(|call| call.size));
        self.advice = self.advice.take().or(judged.advice.clone());
    }

    pub fn report(&self, noun: &str, verdict: &Verdict) -> Result<()> {
        let count = self.count as usize;
        let inputs = text::counted(count, noun);
        let mut label = format!("{inputs} of up to {}", text::counted(self.most_bytes, "byte"));
        if let Some(size) = self.largest_size {
            label += &format!(", with SIZE up to {size} (see --size)");
            if self.hashes.len() < count / 10 {
                let distinct = text::counted(self.hashes.len(), "different input");
                eprintln!("warning: the generator made only {distinct}; does it use its seed?");
            }
        }
        report_passed(verdict, &label, self.advice.as_deref())
    }
}

pub fn report_passed(verdict: &Verdict, label: &str, advice: Option<&str>) -> Result<()> {
    report::line(format!("{} {label}", report::code(verdict)))?;
    if let Verdict::Unchecked = verdict {
        report::indented(["within the limits, but no answer was checked"])?;
    }
    Ok(report::indented(advice)?)
}
