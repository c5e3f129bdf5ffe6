//! Any mix of the accepted forms reads as the clean text does, and nothing else does harm.

use std::io::{self, Read};

use grid_core::{Grid, Reader, Result};
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::{grids, seeded};

const CELLS: &[char] = &['S', 'L', 'R'];
const LEGEND: [(char, char); 3] = [('S', 'S'), ('L', 'L'), ('R', 'R')];

const BREAKS: &[&str] =
    &["\n", "\r\n", "\r", "\n\n", " \n", "\t\r\n  ", "\n\u{a0}", "\u{200b}\n", "\n\u{3000}\n"];
const SPACES: &[&str] = &[" ", "\t", "  ", "\u{a0}", "\u{3000}", " \u{200b}"];
const FRAMES: &[(&str, &str)] = &[
    ("", ""),
    ("\n  ", "\u{1a}"),
    ("예제 입력 1\n", "\n"),
    ("예제 입력 1 복사\r\n", "\r\n\u{1a}"),
    ("입력\n", ""),
    ("입력 1 복사\n", ""),
    ("Input 1)\n", ""),
    ("```python3\n", "\n```"),
    ("```c++17\n", "\n```"),
    ("Input:\n", "\n\n"),
    ("Input: ", ""),
    ("[Input 1] ", ""),
    ("예제 입력 2 ", ""),
    ("**Input # 1 **\n", ""),
    ("input #1\n", " "),
    ("입력값 〉\t", ""),
    ("```\n", "\n```"),
    ("```text\r\n", "\r\n```\r\n"),
    ("**Sample Input 2**\n~~~\n", "\n~~~\n"),
    ("```\n입력\n", "\n```\n"),
];

#[derive(Clone, Copy, Debug)]
enum Encoding {
    Utf8,
    Utf8WithMark,
    Utf16Le,
    Utf16Be,
}

/// One way to write, save and deliver a text.
#[derive(Clone, Debug)]
struct Form {
    frame: (&'static str, &'static str),
    breaks: Vec<&'static str>,
    is_lower_case: bool,
    encoding: Encoding,
    chunk_sizes: Vec<usize>,
}

fn forms() -> impl Strategy<Value = Form> {
    use Encoding::*;
    let breaks = prop_oneof![
        3 => prop::collection::vec(select(BREAKS), 1..4),
        1 => prop::collection::vec(select(SPACES), 1..3),
    ];
    let encodings = select(&[Utf8, Utf8WithMark, Utf16Le, Utf16Be][..]);
    (select(FRAMES), breaks, any::<bool>(), encodings, chunk_sizes()).prop_map(
        |(frame, breaks, is_lower_case, encoding, chunk_sizes)| Form {
            frame,
            breaks,
            is_lower_case,
            encoding,
            chunk_sizes,
        },
    )
}

fn chunk_sizes() -> impl Strategy<Value = Vec<usize>> {
    prop::collection::vec(prop_oneof![1..4usize, 1..100usize], 1..5)
}

impl Form {
    fn read<T>(&self, lines: &[String], read: fn(&mut Reader) -> Result<T>) -> Outcome<T> {
        let mut body = lines[0].clone();
        for (line, line_break) in lines[1..].iter().zip(self.breaks.iter().cycle()) {
            body = body + line_break + line;
        }
        if self.is_lower_case {
            body.make_ascii_lowercase();
        }
        let text = format!("\u{feff}{}{body}{}", self.frame.0, self.frame.1);
        let bytes = match self.encoding {
            Encoding::Utf8 => text.as_bytes()[3..].to_vec(),
            Encoding::Utf8WithMark => text.into_bytes(),
            Encoding::Utf16Le => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Encoding::Utf16Be => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        };
        read_in_chunks(&bytes, &self.chunk_sizes, read)
    }
}

/// What was read, or the message.
type Outcome<T> = std::result::Result<T, String>;

struct Chunks<'a, I>(&'a [u8], I);

impl<I: Iterator<Item = usize>> Read for Chunks<'_, I> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = self.1.next().unwrap().min(buffer.len());
        self.0.read(&mut buffer[..size])
    }
}

fn read_in_chunks<T>(
    bytes: &[u8],
    sizes: &[usize],
    read: fn(&mut Reader) -> Result<T>,
) -> Outcome<T> {
    let whole = |mut input: Reader| -> Result<T> {
        let value = read(&mut input)?;
        input.finish()?;
        Ok(value)
    };
    let chunks = Chunks(bytes, sizes.iter().copied().cycle());
    whole(Reader::strict(chunks)).map_err(|error| error.to_string())
}

fn read_cases(input: &mut Reader) -> Result<Vec<Grid<char>>> {
    let mut grids = Vec::new();
    input.each_case(|input, _| {
        let (height, width) = (input.side()?, input.side()?);
        grids.push(input.grid(height, width, &LEGEND)?);
        Ok(())
    })?;
    Ok(grids)
}

fn read_rows(input: &mut Reader) -> Result<Grid<char>> {
    input.rows(&LEGEND)
}

fn rows(grid: &Grid<char>, between_cells: &str) -> Vec<String> {
    let cells = |row: &[char]| row.iter().map(char::to_string).collect::<Vec<_>>();
    grid.rows().map(|row| cells(row).join(between_cells)).collect()
}

/// Pieces of inputs, which get much further into the reader than random bytes do.
fn scraps() -> impl Strategy<Value = Vec<u8>> {
    let words = "1 2 0 S SL LR [ ] { \" ' , = ``` Input 예제 입력 # : … \u{1a} \u{feff} \u{200b}";
    let words: Vec<&str> = words.split(' ').chain([" ", "\n", "\n", "\r"]).collect();
    let scrap = prop_oneof![
        12 => select(words).prop_map(|word| word.as_bytes().to_vec()),
        1 => select(&[[0xFF, 0xFE], [0xFE, 0xFF], [0x00, 0xD8]][..]).prop_map(Vec::from),
        1 => prop::collection::vec(any::<u8>(), 1..4),
    ];
    prop::collection::vec(scrap, 0..24).prop_map(|scraps| scraps.concat())
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn cases_with_sizes(
        cases in prop::collection::vec(grids(CELLS, 6), 1..4),
        between_cells in prop_oneof![Just(""), select(SPACES)],
        form in forms(),
    ) {
        let mut lines = vec![cases.len().to_string()];
        for grid in &cases {
            lines.push(format!("{} {}", grid.height(), grid.width()));
            lines.extend(rows(grid, between_cells));
        }
        prop_assert_eq!(form.read(&lines, read_cases), Ok(cases));
    }

    #[test]
    fn bare_rows(grid in grids(CELLS, 40), form in forms()) {
        prop_assert_eq!(form.read(&rows(&grid, ""), read_rows), Ok(grid));
    }

    #[test]
    fn lists(
        grid in grids(CELLS, 6),
        (open, close) in select(&[
            ("[", "]"), ("[", ",]"), ("{", "}"), ("grid = [", "]"), ("vector<string> g = {", "};"),
            ("vector<string> g{", "} ;"), ("grid =\n(", ")"),
        ][..]),
        (left, right) in select(&[('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’'), ('”', '”')][..]),
        is_tight: bool,
        form in forms(),
    ) {
        let mut lines = vec![open.to_string()];
        for row in rows(&grid, "") {
            lines.extend([format!("{left}{row}{right}"), ",".into()]);
        }
        *lines.last_mut().unwrap() = close.into();
        let lines = if is_tight { vec![lines.concat()] } else { lines };
        prop_assert_eq!(form.read(&lines, read_rows), Ok(grid));
    }

    #[test]
    fn a_typo_is_refused_at_its_place(
        grid in grids(CELLS, 30),
        at: (prop::sample::Index, prop::sample::Index),
        typo in select(&['x', '0', '…', 'Ｓ', '가', '😀'][..]),
        sizes in chunk_sizes(),
    ) {
        let mut rows = rows(&grid, "");
        let (row, column) = (at.0.index(grid.height()), at.1.index(grid.width()));
        rows[row].replace_range(column..=column, &typo.to_string());
        let text = format!("1\r\n{} {}\r\n{}", grid.height(), grid.width(), rows.join("\r\n"));
        let message = read_in_chunks(text.as_bytes(), &sizes, read_cases).unwrap_err();
        let place = format!("case 1, line {}, column {}:", row + 3, column + 1);
        prop_assert!(message.starts_with(&place) && message.contains(typo), "{}", message);
    }

    #[test]
    fn any_bytes_read_alike_in_any_chunks(
        bytes in prop_oneof![4 => scraps(), 1 => any::<Vec<u8>>()],
        sizes in chunk_sizes(),
    ) {
        let cases = |sizes| read_in_chunks(&bytes, sizes, read_cases);
        let rows = |sizes| read_in_chunks(&bytes, sizes, read_rows);
        prop_assert_eq!(cases(&sizes), cases(&[usize::MAX]));
        prop_assert_eq!(rows(&sizes), rows(&[usize::MAX]));
        for message in [cases(&sizes).err(), rows(&sizes).err()].into_iter().flatten() {
            prop_assert!(message.contains("line ") && !message.contains(char::is_control));
        }
    }
}

#[test]
fn an_endless_stream_is_refused() {
    let starts = [("", "\0\n"), ("", "y\n"), ("", "\u{200b}\n"), ("", "S\n"), ("[", "'S',\n")];
    let mut messages = String::new();
    for (start, repeated) in starts {
        let stream = || start.as_bytes().chain(Endless(repeated.bytes().cycle()));
        let cases = read_cases(&mut Reader::strict(stream()));
        let rows = read_rows(&mut Reader::strict(stream()));
        let (cases, rows) = (cases.unwrap_err(), rows.unwrap_err());
        messages += &format!("{start}{repeated:?} for ever\n  {cases}\n  {rows}\n");
    }
    let line = read_rows(&mut Reader::strict(io::repeat(b'S'))).unwrap_err();
    messages += &format!("an endless line\n  {line}\n");
    insta::assert_snapshot!(messages);
}

struct Endless<I>(I);

impl<I: Iterator<Item = u8>> Read for Endless<I> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        buffer.fill_with(|| self.0.next().unwrap());
        Ok(buffer.len())
    }
}

#[test]
fn a_bare_number_on_a_joined_line_is_data() {
    for heading in ["Input", "입력 예시"] {
        let text = format!("{heading} 1 1 1 S");
        assert_eq!(read_in_chunks(text.as_bytes(), &[1], read_cases).unwrap().len(), 1);
    }
}

#[test]
fn the_limits_themselves_are_accepted() {
    let read = |text: String| read_in_chunks(text.as_bytes(), &[usize::MAX], read_rows).unwrap();
    assert_eq!(read("S".repeat(1_000_000)).width(), 1_000_000);
    assert_eq!(read("S\n".repeat(1_000_000)).height(), 1_000_000);

    let text = format!("1000000{}", " 1".repeat(1_000_000));
    let mut input = Reader::strict(text.as_bytes());
    let mut cases = 0;
    input.each_case(|input, _| input.side().map(|side| cases += side)).unwrap();
    assert_eq!(cases, 1_000_000);
}

#[test]
fn other_parts_are_refused_at_their_place() {
    type Part = fn(&mut Reader) -> Result<()>;
    let parts: [(&str, Part); 12] = [
        ("\n -10", |input| input.integer("a shift", -9..=9).map(drop)),
        ("1 256", |input| input.ints::<u8>(2).map(drop)),
        ("1.5", |input| input.int::<i64>().map(drop)),
        ("é ab", |input| input.values::<char>(2).map(drop)),
        ("0,5", |input| input.float("a ratio").map(drop)),
        ("inf", |input| input.float("a ratio").map(drop)),
        ("\n", |input| input.word("a command").map(drop)),
        ("0 1\n2 3", |input| input.digit_grid(2, 2, 2).map(drop)),
        ("ab\nc", |input| input.char_grid(2, 2).map(drop)),
        ("ab\ncde", |input| input.char_rows().map(drop)),
        ("10001", |input| input.side().and_then(|side| input.char_grid(side, side)).map(drop)),
        ("1\nx\n0", |input| input.each_case_until("0", |input, _| input.side().map(drop))),
    ];
    let mut messages = String::new();
    for (text, read) in parts {
        let message = read_in_chunks(text.as_bytes(), &[1], read).unwrap_err();
        messages += &format!("{text:?}\n  {message}\n");
    }
    insta::assert_snapshot!(messages);
}
