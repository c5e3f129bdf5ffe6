//! How the commands talk to a kit, which is a program of its own. Not for use by problems.
//!
//! A request is the kit's arguments, and the text that it concerns is its standard input.
//! The reply is a list of texts on standard output. In a list, each text is ended by [`END`].

use std::ops::Range;

pub const END: char = '\0';

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Request {
    /// A small input, and the reference's answer.
    Sample { seed: u64, run: u64 },
    /// The names of the largest inputs.
    Shapes,
    /// The largest input with this index.
    Largest(usize),
    /// The reference's answer.
    Answer,
    /// Some simpler inputs, after skipping so many. An illegal one is an empty text.
    Smaller(usize),
    /// A [`Found`] for each text of a list, as a whole.
    Check,
    /// For each text of a list, a [`Found`] for each input within it, and then an empty text.
    Find,
    /// Each stored case of a list in the judge's own form, or an empty text if it cannot be read.
    JudgeForm,
}

/// An input within a text.
#[derive(Clone, Debug, PartialEq)]
pub struct Found {
    pub span: Range<usize>,
    /// As the judge would give it, or why it is illegal.
    pub input: Result<String, String>,
}

impl Request {
    pub fn encode(self) -> String {
        match self {
            Self::Sample { seed, run } => format!("sample {seed} {run}"),
            Self::Shapes => "shapes".into(),
            Self::Largest(index) => format!("largest {index}"),
            Self::Answer => "answer".into(),
            Self::Smaller(skip) => format!("smaller {skip}"),
            Self::Check => "check".into(),
            Self::Find => "find".into(),
            Self::JudgeForm => "judge-form".into(),
        }
    }

    pub fn decode(words: &[&str]) -> Option<Self> {
        let request = match words {
            ["sample", seed, run] => {
                Self::Sample { seed: seed.parse().ok()?, run: run.parse().ok()? }
            }
            ["shapes"] => Self::Shapes,
            ["largest", index] => Self::Largest(index.parse().ok()?),
            ["answer"] => Self::Answer,
            ["smaller", skip] => Self::Smaller(skip.parse().ok()?),
            ["check"] => Self::Check,
            ["find"] => Self::Find,
            ["judge-form"] => Self::JudgeForm,
            _ => return None,
        };
        Some(request)
    }
}

impl Found {
    pub fn encode(&self) -> String {
        let Range { start, end } = self.span;
        match &self.input {
            Ok(input) => format!("{start} {end} legal {input}"),
            Err(fault) => format!("{start} {end} illegal {fault}"),
        }
    }

    pub fn decode(reply: &str) -> Option<Self> {
        let mut fields = reply.splitn(4, ' ');
        let start = fields.next()?.parse().ok()?;
        let end = fields.next()?.parse().ok()?;
        let input = match fields.next()? {
            "legal" => Ok(fields.next()?.to_owned()),
            "illegal" => Err(fields.next()?.to_owned()),
            _ => return None,
        };
        Some(Self { span: start..end, input })
    }
}
