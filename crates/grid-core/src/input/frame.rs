//! What gets copied along with a sample: a heading, a Markdown code fence, or both.

use alloc::string::String;

use super::error::{Place, Result};
use super::text::Text;

/// An open code fence.
pub(super) struct Fence {
    pub marker: char,
    pub place: Place,
    /// The name of a language after the markers.
    pub tag: String,
}

/// Skips at most one heading and one opening fence, in either order.
pub(super) fn open(text: &mut Text) -> Result<Option<Fence>> {
    let (mut fence, mut has_heading) = (None, false);
    loop {
        text.skip_blanks()?;
        let (line, place) = (text.line_ahead()?, text.place);
        let rest = match after_heading(&line) {
            Some(rest) if !has_heading => {
                has_heading = true;
                rest
            }
            _ if fence.is_none() && (line.starts_with("```") || line.starts_with("~~~")) => {
                let marker = char::from(line.as_bytes()[0]);
                let tagged = line.trim_start_matches(marker).trim_start();
                let is_named = tagged.starts_with(|c: char| c.is_ascii_alphabetic());
                let is_tag = |c: char| c.is_ascii_alphanumeric() || matches!(c, '+' | '-' | '#');
                let rest = tagged.trim_start_matches(|c| is_named && is_tag(c));
                let tag = tagged[..tagged.len() - rest.len()].into();
                fence = Some(Fence { marker, place, tag });
                rest
            }
            _ => return Ok(fence),
        };
        text.pass_part(&line[..line.len() - rest.len()])?;
    }
}

/// Reads the markers that close `fence`.
pub(super) fn close(text: &mut Text, fence: &Fence) -> Result<bool> {
    let line = text.line_ahead()?;
    let markers = &line[..line.len() - line.trim_start_matches(fence.marker).len()];
    let is_closed = markers.len() >= 3;
    if is_closed {
        text.pass_part(markers)?;
    }
    Ok(is_closed)
}

/// What follows the heading that `line` starts with. A heading must name the input in so many
/// words, so that a row with a typo is never taken for one.
fn after_heading(line: &str) -> Option<&str> {
    let line =
        line.trim_start_matches(|c: char| c.is_whitespace() || matches!(c, '#' | '*' | '[' | '<'));
    let sample = after(line, &["예제", "예시", "sample", "example"]);
    let named = after(sample.unwrap_or(line), &["입력값", "입력", "input"])?;
    let rest = after(named, &["예제", "예시", "예"]).unwrap_or(named);

    // A number may also be the input's own first, where it has been joined to the heading's line.
    let hash = after(rest, &["#"]);
    let is_digit = |c: char| c.is_ascii_digit();
    let numbered = hash.unwrap_or(rest).trim_start_matches(is_digit).trim_start();
    let is_last = after_closers(numbered).is_empty() || numbered.starts_with([':', ']', '〉']);
    let is_headings = sample.is_some() || hash.is_some() || is_last;
    Some(after_closers(if is_headings { numbered } else { rest }))
}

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
