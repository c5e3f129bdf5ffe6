//! What gets copied along with a sample: a heading, a Markdown code fence, or both.

use alloc::string::String;

const SAMPLE: [&str; 4] = ["예제", "예시", "sample", "example"];
/// What Markdown and blogs put before a heading.
const OPENERS: [char; 4] = ['#', '*', '[', '<'];

/// The opening of a code fence.
pub(super) struct Fence {
    pub marker: char,
    /// The name of a language after the markers.
    pub tag: String,
}

impl Fence {
    /// The fence that `line` opens, and the rest of that line.
    pub fn open(line: &str) -> Option<(Self, &str)> {
        if !line.starts_with("```") && !line.starts_with("~~~") {
            return None;
        }
        let marker = line.chars().next()?;
        let tagged = line.trim_start_matches(marker).trim_start();
        let mut rest = tagged;
        if tagged.starts_with(|c: char| c.is_ascii_alphabetic()) {
            let is_in_tag = |c: char| c.is_ascii_alphanumeric() || matches!(c, '+' | '-' | '#');
            rest = tagged.trim_start_matches(is_in_tag);
        }
        let tag = tagged[..tagged.len() - rest.len()].into();
        Some((Self { marker, tag }, rest))
    }

    /// The rest of `line`, if it closes this fence.
    pub fn close<'a>(&self, line: &'a str) -> Option<&'a str> {
        let rest = line.trim_start_matches(self.marker);
        (line.len() - rest.len() >= 3).then_some(rest)
    }

    /// Whether it is made of cells, or its language looks like a row of `width`, typo and all.
    pub fn could_be_row(&self, width: usize, is_cell: impl Fn(char) -> bool) -> bool {
        let size = self.tag.len();
        let cells = self.tag.chars().filter(|&c| is_cell(c)).count();
        let is_all_cells = cells == size;
        let is_row_with_typo = size.abs_diff(width) <= 1 && 2 * cells >= size;
        is_cell(self.marker) || (cells > 0 && (is_all_cells || is_row_with_typo))
    }
}

/// What follows the heading that `line` starts with. A heading must name the input in so many
/// words, so that a row with a typo is never taken for one.
pub(super) fn after_heading(line: &str) -> Option<&str> {
    let line = line.trim_start_matches(|c: char| c.is_whitespace() || OPENERS.contains(&c));
    let sample = after(line, &SAMPLE);
    let named = after(sample.unwrap_or(line), &["입력값", "입력", "input"])?;
    let rest = after(named, &["예제", "예시", "예"]).unwrap_or(named);

    // A number may also be the input's own first, where it has been joined to the heading's line.
    let hash = after(rest, &["#"]);
    let is_digit = |c: char| c.is_ascii_digit();
    let numbered = hash.unwrap_or(rest).trim_start_matches(is_digit).trim_start();
    let is_last = after_closers(numbered).is_empty() || numbered.starts_with([':', ']', '〉']);
    let is_number_in_heading = sample.is_some() || hash.is_some() || is_last;
    if is_number_in_heading {
        Some(after_closers(numbered))
    } else {
        Some(after_closers(rest))
    }
}

/// Whether `line` is a heading even where the input may start with any words at all.
pub(super) fn is_surely_heading(line: &str) -> bool {
    let is_marked = after(line, &SAMPLE).is_some() || line.contains(':');
    is_marked && after_heading(line) == Some("")
}

/// Whether `line` starts with the heading of a sample's output.
pub(super) fn is_output(line: &str) -> bool {
    after(line, &["예제 출력", "출력", "output", "sample output"]).is_some()
}

fn after_closers(mut line: &str) -> &str {
    while let Some(rest) = after(line, &["*", "]", ">", ")", ":", "：", "〉", "복사", "copy"]) {
        line = rest;
    }
    line
}

/// What follows the first of `words` that `line` starts with, in either case, less any spaces.
fn after<'a>(line: &'a str, words: &[&str]) -> Option<&'a str> {
    words.iter().find_map(|word| {
        let is_match = line.get(..word.len())?.eq_ignore_ascii_case(word);
        is_match.then(|| line[word.len()..].trim_start())
    })
}
