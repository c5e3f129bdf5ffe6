//! Finds the inputs in a text that also holds prose.

use super::protocol::Found;
use super::scanner::{is_gap, Scanner};
use super::Kit;

/// A stray number just before an input reads as its start, so the next few words get a try too.
const RIVALS: usize = 2;

/// What came of reading an input from one word on.
struct Attempt {
    found: Found,
    end: usize,
    weight: usize,
}

/// Every input, legal or not, in order.
pub fn inputs<K: Kit>(text: &str) -> Vec<Found> {
    let mut starts = word_starts(text).peekable();
    let mut inputs = Vec::new();
    while let Some(start) = starts.next() {
        let mut best = Attempt::at::<K>(text, start);
        if best.merit() == (0, false) || best.is_prose(text) {
            continue;
        }
        for _ in 0..RIVALS {
            let rival = starts.next_if(|&start| start < best.end);
            let rival = rival.map(|start| Attempt::at::<K>(text, start));
            if let Some(rival) = rival.filter(|rival| rival.merit() > best.merit()) {
                best = rival;
            }
        }
        while starts.next_if(|&start| start < best.end).is_some() {}
        inputs.push(best.found);
    }
    inputs
}

fn word_starts(text: &str) -> impl Iterator<Item = usize> + '_ {
    let mut previous = ' ';
    text.char_indices().filter_map(move |(at, c)| {
        // A list may touch what comes before it, as in `solution(["SL"])`.
        let is_start = is_gap(previous, "") && !c.is_whitespace() || matches!(c, '[' | '{');
        previous = c;
        is_start.then_some(at)
    })
}

impl Attempt {
    fn at<K: Kit>(text: &str, offset: usize) -> Self {
        let mut scanner = Scanner::new(&text[offset..]);
        let input = K::read(&mut scanner);
        let input = scanner.no_more_rows().and(input).map(|it| it.to_string());
        Self {
            found: Found { offset, input },
            end: text.len() - scanner.rest.len(),
            weight: scanner.weight,
        }
    }

    /// Lone letters, as in "S, L or R", are an input only on lines of their own.
    fn is_prose(&self, text: &str) -> bool {
        let (start, is_blank) = (self.found.offset, |c| is_gap(c, ""));
        let is_letters = text[start..self.end].chars().all(|c| c.is_alphabetic() || is_blank(c));
        let before = text[..start].chars().rev().take_while(|&c| c != '\n');
        let after = text[self.end..].chars().take_while(|&c| c != '\n');
        self.weight == 0 && is_letters && !before.chain(after).all(is_blank)
    }

    /// Size counts before legality, or the tail of an illegal input could pass for a legal one.
    fn merit(&self) -> (usize, bool) {
        (self.weight, self.found.input.is_ok())
    }
}
