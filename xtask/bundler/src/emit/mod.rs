//! Turns the pruned code into the text of a submission.

pub mod format;
pub mod notices;
