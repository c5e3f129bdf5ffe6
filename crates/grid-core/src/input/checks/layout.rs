//! What stands between the rows of a grid whose size is not stated.

use alloc::format;

use super::row::other_case;
use super::{MAX_CELLS, MAX_SIDE};
use crate::input::paste::Trust;
use crate::input::reader::{is_blank, is_space};
use crate::{Error, Grid, Reader, Result};

const BRACKETS: [(u8, u8); 3] = [(b'[', b']'), (b'{', b'}'), (b'(', b')')];

pub(in crate::input) enum Layout {
    /// A list of strings as source code writes it, where the judge has `["SL","LR"]`.
    List {
        closer: u8,
        quote: u8,
    },
    Bare(Gaps),
}

/// The white space between bare rows.
#[derive(Default)]
pub(in crate::input) struct Gaps {
    end_lines: Option<bool>,
}

impl Layout {
    /// Takes the opening bracket of a list, if one comes, and a declaration before it.
    pub fn open(input: &mut Reader, is_cell: impl Fn(u8) -> bool) -> Result<Self> {
        if input.is_at_end()? {
            return Err(input.expected("a list of strings, or rows of cells"));
        }
        let line = input.line_ahead()?;
        let is_data = line.bytes().all(|key| is_blank(key) || is_cell(key));
        let may_declare = !is_data && input.source.trust != Trust::Plain;
        let declaration = declaration(&line).filter(|_| may_declare);
        input.start += declaration.map_or(0, str::len);
        for (opener, closer) in BRACKETS {
            if !is_cell(opener) && take(input, opener)? {
                return Ok(Self::List { closer, quote: b'"' });
            }
        }
        match declaration {
            Some(_) => Err(input.expected("a list of strings")),
            None => Ok(Self::Bare(Gaps::default())),
        }
    }

    /// Goes from the rows of `grid` to the next and checks that one, or else to the grid's end.
    pub fn leads_to_row<T>(
        &mut self,
        input: &mut Reader,
        grid: &Grid<T>,
        is_cell: impl Fn(u8) -> bool,
    ) -> Result<bool> {
        let quote = match self {
            Self::List { closer, quote } => {
                if grid.height > 0 && !take_comma(input, *quote, *closer)? {
                    return Ok(false);
                }
                *quote = take_opening_quote(input)?;
                check_limits(input, grid)?;
                Some(*quote)
            }
            Self::Bare(gaps) => {
                gaps.check(input, grid)?;
                if input.is_at_end()? {
                    check_fence(input, grid.width, is_cell)?;
                    return Ok(false);
                }
                let may_end = input.source.trust == Trust::Plain && grid.height > 0;
                if may_end && !is_at_row(input, &is_cell)? {
                    return Ok(false);
                }
                None
            }
        };
        check_row(input, grid, quote, is_cell)?;
        Ok(true)
    }
}

impl Gaps {
    /// `S L` above `L R` could be two rows or four, so single cells need gaps of one kind.
    pub fn check<T>(&mut self, input: &mut Reader, grid: &Grid<T>) -> Result<()> {
        input.skip(is_space)?;
        let ends_line = input.peek(0)? == Some(b'\n');
        if input.is_at_end()? {
            return Ok(());
        }
        let is_cell_next = grid.width == 1 && input.is_word_end(1)?;
        if is_cell_next && *self.end_lines.get_or_insert(ends_line) != ends_line {
            return Err(input.expected("rows without spaces, since no size is stated"));
        }
        check_limits(input, grid)
    }
}

/// Checks that `grid` has room for one more row.
fn check_limits<T>(input: &Reader, grid: &Grid<T>) -> Result<()> {
    if grid.height >= MAX_SIDE {
        return Err(input.error(format!("at most {MAX_SIDE} rows"), "more"));
    }
    if grid.cells.len() + grid.width > MAX_CELLS {
        return Err(input.error(format!("at most {MAX_CELLS} cells"), "more"));
    }
    Ok(())
}

/// The first row sets the width.
fn check_row<T>(
    input: &mut Reader,
    grid: &Grid<T>,
    quote: Option<u8>,
    is_cell: impl Fn(u8) -> bool,
) -> Result<()> {
    let is_first = grid.height == 0;
    let count = input.cells_at(0, if is_first { MAX_SIDE + 1 } else { grid.width }, &is_cell)?;
    if count > MAX_SIDE {
        return Err(input.error(format!("at most {MAX_SIDE} columns"), "more"));
    }
    let ends_row = |key| is_blank(key) || Some(key) == quote;
    let is_at_end = input.peek(count)?.map_or(true, ends_row);
    if count == 0 || (is_first && !is_at_end) {
        return Err(input.not_a_cell(count, is_cell));
    }
    if count < grid.width || !is_at_end {
        return Err(input.bad_row(count, count, grid.width, ends_row, is_cell)?);
    }
    Ok(())
}

/// Whether the next word is mostly cells. Half will do in capitals, or a typo in a row of two would
/// pass for prose.
fn is_at_row(input: &mut Reader, is_cell: impl Fn(u8) -> bool) -> Result<bool> {
    let size = input.span(|key| !is_blank(key))?;
    let word = &input.unread()[..size];
    let cells = word.iter().filter(|&&key| is_cell(key)).count();
    Ok(2 * cells > size || (2 * cells == size && word.iter().all(u8::is_ascii_uppercase)))
}

/// Refuses a fence that may have swallowed the first of some bare rows.
fn check_fence(input: &Reader, width: usize, is_cell: impl Fn(u8) -> bool) -> Result<()> {
    let is_cell = |key| is_cell(key) || is_cell(other_case(key));
    match input.source.fence() {
        Some(fence) if fence.could_be_row(width, is_cell) => {
            let found = "one that could be, or hold, the first row";
            Err(Error(format!("{}: expected a plain code fence, found {found}", fence.place)))
        }
        _ => Ok(()),
    }
}

fn take_opening_quote(input: &mut Reader) -> Result<u8> {
    for quote in [b'"', b'\''] {
        if take(input, quote)? {
            return Ok(quote);
        }
    }
    Err(input.wrong_character(0, "a row in quotes"))
}

/// Takes what follows a row, and says whether another follows that.
fn take_comma(input: &mut Reader, quote: u8, closer: u8) -> Result<bool> {
    if !take(input, quote)? {
        return Err(input.wrong_character(0, "a cell or the closing quote"));
    }
    let has_comma = take(input, b',')?;
    if take(input, closer)? {
        input.skip(is_space)?;
        if input.peek(0)? == Some(b';') {
            input.start += 1;
        }
        return Ok(false);
    }
    if !has_comma {
        return Err(input.wrong_character(0, &format!("`,` or `{}`", char::from(closer))));
    }
    Ok(true)
}

/// Takes any white space, and then `wanted` if it comes next.
fn take(input: &mut Reader, wanted: u8) -> Result<bool> {
    input.skip(is_blank)?;
    let is_next = input.peek(0)? == Some(wanted);
    if is_next {
        input.start += 1;
    }
    Ok(is_next)
}

/// The declaration that `line` starts with, such as `vector<string> grid =`.
fn declaration(line: &str) -> Option<&str> {
    let is_in_name =
        |c: char| c.is_ascii_alphanumeric() || c.is_whitespace() || "_:<>[]&".contains(c);
    let rest = line.trim_start_matches(is_in_name);
    let name = &line[..line.len() - rest.len()];
    if rest.starts_with('{') && name.contains(['>', ']']) {
        return Some(name);
    }
    rest.starts_with('=').then(|| &line[..=name.len()])
}
