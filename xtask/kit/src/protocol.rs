//! How the commands talk to a kit, which is a program of its own. Not for use by problems.
//!
//! A request is the kit's arguments, and the text that it concerns is its standard input.
//! The reply is a list of texts on standard output, each ended by [`END`].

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
    /// A [`Found`] for the text as a whole.
    Check,
    /// A [`Found`] for each input within the text.
    Find,
}

/// An input within a text: as the judge would give it, or why it is illegal.
#[derive(Clone, Debug, PartialEq)]
pub struct Found {
    pub offset: usize,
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
        }
    }

    pub fn decode(words: &[&str]) -> Option<Self> {
        Some(match words {
            ["sample", seed, run] => {
                Self::Sample { seed: seed.parse().ok()?, run: run.parse().ok()? }
            }
            ["shapes"] => Self::Shapes,
            ["largest", index] => Self::Largest(index.parse().ok()?),
            ["answer"] => Self::Answer,
            ["smaller", skip] => Self::Smaller(skip.parse().ok()?),
            ["check"] => Self::Check,
            ["find"] => Self::Find,
            _ => return None,
        })
    }
}

impl Found {
    pub fn encode(&self) -> String {
        match &self.input {
            Ok(input) => format!("{} legal {input}", self.offset),
            Err(fault) => format!("{} illegal {fault}", self.offset),
        }
    }

    pub fn decode(reply: &str) -> Option<Self> {
        let (offset, rest) = reply.split_once(' ')?;
        let input = match rest.split_once(' ')? {
            ("legal", input) => Ok(input.to_owned()),
            ("illegal", fault) => Err(fault.to_owned()),
            _ => return None,
        };
        let offset = offset.parse().ok()?;
        Some(Self { offset, input })
    }
}
