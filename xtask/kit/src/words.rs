//! Reads an input word by word, since a post may have lost its line breaks.

use std::ops::RangeInclusive;

use crate::board::Board;
use crate::scanner::Source;

/// What Markdown puts around an input, unless the problem uses it for a cell.
const MARKUP: [char; 3] = ['`', '>', '|'];
const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];
const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];

/// A text in which the statement's limits hold, and which may go on after the input.
pub struct Words<'a> {
    pub rest: &'a str,
    /// How much of the text passed looks like rows, legal or not: what tells an input from prose.
    pub row_bytes: usize,
    /// The cells and the width of the grid just read, if the text stated its height.
    last_grid: Option<(String, usize)>,
}

impl Source for Words<'_> {
    fn number(&mut self, name: &str, range: RangeInclusive<usize>) -> Result<usize, String> {
        self.last_grid = None;
        let word = self.word("");
        match word.parse::<usize>() {
            // A leading zero marks a row of digits, not a number.
            Ok(number) if range.contains(&number) && number.to_string() == word => Ok(number),
            _ => {
                let (low, high) = range.into_inner();
                Err(format!("expected {name} from {low} to {high}, found {}", quoted(word)))
            }
        }
    }

    fn grid(&mut self, height: usize, width: usize, cells: &str) -> Result<Board, String> {
        let mut rows = Vec::new();
        for number in 1..=height {
            let mut row = self.row(cells).to_owned();
            while !row.is_empty() && row.len() < width && self.has_spaced_cell(cells) {
                row += self.word(cells);
            }
            if let Err(fault) = check_row(number, &row, width, cells) {
                self.take_rows(cells);
                return Err(fault);
            }
            rows.push(row);
        }
        self.last_grid = Some((cells.to_owned(), width));
        let rows: Vec<&str> = rows.iter().map(String::as_str).collect();
        board(&rows, cells)
    }

    fn rows(&mut self, limit: usize, cells: &str) -> Result<Board, String> {
        let start = self.rest.trim_start_matches(|c| is_gap(c, cells));
        let rows = match start.strip_prefix(OPENERS) {
            Some(list) => self.list(list, cells)?,
            None => self.bare_rows(start, cells)?,
        };
        let board = board(&rows, cells)?;
        let (height, width) = (board.height(), board.width());
        if height.max(width) > limit {
            return Err(format!("the grid is {height}×{width}, but a side is {limit} at most"));
        }
        Ok(board)
    }
}

impl<'a> Words<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, row_bytes: 0, last_grid: None }
    }

    /// Refuses a row more than the text stated, which would otherwise pass for prose.
    pub fn no_more_rows(&mut self) -> Result<(), String> {
        let Some((cells, width)) = self.last_grid.take() else {
            return Ok(());
        };
        let next = self.peek(&cells);
        if next.len() != width || !next.chars().all(|c| cells.contains(c)) {
            return Ok(());
        }
        self.take_rows(&cells);
        Err("there are more rows than stated".into())
    }

    pub fn finish(&mut self) -> Result<(), String> {
        match self.word("") {
            "" => Ok(()),
            word => Err(format!("expected the end, found {}", quoted(word))),
        }
    }

    /// Reads rows from `start`, which is the text from the next word on.
    fn bare_rows(&mut self, start: &str, cells: &str) -> Result<Vec<&'a str>, String> {
        let rows = self.take_rows(cells);
        let taken = &start[..start.len().saturating_sub(self.rest.len())];
        let line_count = taken.lines().filter(|line| !line.trim().is_empty()).count();
        let some_share_a_line = line_count < rows.len();
        if line_count > 1 && some_share_a_line && rows.iter().all(|row| row.len() == 1) {
            self.row_bytes += rows.len();
            return Err("with spaces between the cells, the rows could be read two ways".into());
        }
        Ok(rows)
    }

    /// Reads a list from just after its opening bracket.
    fn list(&mut self, text: &'a str, cells: &str) -> Result<Vec<&'a str>, String> {
        const NO_LIST: &str = "expected a whole list of rows in quotes";
        if !text.trim_start().starts_with(QUOTES) {
            return Err(NO_LIST.into());
        }
        // Stopping at the next list keeps a text full of open lists from taking quadratic time.
        let opens_list = |c| OPENERS.contains(&c) && !cells.contains(c);
        let end = text.find(|c| CLOSERS.contains(&c) || opens_list(c)).ok_or(NO_LIST)?;
        self.rest = text[end..].strip_prefix(CLOSERS).ok_or(NO_LIST)?;
        let items = text[..end].trim_end().trim_end_matches(',').split(',');
        let rows: Vec<_> = items.map(|item| item.trim().trim_matches(QUOTES)).collect();
        for row in &rows {
            self.count_row(row, cells);
        }
        Ok(rows)
    }

    /// Whether the next word is a single character on the same line.
    fn has_spaced_cell(&self, cells: &str) -> bool {
        let after_gap = self.rest.trim_start_matches(|c| c != '\n' && is_gap(c, cells));
        !after_gap.starts_with('\n') && self.peek(cells).len() == 1
    }

    /// Takes words for as long as they look like rows.
    fn take_rows(&mut self, cells: &str) -> Vec<&'a str> {
        let mut rows = Vec::new();
        while is_like_row(self.peek(cells), cells) {
            rows.push(self.row(cells));
        }
        rows
    }

    fn row(&mut self, cells: &str) -> &'a str {
        let row = self.word(cells);
        self.count_row(row, cells);
        row
    }

    /// A lone character does not count: prose is full of them.
    fn count_row(&mut self, word: &str, cells: &str) {
        if word.len() > 1 && is_like_row(word, cells) {
            self.row_bytes += word.len();
        }
    }

    fn peek(&self, cells: &str) -> &'a str {
        Self::new(self.rest).word(cells)
    }

    /// The next word, which is empty at the end.
    fn word(&mut self, cells: &str) -> &'a str {
        let text = self.rest.trim_start_matches(|c| is_gap(c, cells));
        let length = text.find(|c| is_gap(c, cells)).unwrap_or(text.len());
        self.rest = &text[length..];
        &text[..length]
    }
}

pub fn is_gap(c: char, cells: &str) -> bool {
    c.is_whitespace() || (MARKUP.contains(&c) && !cells.contains(c))
}

/// Mostly cells. Half will do in capitals, or a typo in a row of two would pass for prose.
fn is_like_row(word: &str, cells: &str) -> bool {
    let cell_count = word.chars().filter(|&c| cells.contains(c)).count();
    let is_capitals = !word.is_empty() && word.chars().all(|c| c.is_ascii_uppercase());
    if is_capitals {
        2 * cell_count >= word.len()
    } else {
        2 * cell_count > word.len()
    }
}

fn board(rows: &[&str], cells: &str) -> Result<Board, String> {
    let width = rows.first().ok_or("expected a grid")?.len();
    for (number, row) in (1..).zip(rows) {
        check_row(number, row, width, cells)?;
    }
    Ok(Board::from_fn(rows.len(), width, |row, column| rows[row].as_bytes()[column]))
}

fn check_row(number: usize, row: &str, width: usize, cells: &str) -> Result<(), String> {
    if let Some(stray) = row.chars().find(|&c| !cells.contains(c)) {
        let stray = quoted(&stray.to_string());
        return Err(format!("row {number} has {stray}, but a cell is one of `{cells}`"));
    }
    if row.is_empty() {
        return Err(format!("row {number} is missing"));
    }
    if row.len() != width {
        return Err(format!("row {number} has length {}, not {width}", row.len()));
    }
    Ok(())
}

fn quoted(word: &str) -> String {
    if word.is_empty() {
        return "nothing".into();
    }
    let start: String = word.chars().take(20).collect();
    let ellipsis = if start == word { "" } else { "…" };
    format!("`{}{ellipsis}`", start.escape_debug())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(result: Result<Board, String>) -> String {
        result.map_or_else(|fault| fault, |board| board.to_string())
    }

    #[test]
    fn reads_a_grid_of_stated_size_or_says_why_not() {
        for (text, expected) in [
            ("ab\nb|", "ab\nb|\n"),
            ("> `a b`\n> `b |`", "ab\nb|\n"),
            ("a\nb\nab", "row 1 has length 1, not 2"),
            ("ab abb", "row 2 has length 3, not 2"),
            ("ab", "row 2 is missing"),
            ("aé ab", "row 1 has `é`, but a cell is one of `ab|`"),
        ] {
            assert_eq!(shown(Words::new(text).grid(2, 2, "ab|")), expected);
        }
    }

    #[test]
    fn reads_a_list_or_bare_rows_or_says_why_not() {
        for (text, expected) in [
            (r#"["ab","ba"] [4]"#, "ab\nba\n"),
            ("{ “ab”,\n'ba', };", "ab\nba\n"),
            ("ab ba then prose", "ab\nba\n"),
            ("a b a", "the grid is 3×1, but a side is 2 at most"),
            ("['ab','a']", "row 2 has length 1, not 2"),
            ("['']", "row 1 is missing"),
            ("['ab'", "expected a whole list of rows in quotes"),
            ("prose", "expected a grid"),
        ] {
            assert_eq!(shown(Words::new(text).rows(2, "ab")), expected);
        }
    }

    #[test]
    fn a_number_is_plain_and_in_range() {
        assert_eq!(Words::new(" 12 x").number("N", 1..=12), Ok(12));
        for word in ["13", "0", "01", "+1", "1x", "99999999999999999999"] {
            let fault = format!("expected N from 1 to 12, found `{word}`");
            assert_eq!(Words::new(word).number("N", 1..=12), Err(fault));
        }
    }
}
