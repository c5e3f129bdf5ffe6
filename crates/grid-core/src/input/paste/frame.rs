//! What gets copied along with a sample: a heading, a Markdown code fence, or both.

use alloc::string::String;

use super::place::Place;
use super::Trust;

const SAMPLE: [&str; 4] = ["예제", "예시", "sample", "example"];
/// What Markdown and blogs put before a heading.
const OPENERS: [char; 4] = ['#', '*', '[', '<'];
/// No heading or fence is longer, in bytes.
const LONGEST_LINE: usize = 200;

/// At most one heading and one opening fence, in either order.
#[derive(Default)]
pub(super) struct Frame {
    /// How many of the text's first bytes they are.
    pub size: usize,
    has_heading: bool,
    pub fence: Option<Fence>,
}

/// The opening of a code fence.
pub(in crate::input) struct Fence {
    pub marker: u8,
    pub place: Place,
    /// The name of a language after the markers.
    tag: String,
}

impl Frame {
    /// Takes in what starts the next line of `text`, if that is a heading or a fence.
    pub fn grow(&mut self, text: &str, trust: Trust) -> bool {
        let rest = text[self.size..].trim_start();
        let start = text.len() - rest.len();
        let line = first_line(rest);
        let place = Place::START.after(&text.as_bytes()[..start]);
        let left = match (heading(line, trust), Fence::open(line, place, trust)) {
            (Some(left), _) if !self.has_heading => {
                self.has_heading = true;
                left
            }
            (_, Some((fence, left))) if self.fence.is_none() => {
                self.fence = Some(fence);
                left
            }
            _ => return false,
        };
        self.size = start + line.len() - left.len();
        if text[self.size..].starts_with('\n') {
            self.size += 1;
        }
        true
    }
}

impl Fence {
    /// The fence that `line` opens, and the rest of that line.
    fn open(line: &str, place: Place, trust: Trust) -> Option<(Self, &str)> {
        // Three waves may well be a row of a grid.
        let is_fence =
            line.starts_with("```") || (line.starts_with("~~~") && trust == Trust::Strict);
        let marker = line.bytes().next().filter(|_| is_fence)?;
        let tagged = line.trim_start_matches(char::from(marker)).trim_start();
        let is_in_tag = |c: char| c.is_ascii_alphanumeric() || matches!(c, '+' | '-' | '#');
        let untagged = tagged.trim_start_matches(is_in_tag);
        let may_be_tag = trust == Trust::Strict || untagged.trim_start().is_empty();
        let has_tag = may_be_tag && tagged.starts_with(|c: char| c.is_ascii_alphabetic());
        let rest = if has_tag { untagged } else { tagged };
        let tag = tagged[..tagged.len() - rest.len()].into();
        Some((Self { marker, place, tag }, rest.trim_start()))
    }

    /// Whether it is made of cells, or its language looks like a row of `width`, typo and all.
    pub fn could_be_row(&self, width: usize, is_cell: impl Fn(u8) -> bool) -> bool {
        let size = self.tag.len();
        let cells = self.tag.bytes().filter(|&key| is_cell(key)).count();
        let is_all_cells = cells == size;
        let is_row_with_typo = size.abs_diff(width) <= 1 && 2 * cells >= size;
        is_cell(self.marker) || (cells > 0 && (is_all_cells || is_row_with_typo))
    }
}

/// Whether enough of `text` has arrived to tell what its first line with words is.
pub(super) fn has_whole_line(text: &str) -> bool {
    let text = text.trim_start();
    first_line(text).len() < text.len()
}

/// The first line, cut short if it is long.
fn first_line(text: &str) -> &str {
    let end = text.char_indices().find(|&(offset, c)| c == '\n' || offset >= LONGEST_LINE);
    end.map_or(text, |(offset, _)| &text[..offset])
}

/// What follows the heading that `line` starts with, if it may be taken for one.
fn heading(line: &str, trust: Trust) -> Option<&str> {
    let rest = after_heading(line)?;
    let heading = line[..line.len() - rest.len()].trim_end();
    // A judge may well send `input`, or `input 5`.
    let is_marked =
        !heading.is_ascii() || heading.contains(OPENERS) || after(line, &SAMPLE).is_some();
    let is_sure = heading.ends_with([':', '〉']) || (is_marked && rest.is_empty());
    (is_sure || trust == Trust::Strict).then_some(rest)
}

/// What follows the heading that `line` starts with. A heading must name the input in so many
/// words, so that a row with a typo is never taken for one.
fn after_heading(line: &str) -> Option<&str> {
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

/// Whether `line` starts with the heading of a sample's output.
pub(in crate::input) fn is_output(line: &str) -> bool {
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
