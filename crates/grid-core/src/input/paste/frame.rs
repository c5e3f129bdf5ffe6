//! What gets copied along with a sample: a heading, a Markdown code fence, or both.

use std::ops::Range;

use super::label::{after_any, after_line_end, Label, SAMPLE_BEFORE};
use super::mend::Trust;

/// What Markdown and blogs put before a heading.
const OPENERS: [char; 5] = ['#', '*', '_', '[', '<'];
/// What DOS and the Windows console end a text with.
const CTRL_Z: char = '\u{1a}';

/// At most one heading and one fence, in either order, around the whole of a text.
pub struct Frame<'a> {
    /// What they hold.
    pub body: Range<usize>,
    pub(super) fence: Option<Fence<'a>>,
}

/// The opening of a code fence.
pub struct Fence<'a> {
    pub(super) marker: &'a str,
    pub(super) language: &'a str,
    /// What follows it.
    pub rest: &'a str,
}

impl<'a> Frame<'a> {
    /// The frame of `text`, whose heading would have one of `names`.
    pub fn of(text: &'a str, names: &[&str], trust: Trust) -> Self {
        let text = text.trim_end().strip_suffix(CTRL_Z).unwrap_or(text);
        let under_heading = after_heading(text, names, trust);
        let rest = under_heading.unwrap_or(text);
        let fence = Fence::open(rest, trust);
        let closed = fence.as_ref().and_then(Fence::close);
        match (fence, closed) {
            (Some(fence), Some((inside, after))) if after.trim().is_empty() => {
                let end = text.len() - fence.rest.len() + inside.len();
                let inner = after_heading(inside, names, trust).filter(|_| under_heading.is_none());
                Self { body: end - inner.unwrap_or(inside).len()..end, fence: Some(fence) }
            }
            _ => Self { body: text.len() - rest.len()..text.len(), fence: None },
        }
    }

    /// Whether `text` starts as a text in a frame does.
    pub fn starts(text: &str, names: &[&str], trust: Trust) -> bool {
        after_heading(text, names, trust).is_some() || Fence::open(text, trust).is_some()
    }
}

impl<'a> Fence<'a> {
    /// The fence that `text` starts with.
    pub fn open(text: &'a str, trust: Trust) -> Option<Self> {
        let text = text.trim_start();
        // Three waves may well be a row of a grid.
        let sign = if trust == Trust::Strict && text.starts_with('~') { '~' } else { '`' };
        let (marker, after_marker) = split_after(text, |c| c == sign);
        if marker.len() < 3 {
            return None;
        }
        let after_marker = after_marker.trim_start_matches([' ', '\t']);
        let is_in_name = |c: char| c.is_ascii_alphanumeric() || matches!(c, '+' | '-' | '#');
        let (word, after_word) = split_after(after_marker, is_in_name);
        let is_language = word.starts_with(char::is_alphabetic)
            && (trust == Trust::Strict || after_line_end(after_word).is_some());
        let (language, rest) = if is_language { (word, after_word) } else { ("", after_marker) };
        Some(Self { marker, language, rest: after_line_end(rest).unwrap_or(rest) })
    }

    /// What it holds, and what follows it, if it closes.
    pub fn close(&self) -> Option<(&'a str, &'a str)> {
        let (inside, after) = self.rest.split_once(&self.marker[..3])?;
        Some((inside, after.trim_start_matches(['`', '~'])))
    }
}

/// Whether a word is mostly cells. Half will do in capitals, or a typo in a row of two would pass
/// for prose.
pub fn is_like_row(word: &[u8], is_cell: impl Fn(u8) -> bool) -> bool {
    let cells = word.iter().filter(|&&key| is_cell(key)).count();
    2 * cells > word.len() || (2 * cells == word.len() && word.iter().all(u8::is_ascii_uppercase))
}

/// What follows the heading that `text` starts with.
pub fn after_heading<'a>(text: &'a str, names: &[&str], trust: Trust) -> Option<&'a str> {
    let words = text.trim_start().trim_start_matches(|c| c == ' ' || OPENERS.contains(&c));
    let label = Label::parse(words, names)?;
    if trust != Trust::Strict {
        // A judge may well send `input`, `[input]`, `input: 5` or `Output 1:`.
        let heading = &words[..words.len() - label.rest.len()];
        let has_only_colon = heading.contains(':') && label.number.is_empty();
        let is_sure = label.is_sample || has_only_colon || !heading.is_ascii();
        return label.later_lines().filter(|_| is_sure);
    }
    // Where lines have been joined, a bare number is the input's own first, but in `예제 입력 1`.
    let is_bare = label.after_name.trim_start().strip_prefix(label.number) == Some(label.rest);
    let is_data = is_bare && after_any(words, SAMPLE_BEFORE).is_none();
    let same_line = if is_data { label.after_name } else { label.rest };
    Some(label.later_lines().unwrap_or(same_line))
}

fn split_after(text: &str, is_wanted: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !is_wanted(c)).unwrap_or(text.len()))
}
