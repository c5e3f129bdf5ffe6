//! Finds the inputs in a text that also holds prose, by trying to read one at every word.

use grid_core::paste::is_like_row;

use crate::kit::{sample, Kit};
use crate::protocol::Found;
use crate::scanner::{LastGrid, Scanner};

/// What Markdown puts around an input, unless the problem uses it for a cell.
const MARKUP: [char; 3] = ['`', '>', '|'];
const OPENERS: [char; 3] = ['[', '{', '('];

/// A stray number just before an input reads as its start, so the next few words get a try too.
const LATER_STARTS: usize = 2;

/// Prose that took more bytes than this to rule out is skipped whole. Another try at each of its
/// words would take quadratic time.
const MAX_RETRIED_BYTES: usize = 200;

/// The characters that a problem's grids hold.
pub struct Cells(String);

/// What came of reading an input from one word on.
struct Attempt {
    found: Found,
    /// How many bytes of it look like rows, legal or not: what tells an input from prose.
    row_bytes: usize,
}

impl Cells {
    /// A kit names them as it reads.
    pub fn of<K: Kit>() -> Self {
        let text = sample::<K>(0, 0).to_string();
        let mut scanner = Scanner::plain(&text);
        let _ = K::read(&mut scanner);
        Self(scanner.cells)
    }

    /// The text with a space for each sign of Markdown.
    pub fn without_markup(&self, text: &str) -> String {
        text.replace(|c| MARKUP.contains(&c) && !self.0.contains(c), " ")
    }

    fn is_like_row(&self, word: &str) -> bool {
        is_like_row(word.as_bytes(), |key| self.0.as_bytes().contains(&key))
    }

    /// The words of `text`, with where each ends. The signs of a list part words too.
    fn words<'a>(&'a self, text: &'a str) -> impl Iterator<Item = (&'a str, usize)> {
        let is_gap =
            |c: char| c.is_ascii_whitespace() || ("[]{}()\"',".contains(c) && !self.0.contains(c));
        let mut start = 0;
        let parts = text.split(is_gap).map(move |word| {
            let end = start + word.len();
            start = end + 1;
            (word, end)
        });
        parts.filter(|(word, _)| !word.is_empty())
    }
}

/// Every input, legal or not, in order.
pub fn inputs<K: Kit>(text: &str, cells: &Cells) -> Vec<Found> {
    let text = &cells.without_markup(text);
    let mut starts = starts(text, cells).peekable();
    let mut inputs = Vec::new();
    let mut read_up_to = 0;
    while let Some(start) = starts.next() {
        if start < read_up_to {
            continue;
        }
        let mut best = Attempt::at::<K>(text, start, cells);
        if best.is_prose(text) {
            if best.found.span.len() > MAX_RETRIED_BYTES {
                read_up_to = best.found.span.end;
            }
            continue;
        }
        for _ in 0..LATER_STARTS {
            let Some(start) = starts.next_if(|&start| start < best.found.span.end) else {
                break;
            };
            let later = Attempt::at::<K>(text, start, cells);
            if later.is_better_than(&best) {
                best = later;
            }
        }
        read_up_to = best.found.span.end;
        inputs.push(best.found);
    }
    inputs
}

/// Where a number, a row or a list may start.
fn starts<'a>(text: &'a str, cells: &'a Cells) -> impl Iterator<Item = usize> + 'a {
    let mut previous = ' ';
    text.char_indices().filter_map(move |(offset, c)| {
        let may_be_data = c.is_ascii_digit() || c.is_ascii_uppercase() || c.is_ascii_punctuation();
        let starts_word = previous.is_whitespace() && (may_be_data || cells.0.contains(c));
        // A list may touch what comes before it, as in `solution(["SL"])`.
        let starts_list = matches!(c, '[' | '{');
        previous = c;
        (starts_word || starts_list).then_some(offset)
    })
}

impl Attempt {
    fn at<K: Kit>(text: &str, start: usize, cells: &Cells) -> Self {
        let text = &text[start..];
        let mut scanner = Scanner::plain(text);
        let mut input = K::read(&mut scanner).map(|input| input.to_string());
        let mut end = scanner.reader.bytes_read();
        let first_grid = scanner.first_grid.unwrap_or(end);

        // Rows after the stated ones, or after a fault, would otherwise pass for another input.
        let next = cells.words(&text[end..]).next().map_or("", |(word, _)| word);
        let is_row = next.chars().all(|c| cells.0.contains(c));
        let has_extra_row =
            is_row && scanner.last_grid == Some(LastGrid::Stated { width: next.len() });
        if has_extra_row {
            input = Err("there are more rows than stated".into());
        }
        if has_extra_row || scanner.last_grid == Some(LastGrid::Illegal) {
            let later = cells
                .words(&text[first_grid..])
                .map(|(word, word_end)| (word, first_grid + word_end));
            let rows = later.take_while(|&(word, word_end)| {
                word_end - word.len() < end || cells.is_like_row(word)
            });
            end = rows.last().map_or(end, |(_, word_end)| word_end.max(end));
        }

        // A lone character does not count: prose is full of them.
        let words = cells.words(&text[first_grid..end]).map(|(word, _)| word);
        let rows = words.filter(|word| word.len() > 1 && cells.is_like_row(word));
        let is_open_list =
            text.starts_with(OPENERS) && !text[1..].trim_start().starts_with(['"', '\'']);
        let row_bytes = if is_open_list && input.is_err() { 0 } else { rows.map(str::len).sum() };
        let span = start..start + text[..end].trim_end().len();
        Self { found: Found { span, input }, row_bytes }
    }

    fn is_prose(&self, text: &str) -> bool {
        if self.row_bytes > 0 {
            return false;
        }
        // Lone letters, as in "S, L or R", are an input only on lines of their own.
        let span = self.found.span.clone();
        let before = text[..span.start].chars().rev().take_while(|&c| c != '\n');
        let after = text[span.end..].chars().take_while(|&c| c != '\n');
        let is_letter = |word: &str| word.len() == 1 && word.chars().all(char::is_alphabetic);
        if !span.is_empty() && text[span].split_whitespace().all(is_letter) {
            return !before.chain(after).all(char::is_whitespace);
        }
        self.found.input.is_err()
    }

    /// Size counts before legality, or the tail of an illegal input could pass for a legal one.
    fn is_better_than(&self, other: &Self) -> bool {
        if self.row_bytes != other.row_bytes {
            return self.row_bytes > other.row_bytes;
        }
        self.row_bytes > 0 && self.found.input.is_ok() && other.found.input.is_err()
    }
}
