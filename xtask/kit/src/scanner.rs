//! Reads an input word by word, since a paste may have lost its line breaks.

use std::ops::RangeInclusive;

use super::Board;

/// What Markdown puts around an input, unless the problem uses it for a cell.
const MARKUP: &str = "`>|";
const QUOTES: &str = "\"'“”‘’";

/// The text that [`Kit::read`](super::Kit::read) reads. Each error says what is wrong with it.
///
/// `cells` lists the ASCII characters that a grid may hold.
pub struct Scanner<'a> {
    pub(super) rest: &'a str,
    /// How much of the text passed looks like rows, legal or not: what tells an input from prose.
    pub(super) weight: usize,
    /// The cells and the width of the grid just read, if the text stated its height.
    last_grid: Option<(String, usize)>,
}

impl<'a> Scanner<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { rest: text, weight: 0, last_grid: None }
    }

    /// Reads a number within `range`. Errors call it `name`.
    pub fn number(&mut self, name: &str, range: RangeInclusive<usize>) -> Result<usize, String> {
        self.last_grid = None;
        let word = self.word("");
        // A leading zero marks a row of digits, not a number.
        let is_plain = |number: &usize| number.to_string() == word;
        let number = word.parse().ok().filter(is_plain);
        number.filter(|it| range.contains(it)).ok_or_else(|| {
            let (low, high, found) = (range.start(), range.end(), quoted(word));
            format!("expected {name} from {low} to {high}, found {found}")
        })
    }

    /// Reads `height` rows of `width` cells, which may have spaces between them.
    pub fn grid(&mut self, height: usize, width: usize, cells: &str) -> Result<Board, String> {
        let mut rows = Vec::new();
        for number in 1..=height {
            let mut row = self.row(cells).to_owned();
            while row.len() < width && self.continues(&row, cells) {
                row += self.word(cells);
            }
            if let Err(fault) = check_row(number, &row, width, cells) {
                self.pass_rows(cells);
                return Err(fault);
            }
            rows.push(row);
        }
        self.last_grid = Some((cells.to_owned(), width));
        board(&rows, cells)
    }

    /// Reads a grid of unstated size, with sides up to `limit`: `["AB","BA"]`, or bare rows.
    pub fn rows(&mut self, limit: usize, cells: &str) -> Result<Board, String> {
        let start = self.rest.trim_start_matches(|c| is_gap(c, cells));
        let rows = match start.strip_prefix(['[', '{', '(']) {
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

    /// Reads rows from `start`, which is the next word on.
    fn bare_rows(&mut self, start: &str, cells: &str) -> Result<Vec<&'a str>, String> {
        let rows = self.pass_rows(cells);
        let passed = &start[..start.len().saturating_sub(self.rest.len())];
        let lines = passed.lines().filter(|it| !it.trim().is_empty()).count();
        if (2..rows.len()).contains(&lines) && rows.iter().all(|row| row.len() == 1) {
            self.weight += rows.len();
            return Err("with spaces between the cells, the rows could be read two ways".into());
        }
        Ok(rows)
    }

    /// Reads a list from just after its opening bracket.
    fn list(&mut self, text: &'a str, cells: &str) -> Result<Vec<&'a str>, String> {
        let is_quote = |c| QUOTES.contains(c);
        let (list, rest) = (text.split_once([']', '}', ')']))
            .filter(|(list, _)| list.trim_start().starts_with(is_quote))
            .ok_or("expected a whole list of rows in quotes")?;
        self.rest = rest;
        let items = list.trim_end().trim_end_matches(',').split(',');
        let rows: Vec<_> = items.map(|it| it.trim().trim_matches(is_quote)).collect();
        self.weight += rows.iter().map(|row| weight(row, cells)).sum::<usize>();
        Ok(rows)
    }

    /// Refuses a row more than the text stated, which would otherwise pass for prose.
    pub(super) fn no_more_rows(&mut self) -> Result<(), String> {
        let Some((cells, width)) = self.last_grid.take() else {
            return Ok(());
        };
        if check_row(0, self.peek(&cells), width, &cells).is_err() {
            return Ok(());
        }
        self.pass_rows(&cells);
        Err("there are more rows than stated".into())
    }

    pub(super) fn finish(&mut self) -> Result<(), String> {
        match self.word("") {
            "" => Ok(()),
            word => Err(format!("expected the end, found {}", quoted(word))),
        }
    }

    /// Whether the next word is one more cell of a row that is written with spaces.
    fn continues(&self, row: &str, cells: &str) -> bool {
        let next = self.peek(cells);
        let gap = &self.rest[..self.rest.find(next).unwrap_or(0)];
        !row.is_empty() && next.len() == 1 && !gap.contains('\n')
    }

    fn pass_rows(&mut self, cells: &str) -> Vec<&'a str> {
        let mut rows = Vec::new();
        while is_like_row(self.peek(cells), cells) {
            rows.push(self.row(cells));
        }
        rows
    }

    fn row(&mut self, cells: &str) -> &'a str {
        let row = self.word(cells);
        self.weight += weight(row, cells);
        row
    }

    fn peek(&self, cells: &str) -> &'a str {
        Self::new(self.rest).word(cells)
    }

    /// The next word, which is empty at the end.
    fn word(&mut self, cells: &str) -> &'a str {
        let text = self.rest.trim_start_matches(|c| is_gap(c, cells));
        let (word, rest) = text.split_at(text.find(|c| is_gap(c, cells)).unwrap_or(text.len()));
        self.rest = rest;
        word
    }
}

pub(super) fn is_gap(c: char, cells: &str) -> bool {
    c.is_whitespace() || MARKUP.chars().any(|it| it == c) && !cells.contains(c)
}

fn is_cell(c: char, cells: &str) -> bool {
    cells.chars().any(|cell| cell == c)
}

/// Mostly cells. Half will do in capitals, or a typo in a row of two would pass for prose.
fn is_like_row(word: &str, cells: &str) -> bool {
    let is_capitals = !word.is_empty() && word.chars().all(|c| c.is_ascii_uppercase());
    2 * word.chars().filter(|&c| is_cell(c, cells)).count() + usize::from(is_capitals) > word.len()
}

/// A lone character weighs nothing: prose is full of them.
fn weight(word: &str, cells: &str) -> usize {
    usize::from(word.len() > 1 && is_like_row(word, cells)) * word.len()
}

fn board(rows: &[impl AsRef<str>], cells: &str) -> Result<Board, String> {
    let rows: Vec<&str> = rows.iter().map(AsRef::as_ref).collect();
    let width = rows.first().ok_or("expected a grid")?.len();
    for (number, row) in (1..).zip(&rows) {
        check_row(number, row, width, cells)?;
    }
    let cell = |row: usize, column| rows[row].as_bytes()[column];
    Ok(Board::from_fn(rows.len(), width, cell))
}

fn check_row(number: usize, row: &str, width: usize, cells: &str) -> Result<(), String> {
    match (row.chars().find(|&c| !is_cell(c, cells)), row.len()) {
        (Some(stray), _) => {
            let stray = quoted(&stray.to_string());
            Err(format!("row {number} has {stray}, but a cell is one of `{cells}`"))
        }
        (None, 0) => Err(format!("row {number} is missing")),
        (None, length) if length != width => {
            Err(format!("row {number} has length {length}, not {width}"))
        }
        _ => Ok(()),
    }
}

fn quoted(word: &str) -> String {
    let start: String = word.chars().take(20).collect();
    match word {
        "" => "nothing".into(),
        _ if start == word => format!("`{}`", start.escape_debug()),
        _ => format!("`{}…`", start.escape_debug()),
    }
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
            assert_eq!(shown(Scanner::new(text).grid(2, 2, "ab|")), expected);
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
            assert_eq!(shown(Scanner::new(text).rows(2, "ab")), expected);
        }
    }

    #[test]
    fn a_number_is_plain_and_in_range() {
        assert_eq!(Scanner::new(" 12 x").number("N", 1..=12), Ok(12));
        for word in ["13", "0", "01", "+1", "1x", "99999999999999999999"] {
            let fault = format!("expected N from 1 to 12, found `{word}`");
            assert_eq!(Scanner::new(word).number("N", 1..=12), Err(fault));
        }
    }
}
