//! A kit as a program.

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use super::protocol::{Found, Request, END};
use super::{find, largest, legal_text, parse, sample, Kit};

/// A reply of simpler inputs stops at either limit, since the first that fails makes the rest moot.
const BATCH_INPUTS: usize = 32;
const BATCH_BYTES: usize = 4 << 20;

/// The whole of a kit's `main`: answers one request from `cargo xtask`.
pub fn serve<K: Kit>() -> ExitCode {
    let Err(error) = respond::<K>() else {
        return ExitCode::SUCCESS;
    };
    eprintln!("{error}");
    ExitCode::FAILURE
}

fn respond<K: Kit>() -> Result<(), Box<dyn Error>> {
    let words: Vec<_> = std::env::args_os().skip(1).collect();
    let words: Vec<_> = words.iter().filter_map(|word| word.to_str()).collect();
    let request = Request::decode(&words).ok_or(
        "this program serves `cargo xtask stress`, `import` and `bench`; run one of those",
    )?;
    let mut stdout = io::BufWriter::new(io::stdout());
    for text in reply::<K>(request, &io::read_to_string(io::stdin())?)? {
        write!(stdout, "{text}{END}")?;
    }
    Ok(stdout.flush()?)
}

fn reply<K: Kit>(request: Request, text: &str) -> Result<Vec<String>, String> {
    Ok(match request {
        Request::Sample { seed, run } => {
            let input = sample::<K>(seed, run);
            vec![legal_text(&input)?, input.reference()]
        }
        Request::Shapes => K::LARGEST.iter().map(|it| it.0.to_owned()).collect(),
        Request::Largest(index) => {
            let shape = K::LARGEST.get(index).ok_or("it has no such shape")?;
            vec![legal_text(&largest(shape))?]
        }
        Request::Answer => vec![parse::<K>(text)?.reference()],
        Request::Smaller(skip) => (parse::<K>(text)?.smaller().skip(skip))
            .take((BATCH_BYTES / text.len().max(1)).clamp(1, BATCH_INPUTS))
            .map(|input| legal_text(&input).unwrap_or_default())
            .collect(),
        Request::Check => {
            let input = parse::<K>(text).map(|input| input.to_string());
            vec![Found { offset: 0, input }.encode()]
        }
        Request::Find => find::inputs::<K>(text).iter().map(Found::encode).collect(),
    })
}
