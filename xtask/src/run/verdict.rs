//! The verdicts. A new one is a variant here, with its code, its reason and when it is given.
//!
//! `CE` is not among them, since it comes before any run: see `source::CompileError`.

use std::fmt;

use crate::run::comparison::Mismatch;
use crate::run::outcome::End;

/// A judge's verdict. It displays as the reason, in a few lines.
pub enum Verdict {
    Accepted,
    /// It ended well, and there is no answer to compare with.
    Unchecked,
    WrongAnswer(Mismatch),
    RuntimeError(End),
    /// On time, memory or output.
    LimitExceeded(End),
}

impl Verdict {
    /// The verdict on a run that did not end well, whatever it printed.
    pub fn of_failure(end: &End) -> Option<Self> {
        let end = end.clone();
        match end {
            End::Success => None,
            End::ExitCode(_) | End::Crash(_) | End::Stopped => Some(Self::RuntimeError(end)),
            _ => Some(Self::LimitExceeded(end)),
        }
    }

    pub fn is_accepted(&self) -> bool {
        matches!(self, Self::Accepted)
    }

    pub fn is_failure(&self) -> bool {
        !matches!(self, Self::Accepted | Self::Unchecked)
    }

    pub fn code(&self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::Unchecked => "--",
            Self::WrongAnswer(_) => "WA",
            Self::RuntimeError(_) => "RE",
            Self::LimitExceeded(End::OverMemory { .. }) => "MLE",
            Self::LimitExceeded(End::OverOutput(_)) => "OLE",
            Self::LimitExceeded(_) => "TLE",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Accepted | Self::Unchecked => Ok(()),
            Self::WrongAnswer(mismatch) => write!(f, "{mismatch}"),
            Self::RuntimeError(end) | Self::LimitExceeded(end) => write!(f, "{end}"),
        }
    }
}
