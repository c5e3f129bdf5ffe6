//! Formats that between them use most methods of the reader.

use grid_core::{Reader, Result};

const LEGEND: [(char, u8); 3] = [('0', 7), ('1', 8), ('S', 9)];

/// Reads one format, and describes what it has read.
type Format = fn(&mut Reader) -> Result<String>;

const FORMATS: [Format; 10] = [
    grids,
    digit_grid,
    marked_grid,
    char_grid,
    rows,
    char_rows,
    words,
    cases_until_zeros,
    lines,
    word_and_line,
];

/// What each format makes of the text: a description, or `None` for a refusal.
pub fn read_each(text: &[u8]) -> Vec<Option<String>> {
    let read_whole = |format: Format| -> Result<String> {
        let mut input = Reader::from_bytes(text)?;
        let description = format(&mut input)?;
        input.finish()?;
        Ok(description)
    };
    FORMATS.iter().map(|&format| read_whole(format).ok()).collect()
}

fn grids(input: &mut Reader) -> Result<String> {
    let mut grids = Vec::new();
    input.each_case(|input, _| {
        let (height, width) = (input.side()?, input.side()?);
        grids.push(input.grid(height, width, &LEGEND)?);
        Ok(())
    })?;
    Ok(format!("{grids:?}"))
}

fn digit_grid(input: &mut Reader) -> Result<String> {
    let (height, width) = (input.side()?, input.side()?);
    Ok(format!("{:?}", input.digit_grid(height, width, 1)?))
}

fn marked_grid(input: &mut Reader) -> Result<String> {
    let (height, width) = (input.side()?, input.side()?);
    let (grid, [door]) = input.marked_grid(height, width, &LEGEND, ('#', 6), "door")?;
    Ok(format!("{grid:?} {:?}", door.position))
}

fn char_grid(input: &mut Reader) -> Result<String> {
    let (height, width) = (input.side()?, input.side()?);
    Ok(format!("{:?}", input.char_grid(height, width)?))
}

fn rows(input: &mut Reader) -> Result<String> {
    Ok(format!("{:?}", input.rows(&LEGEND)?))
}

fn char_rows(input: &mut Reader) -> Result<String> {
    Ok(format!("{:?}", input.char_rows()?))
}

fn words(input: &mut Reader) -> Result<String> {
    let integer = input.integer("an integer", -99..=99)?;
    let float = input.float("a float")?;
    let word = input.word("a word")?;
    Ok(format!("{integer} {float} {word}"))
}

fn lines(input: &mut Reader) -> Result<String> {
    Ok(format!("{:?}", Vec::from_iter(std::iter::from_fn(|| input.line().ok()))))
}

fn word_and_line(input: &mut Reader) -> Result<String> {
    let word = input.word("a word")?;
    let mut lines = Vec::new();
    input.each_case_to_end(|input, _| input.line().map(|line| lines.push(line)))?;
    Ok(format!("{word:?} {lines:?}"))
}

fn cases_until_zeros(input: &mut Reader) -> Result<String> {
    let mut numbers = Vec::new();
    input.each_case_until("0 0", |input, _| {
        numbers.push(input.number("a number", 0..=99)?);
        Ok(())
    })?;
    Ok(format!("{numbers:?}"))
}
