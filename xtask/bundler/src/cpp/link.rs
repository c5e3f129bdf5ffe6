//! Turns a static library into assembler data that holds only what its entry point reaches.
//!
//! It is a small linker, because the host may have none for the judge's machine. Bytes are also
//! a third the size of the same code as instructions, and every assembler reads them alike.

use std::collections::{BTreeMap, HashMap};

use anyhow::{bail, Context, Result};
use itertools::Itertools;
use object::elf::{R_X86_64_64, R_X86_64_GOTPCREL, R_X86_64_GOTPCRELX, R_X86_64_REX_GOTPCRELX};
use object::elf::{R_X86_64_PC32, R_X86_64_PLT32};
use object::read::archive::ArchiveFile;
use object::{File, Object, ObjectSection, ObjectSymbol, RelocationFlags, RelocationTarget};
use object::{SectionIndex, SectionKind, SymbolIndex};

/// Assembly that defines the function `entry` and needs only what the library leaves undefined.
pub fn assembly(library: &[u8], entry: &str) -> Result<String> {
    let files: Vec<File> = (ArchiveFile::parse(library)?.members())
        .map(|member| File::parse(member?.data(library)?))
        .try_collect()?;
    let mut linker = Linker::new(&files)?;
    let &(file, symbol) = linker.globals.get(entry).context("no entry point")?;
    let start = linker.resolve(file, symbol)?;
    while let Some(section) = linker.pending.pop() {
        linker.relocate(section)?;
    }
    let [text, data] = linker.segments.map(|segment| segment.directives());
    let start = start.expression(0);
    Ok(format!(
        ".pushsection .text\n.globl {entry}\n.set {entry},{start}\n.p2align 6\n.LT:\n{text}\
         .popsection\n.pushsection .data\n.p2align 6\n.LD:\n{data}.popsection\n"
    ))
}

/// Code and constants go in the text. What is written, even by the loader, goes in the data.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Part {
    Text,
    Data,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Address<'a> {
    Own(Part, usize),
    External(&'a str),
}

impl Address<'_> {
    fn expression(self, addend: i64) -> String {
        let (base, offset) = match self {
            Self::Own(Part::Text, offset) => (".LT", offset as i64),
            Self::Own(Part::Data, offset) => (".LD", offset as i64),
            Self::External(name) => (name, 0),
        };
        match offset + addend {
            0 => base.into(),
            offset => format!("{base}{offset:+}"),
        }
    }
}

/// A section, by its file's place in the library.
type Section = (usize, SectionIndex);

struct Linker<'a> {
    files: &'a [File<'a>],
    globals: HashMap<&'a str, (usize, SymbolIndex)>,
    placed: HashMap<Section, (Part, usize)>,
    /// Placed, but not yet relocated.
    pending: Vec<Section>,
    /// Where in the data a pointer to each address is kept.
    pointers: HashMap<Address<'a>, usize>,
    segments: [Segment; 2],
}

impl<'a> Linker<'a> {
    fn new(files: &'a [File<'a>]) -> Result<Self> {
        let mut globals = HashMap::new();
        for (index, file) in files.iter().enumerate() {
            for symbol in
                (file.symbols()).filter(|it| it.is_global() && it.section_index().is_some())
            {
                (globals.entry(symbol.name()?)).or_insert((index, symbol.index()));
            }
        }
        Ok(Self {
            files,
            globals,
            placed: HashMap::new(),
            pending: Vec::new(),
            pointers: HashMap::new(),
            segments: Default::default(),
        })
    }

    /// The address of a symbol, whose section is placed now if it was not yet.
    fn resolve(&mut self, file: usize, symbol: SymbolIndex) -> Result<Address<'a>> {
        let symbol = self.files[file].symbol_by_index(symbol)?;
        let Some(index) = symbol.section_index() else {
            return match self.globals.get(symbol.name()?) {
                Some(&(file, symbol)) => self.resolve(file, symbol),
                _ => Ok(Address::External(symbol.name()?)),
            };
        };
        let (part, start) = self.place((file, index))?;
        Ok(Address::Own(part, start + symbol.address() as usize))
    }

    fn place(&mut self, key: Section) -> Result<(Part, usize)> {
        if let Some(&place) = self.placed.get(&key) {
            return Ok(place);
        }
        let section = self.files[key.0].section_by_index(key.1)?;
        let part = match section.kind() {
            _ if section.align() > 64 => bail!("a static is aligned to more than 64 bytes"),
            SectionKind::Text | SectionKind::ReadOnlyData | SectionKind::ReadOnlyString => {
                Part::Text
            }
            SectionKind::Data | SectionKind::UninitializedData => Part::Data,
            _ => bail!("the section {} has no place in it", section.name()?),
        };
        let bytes = &mut self.segments[part as usize].bytes;
        let start = bytes.len().next_multiple_of(section.align().max(1) as usize);
        bytes.resize(start, 0);
        bytes.extend(section.data()?);
        bytes.resize(start + section.size() as usize, 0);
        self.placed.insert(key, (part, start));
        self.pending.push(key);
        Ok((part, start))
    }

    fn relocate(&mut self, key: Section) -> Result<()> {
        let (part, start) = self.placed[&key];
        for (offset, relocation) in self.files[key.0].section_by_index(key.1)?.relocations() {
            let (RelocationFlags::Elf { r_type }, RelocationTarget::Symbol(symbol)) =
                (relocation.flags(), relocation.target())
            else {
                bail!("unknown relocation {relocation:?}");
            };
            let (at, addend) = (start + offset as usize, relocation.addend());
            let target = match (r_type, self.resolve(key.0, symbol)?) {
                (R_X86_64_64, target) => {
                    self.segments[part as usize].point(at, target.expression(addend));
                    continue;
                }
                (R_X86_64_PC32 | R_X86_64_PLT32, target @ Address::Own(..)) => target,
                (R_X86_64_GOTPCREL | R_X86_64_GOTPCRELX | R_X86_64_REX_GOTPCRELX, target) => {
                    self.pointer_to(target)
                }
                (_, target) => bail!("relocation {r_type} of {}", target.expression(0)),
            };
            let segment = &mut self.segments[part as usize];
            match target {
                Address::Own(same, offset) if same == part => {
                    let distance = i32::try_from(offset as i64 + addend - at as i64)?;
                    segment.bytes[at..at + 4].copy_from_slice(&distance.to_le_bytes());
                }
                _ => {
                    let directive = format!(".long {}-.", target.expression(addend));
                    segment.holes.insert(at, (4, directive));
                }
            }
        }
        Ok(())
    }

    fn pointer_to(&mut self, target: Address<'a>) -> Address<'a> {
        let data = &mut self.segments[Part::Data as usize];
        let offset = self.pointers.entry(target).or_insert_with(|| {
            let at = data.bytes.len().next_multiple_of(8);
            data.bytes.resize(at + 8, 0);
            data.point(at, target.expression(0));
            at
        });
        Address::Own(Part::Data, *offset)
    }
}

#[derive(Default)]
struct Segment {
    bytes: Vec<u8>,
    /// By offset, the size and the directive of each value that only the final link knows.
    holes: BTreeMap<usize, (usize, String)>,
}

impl Segment {
    fn point(&mut self, at: usize, expression: String) {
        self.holes.insert(at, (8, format!(".quad {expression}")));
    }

    fn directives(&self) -> String {
        let (mut directives, mut done) = (Vec::new(), 0);
        for (&at, (size, directive)) in &self.holes {
            numbers(&self.bytes[done..at], &mut directives);
            directives.push(directive.clone());
            done = at + size;
        }
        numbers(&self.bytes[done..], &mut directives);
        let fits = |line: &str, next: &str| line.len() + next.len() < 400;
        let join = |line: String, next: String| match fits(&line, &next) {
            true => Ok(line + ";" + &next),
            false => Err((line, next)),
        };
        (directives.into_iter().coalesce(join).map(|line| line + "\n")).collect()
    }
}

/// Spells `bytes` as the widest numbers that fit, and a long run of zeros as its length.
fn numbers(mut bytes: &[u8], directives: &mut Vec<String>) {
    while !bytes.is_empty() {
        let zeros = bytes.iter().take_while(|&&byte| byte == 0).count();
        let kinds = [(16, "octa"), (8, "quad"), (4, "long"), (2, "word")];
        let fitting = kinds.into_iter().find(|&(size, _)| size <= bytes.len());
        let (size, kind) = fitting.unwrap_or((1, "byte"));
        let number = |bytes: &[u8]| {
            let value = (bytes.iter().rev()).fold(0, |high, &low| high << 8 | u128::from(low));
            format!("{value:#x}")
        };
        let (used, directive) = if zeros >= 16 {
            (zeros, format!(".zero {zeros}"))
        } else {
            let used = size * (bytes.len() / size).min(8);
            let numbers = bytes[..used].chunks(size).map(number).join(",");
            (used, format!(".{kind} {numbers}"))
        };
        directives.push(directive);
        bytes = &bytes[used..];
    }
}
