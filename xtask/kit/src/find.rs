//! Finds the inputs in a text that also holds prose, by trying to read one at every word.

use crate::kit::Kit;
use crate::protocol::Found;
use crate::scanner::Scanner;
use crate::words::{is_gap, Words};

/// A stray number just before an input reads as its start, so the next few words get a try too.
const LATER_STARTS: usize = 2;

/// Prose that took more bytes than this to rule out is skipped whole. Another try at each of its
/// words would take quadratic time.
const MAX_RETRIED_BYTES: usize = 200;

/// What came of reading an input from one word on.
struct Attempt {
    found: Found,
    /// How many bytes of it look like rows, legal or not.
    row_bytes: usize,
}

/// Every input, legal or not, in order.
pub fn inputs<K: Kit>(text: &str) -> Vec<Found> {
    let mut starts = word_starts(text).peekable();
    let mut inputs = Vec::new();
    let mut read_up_to = 0;
    while let Some(start) = starts.next() {
        if start < read_up_to {
            continue;
        }
        let mut best = Attempt::at::<K>(text, start);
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
            let later = Attempt::at::<K>(text, start);
            if later.is_better_than(&best) {
                best = later;
            }
        }
        read_up_to = best.found.span.end;
        inputs.push(best.found);
    }
    inputs
}

fn word_starts(text: &str) -> impl Iterator<Item = usize> + '_ {
    let mut previous = ' ';
    text.char_indices().filter_map(move |(offset, c)| {
        let starts_word = is_gap(previous, "") && !c.is_whitespace();
        // A list may touch what comes before it, as in `solution(["SL"])`.
        let starts_list = matches!(c, '[' | '{');
        previous = c;
        (starts_word || starts_list).then_some(offset)
    })
}

impl Attempt {
    fn at<K: Kit>(text: &str, start: usize) -> Self {
        let mut words = Words::new(&text[start..]);
        let input = K::read(&mut Scanner::new(&mut words));
        let input = words.no_more_rows().and(input);
        let span = start..text.len() - words.rest.len();
        let found = Found { span, input: input.map(|input| input.to_string()) };
        Self { found, row_bytes: words.row_bytes }
    }

    fn is_prose(&self, text: &str) -> bool {
        if self.row_bytes > 0 {
            return false;
        }
        if self.found.input.is_err() {
            return true;
        }
        // Lone letters, as in "S, L or R", are an input only on lines of their own.
        let span = self.found.span.clone();
        let is_blank = |c| is_gap(c, "");
        let before = text[..span.start].chars().rev().take_while(|&c| c != '\n');
        let after = text[span.end..].chars().take_while(|&c| c != '\n');
        let is_letters = text[span].chars().all(|c| c.is_alphabetic() || is_blank(c));
        is_letters && !before.chain(after).all(is_blank)
    }

    /// Size counts before legality, or the tail of an illegal input could pass for a legal one.
    fn is_better_than(&self, other: &Self) -> bool {
        if self.row_bytes != other.row_bytes {
            return self.row_bytes > other.row_bytes;
        }
        self.found.input.is_ok() && other.found.input.is_err()
    }
}
