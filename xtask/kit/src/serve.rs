//! A kit as a program.

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use fastrand::Rng;

use crate::find::{self, Cells};
use crate::kit::{judge_form, legal_text, parse, sample, Kit};
use crate::protocol::{Found, Request, END};

/// A reply of simpler inputs stops at either limit, since only the first that fails is of use.
const BATCH_INPUTS: usize = 32;
const BATCH_BYTES: usize = 4 << 20;

/// The whole of a kit's `main`: answers one request from `cargo xtask`.
pub fn serve<K: Kit>() -> ExitCode {
    match respond::<K>() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn respond<K: Kit>() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let words: Vec<_> = arguments.iter().filter_map(|word| word.to_str()).collect();
    let request = Request::decode(&words)
        .ok_or("this program serves `xtask stress`, `import` and `bench`; run one of those")?;
    let text = io::read_to_string(io::stdin())?;
    let mut stdout = io::BufWriter::new(io::stdout());
    for text in reply::<K>(request, &text)? {
        write!(stdout, "{text}{END}")?;
    }
    stdout.flush()?;
    Ok(())
}

fn reply<K: Kit>(request: Request, text: &str) -> Result<Vec<String>, String> {
    let mut texts = Vec::new();
    match request {
        Request::Sample { seed, run } => {
            let input = sample::<K>(seed, run);
            texts.push(legal_text(&input)?);
            texts.push(input.reference());
        }
        Request::Shapes => texts.extend(K::LARGEST.iter().map(|&(name, _)| name.to_owned())),
        Request::Largest(index) => {
            let (_, make) = K::LARGEST.get(index).ok_or("it has no such shape")?;
            let input = make(&mut Rng::with_seed(0));
            texts.push(legal_text(&input)?);
        }
        Request::Answer => texts.push(parse::<K>(text)?.reference()),
        Request::Smaller(skip) => {
            let count = (BATCH_BYTES / text.len().max(1)).clamp(1, BATCH_INPUTS);
            for input in parse::<K>(text)?.smaller().skip(skip).take(count) {
                texts.push(legal_text(&input).unwrap_or_default());
            }
        }
        Request::Check => {
            let cells = Cells::of::<K>();
            for part in text.split_terminator(END) {
                let input = parse::<K>(&cells.without_markup(part)).map(|input| input.to_string());
                texts.push(Found { span: 0..part.len(), input }.encode());
            }
        }
        Request::Find => {
            let cells = Cells::of::<K>();
            for part in text.split_terminator(END) {
                texts.extend(find::inputs::<K>(part, &cells).iter().map(Found::encode));
                texts.push(String::new());
            }
        }
        Request::JudgeForm => {
            for case in text.split_terminator(END) {
                texts.push(judge_form::<K>(case).unwrap_or_default());
            }
        }
    }
    Ok(texts)
}
