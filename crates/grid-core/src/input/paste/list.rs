//! A list of strings as source code writes it, where the judge has `["SL","LR"]`.

use super::characters::Characters;
use crate::input::error::Result;

const BRACKETS: [(char, char); 3] = [('[', ']'), ('{', '}'), ('(', ')')];
/// Editors curl quotes, and not always the right way.
const QUOTES: [[char; 3]; 2] = [['"', '“', '”'], ['\'', '‘', '’']];

/// A list that is being read.
pub(super) struct List {
    pub closer: char,
    /// Within a row, the quotes that can end it.
    pub quotes: Option<[char; 3]>,
}

impl List {
    /// Takes an opening bracket, unless it is a cell.
    pub fn open(text: &mut Characters, is_cell: impl Fn(char) -> bool) -> Result<Option<Self>> {
        for (opener, closer) in BRACKETS {
            if !is_cell(opener) && text.take(|c| c == opener)? {
                return Ok(Some(Self { closer, quotes: None }));
            }
        }
        Ok(None)
    }

    /// Takes the quote that opens a row, or the one that closes it.
    pub fn take_quote(&mut self, text: &mut Characters) -> Result<bool> {
        if let Some(quotes) = self.quotes {
            let is_closed = text.take(|c| quotes.contains(&c))?;
            if is_closed {
                self.quotes = None;
            }
            return Ok(is_closed);
        }
        for quotes in QUOTES {
            if text.take(|c| quotes.contains(&c))? {
                self.quotes = Some(quotes);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Takes a comma, and says whether a row follows it.
    pub fn take_comma(&self, text: &mut Characters) -> Result<bool> {
        if !text.take(|c| c == ',')? {
            return Ok(false);
        }
        text.skip_blanks()?;
        Ok(text.peek()? != Some(self.closer))
    }

    /// Takes the closing bracket, and a semicolon after it.
    pub fn take_closer(&self, text: &mut Characters) -> Result<bool> {
        if !text.take(|c| c == self.closer)? {
            return Ok(false);
        }
        text.skip_blanks()?;
        text.take(|c| c == ';')?;
        Ok(true)
    }
}

/// What follows the declaration that `line` starts with, such as `vector<string> grid =`.
pub(super) fn after_declaration(line: &str) -> Option<&str> {
    let is_in_name =
        |c: char| c.is_ascii_alphanumeric() || c.is_whitespace() || "_:<>[]&".contains(c);
    let rest = line.trim_start_matches(is_in_name);
    let name = &line[..line.len() - rest.len()];
    if rest.starts_with('{') && name.contains(['>', ']']) {
        return Some(rest);
    }
    rest.strip_prefix('=')
}
