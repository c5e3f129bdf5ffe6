//! A solver that is built both ways. The variable `SOLVE` says what it does.

mod formats;

use std::io::{self, Write};
use std::process::ExitCode;

use grid_core::{Output, Reader, Result};

fn main() -> ExitCode {
    grid_core::run("Probes the reader.", solve)
}

fn solve(input: &mut Reader, output: &mut Output) -> Result<()> {
    match &*std::env::var("SOLVE").unwrap() {
        "number" => writeln!(output, "{}", input.number("N", 0..=9)?),
        "word" => writeln!(output, "{}", input.word("a word")?),
        "lines" => {
            while let Ok(line) = input.line() {
                writeln!(output, "[{line}]");
            }
        }
        "cases" => input.each_case_until(".", |input, _| {
            writeln!(output, "[{}]", input.line()?);
            Ok(())
        })?,
        "hour" => print_hour(output, input.line()?[..2].parse()?)?,
        "list" => writeln!(output, "{}", input.rows(&[('S', ())])?.height()),
        "sums" => input.each_case_to_end(|input, _| {
            writeln!(output, "{}", input.ints::<i32>(2)?.iter().sum::<i32>());
            Ok(())
        })?,
        "talk" => talk(input, output)?,
        _ => answer_each_line(input, output)?,
    }
    Ok(())
}

fn print_hour(mut output: impl Write, hour: u8) -> io::Result<()> {
    writeln!(output, "{hour}")
}

/// Speaks first, and then answers each part of the input before the next is sent.
fn talk(input: &mut Reader, output: &mut Output) -> Result<()> {
    println!("ready");
    println!("{}", input.number("N", 0..=9)?);
    println!("{}", input.line()?);
    println!("{}", input.digit_grid(1, 2, 9)?.to_text(",").trim_end());
    write!(output, "{}", input.grid(1, 2, &[('a', 'b')])?.to_text(","));
    output.flush()?;
    writeln!(output, "{}", input.value::<f64>()?);
    Ok(())
}

/// Each line is a size and the bytes of a text. Prints what the formats make of it, between tabs.
fn answer_each_line(input: &mut Reader, output: &mut Output) -> Result<()> {
    input.each_case_to_end(|input, _| {
        let size = input.int()?;
        let readings =
            formats::read_each(&input.ints(size)?).into_iter().map(Option::unwrap_or_default);
        writeln!(output, "{}", readings.collect::<Vec<_>>().join("\t"));
        Ok(())
    })
}
