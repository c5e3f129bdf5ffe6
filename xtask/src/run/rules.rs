//! One run of a solution, from its input to its verdict.

use std::fmt;
use std::path::PathBuf;

use anyhow::Result;

use crate::run::comparison::{Comparison, Mismatch};
use crate::run::jury::{Conversation, Jury};
use crate::run::limits::{Limits, Mebibytes, Seconds};
use crate::run::lines::LineRules;
use crate::run::outcome::{self, Run};
use crate::run::program::Program;
use crate::run::streams::{Files, Streams};
use crate::run::verdict::Verdict;
use crate::{files, text};

/// What a solution is held to.
#[derive(Clone)]
pub struct Rules {
    pub limits: Limits,
    /// What the solution would get if its language had no extra time or memory.
    pub limits_without_extras: Limits,
    pub files: Files,
    pub interactor: Option<Jury>,
    pub comparison: Comparison,
    /// The file of a case's answer, if that is unwrapped when it is read. A solution that prints
    /// all of it shows that what was taken for wrapping, such as a no-break space, was data.
    pub answer_file: Option<PathBuf>,
}

/// A run with its verdict. It displays as the reason and an excerpt of what was said.
pub struct Judged {
    pub run: Run,
    pub verdict: Verdict,
    /// The likely cause of a failure with the way out, or what a pass depends on.
    pub advice: Option<String>,
    /// With an interactor, who said what.
    pub dialogue: Option<Vec<u8>>,
}

impl Rules {
    pub fn judge(
        &self,
        program: &Program,
        input: &[u8],
        expected: Option<&[u8]>,
    ) -> Result<Judged> {
        let mut judged = match &self.interactor {
            Some(interactor) => self.judge_conversation(interactor, program, input, expected)?,
            None => self.judge_output(program, input, expected)?,
        };
        if !judged.verdict.is_failure() {
            judged.advice = self.advice_on_extras(&judged.run).or(judged.advice);
        }
        Ok(judged)
    }

    pub fn without_checker(&self) -> Self {
        Self { comparison: Comparison::Lines(LineRules::default()), ..self.clone() }
    }

    /// Whether a run on a case with no answer can be accepted.
    pub fn needs_no_answer(&self) -> bool {
        self.interactor.is_some() || matches!(self.comparison, Comparison::Checker(_))
    }

    fn judge_output(
        &self,
        program: &Program,
        input: &[u8],
        expected: Option<&[u8]>,
    ) -> Result<Judged> {
        let program = program.clone().with_streams(Streams::only(self.files.clone()));
        let run = program.run(input, self.limits)?;
        let verdict = match (Verdict::of_failure(&run.end), expected) {
            (Some(_), _) if self.answers_in_unread_file(&run) => {
                Verdict::WrongAnswer(Mismatch::Misplaced(run.end.clone()))
            }
            (Some(verdict), _) => verdict,
            (None, Some(expected)) => self.compare(input, &run, expected)?,
            (None, None) if self.needs_no_answer() => self.compare(input, &run, &[])?,
            (None, None) => Verdict::Unchecked,
        };
        let advice = match (&verdict, expected) {
            (Verdict::Accepted, _) => None,
            _ if run.output.is_empty() => self.advice_on_files(&run),
            (Verdict::WrongAnswer(_), Some(answer)) => self.comparison.advice(&run.output, answer),
            (Verdict::WrongAnswer(Mismatch::Rejected { .. }), None) => {
                Some("this input has no answer, so the checker was given an empty one".to_owned())
            }
            _ => None,
        };
        Ok(Judged { run, verdict, advice, dialogue: None })
    }

    fn judge_conversation(
        &self,
        interactor: &Jury,
        program: &Program,
        input: &[u8],
        expected: Option<&[u8]>,
    ) -> Result<Judged> {
        let Conversation { run, dialogue, complaint } =
            interactor.converse(program, self.limits, input, expected)?;
        let verdict = if let Some(complaint) = complaint {
            Verdict::WrongAnswer(Mismatch::Rejected { by: interactor.name.clone(), complaint })
        } else if let Some(verdict) = Verdict::of_failure(&run.end) {
            verdict
        } else if let Comparison::Checker(_) = self.comparison {
            self.compare(input, &run, expected.unwrap_or_default())?
        } else {
            Verdict::Accepted
        };
        Ok(Judged { run, verdict, advice: None, dialogue: Some(dialogue) })
    }

    fn compare(&self, input: &[u8], run: &Run, expected: &[u8]) -> Result<Verdict> {
        let mismatch = self.mismatch(input, &run.output, expected)?;
        Ok(mismatch.map_or(Verdict::Accepted, Verdict::WrongAnswer))
    }

    /// Why `actual` is a wrong answer to `input`, if it is.
    pub fn mismatch(&self, input: &[u8], actual: &[u8], answer: &[u8]) -> Result<Option<Mismatch>> {
        let mismatch = self.comparison.mismatch(input, actual, answer)?;
        if let (Some(Mismatch::Differs(_)), Some(path)) = (&mismatch, &self.answer_file) {
            let stored = text::plain(&files::read(path)?);
            return Ok(self.comparison.mismatch(input, actual, &stored)?.and(mismatch));
        }
        Ok(mismatch)
    }

    /// A solution that is written for files finds no input, so how it ends is mere chance.
    fn answers_in_unread_file(&self, run: &Run) -> bool {
        let is_for_output = |name: &String| name.ends_with(".out") || name.starts_with("out");
        self.files.output.is_none()
            && run.output.is_empty()
            && run.written_files.iter().any(is_for_output)
    }

    fn advice_on_extras(&self, run: &Run) -> Option<String> {
        let Limits { time, memory, .. } = self.limits_without_extras;
        let (kind, limit) = if Seconds::of(run.usage.cpu_time) > time {
            ("time", time.to_string())
        } else if Mebibytes::of(run.usage.peak_bytes) > memory {
            ("memory", memory.to_string())
        } else {
            return None;
        };
        Some(format!("over {limit}: it passes only by its language's extra {kind}, and some problems give none"))
    }

    /// For a run that gave no answer.
    fn advice_on_files(&self, run: &Run) -> Option<String> {
        let written = text::listed(&run.written_files);
        match (&self.files.output, run.written_files.is_empty()) {
            (None, true) => None,
            (None, false) => Some(format!(
                "it printed nothing, and wrote {written}; if the judge wants files, name them \
                 with --input-file and --output-file"
            )),
            (Some(name), true) => Some(format!("it did not write {}", name.as_str())),
            (Some(name), false) => {
                Some(format!("it put no answer in {}; it wrote {written}", name.as_str()))
            }
        }
    }
}

impl Judged {
    /// Why it got its verdict, in a few lines.
    pub fn reason(&self) -> Vec<String> {
        let verdict = self.verdict.to_string();
        verdict.lines().map(str::to_owned).chain(self.advice.clone()).collect()
    }

    pub fn dialogue_excerpt(&self) -> Vec<String> {
        outcome::excerpt(self.dialogue.as_deref().unwrap_or_default(), 12, 12)
    }
}

impl fmt::Display for Judged {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let lines = [self.reason(), self.dialogue_excerpt(), self.run.log_excerpt()];
        f.write_str(&lines.concat().join("\n"))
    }
}
