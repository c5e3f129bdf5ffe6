//! Turns a static library into assembler data that holds only what its entry point reaches.
//!
//! It is a small linker, because the host may have none for the judge's machine. Bytes are also
//! a third the size of the same code as instructions, and every assembler reads them alike.

mod segment;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use anyhow::{bail, ensure, Context, Result};
use object::elf::{R_X86_64_64, R_X86_64_GOTPCREL, R_X86_64_GOTPCRELX, R_X86_64_REX_GOTPCRELX};
use object::elf::{R_X86_64_PC32, R_X86_64_PLT32};
use object::read::archive::ArchiveFile;
use object::{File, Object, ObjectSection, ObjectSymbol, RelocationFlags, RelocationTarget};
use object::{SectionIndex, SectionKind, SymbolIndex};

use self::segment::Segment;

/// Of each part's start, and so the most that a section can have.
const ALIGNMENT: usize = 64;

/// Assembly that defines the function `entry` and needs only what the library leaves undefined.
pub fn assembly(library: &[u8], entry: &str) -> Result<String> {
    let mut files = Vec::new();
    for member in ArchiveFile::parse(library)?.members() {
        files.push(File::parse(member?.data(library)?)?);
    }
    link(&files, entry)
}

fn link(files: &[File], entry: &str) -> Result<String> {
    let mut linker = Linker::new(files)?;
    let &symbol = linker.globals.get(entry).context("no entry point")?;
    let start = linker.resolve(symbol)?.expression(0);
    while let Some(section) = linker.pending.pop() {
        linker.relocate(section)?;
    }
    let mut assembly = format!(".globl {entry}\n.set {entry},{start}\n");
    for (part, contents) in [
        (Part::Text, linker.text.assembly()),
        (Part::Data, linker.data.assembly()),
        (Part::Zeroed, format!(".zero {}\n", linker.zeroed_size.max(1))),
    ] {
        let (section, label) = part.section_and_label();
        assembly += &format!(".pushsection {section}\n.balign {ALIGNMENT}\n{label}:\n");
        assembly += &format!("{contents}.popsection\n");
    }
    Ok(assembly)
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Part {
    /// Code and constants.
    Text,
    /// What is written, even if only by the loader.
    Data,
    /// What starts as zeros, and takes no room in the program's file.
    Zeroed,
}

impl Part {
    fn section_and_label(self) -> (&'static str, &'static str) {
        match self {
            Self::Text => (".text", ".LT"),
            Self::Data => (".data", ".LD"),
            Self::Zeroed => (".bss", ".LZ"),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Address<'a> {
    /// An offset in a part.
    Own(Part, usize),
    /// A symbol of libc or of the C++ around the assembly.
    External(&'a str),
}

impl Address<'_> {
    fn expression(self, addend: i64) -> String {
        let (base, offset) = match self {
            Self::Own(part, offset) => (part.section_and_label().1, offset as i64 + addend),
            Self::External(name) => (name, addend),
        };
        if offset == 0 {
            return base.to_owned();
        }
        format!("{base}{offset:+}")
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Section {
    file: usize,
    index: SectionIndex,
}

#[derive(Clone, Copy)]
struct Symbol {
    file: usize,
    index: SymbolIndex,
}

#[derive(Default)]
struct Linker<'a> {
    files: &'a [File<'a>],
    globals: HashMap<&'a str, Symbol>,
    placed: HashMap<Section, (Part, usize)>,
    /// Placed, but not yet relocated.
    pending: Vec<Section>,
    /// Where in the data a pointer to each address is kept.
    pointers: HashMap<Address<'a>, usize>,
    text: Segment,
    data: Segment,
    zeroed_size: usize,
}

impl<'a> Linker<'a> {
    fn new(files: &'a [File<'a>]) -> Result<Self> {
        let mut globals = HashMap::new();
        for (file, contents) in files.iter().enumerate() {
            for symbol in contents.symbols() {
                if symbol.is_global() && symbol.section_index().is_some() {
                    globals.entry(symbol.name()?).or_insert(Symbol { file, index: symbol.index() });
                }
            }
        }
        Ok(Self { files, globals, ..Self::default() })
    }

    /// The address of a symbol, whose section is placed now if it was not yet.
    fn resolve(&mut self, Symbol { file, index }: Symbol) -> Result<Address<'a>> {
        let symbol = self.files[file].symbol_by_index(index)?;
        let Some(index) = symbol.section_index() else {
            return match self.globals.get(symbol.name()?) {
                Some(&definition) => self.resolve(definition),
                None => Ok(Address::External(symbol.name()?)),
            };
        };
        let (part, start) = self.place(Section { file, index })?;
        Ok(Address::Own(part, start + symbol.address() as usize))
    }

    fn place(&mut self, key: Section) -> Result<(Part, usize)> {
        use SectionKind::{Data, ReadOnlyData, ReadOnlyString, Text, UninitializedData};
        if let Some(&place) = self.placed.get(&key) {
            return Ok(place);
        }
        let section = self.files[key.file].section_by_index(key.index)?;
        let alignment = section.align().max(1) as usize;
        ensure!(alignment <= ALIGNMENT, "a static is aligned to more than {ALIGNMENT} bytes");
        let bytes = section.data()?;
        let is_zeroed =
            section.relocations().next().is_none() && bytes.iter().all(|&byte| byte == 0);
        let place = match section.kind() {
            Data | ReadOnlyData | UninitializedData if is_zeroed => {
                let start = self.zeroed_size.next_multiple_of(alignment);
                self.zeroed_size = start + section.size() as usize;
                (Part::Zeroed, start)
            }
            Text | ReadOnlyData | ReadOnlyString => {
                (Part::Text, self.text.append(bytes, alignment))
            }
            Data => (Part::Data, self.data.append(bytes, alignment)),
            _ => bail!("the section {} has no place in it", section.name()?),
        };
        self.placed.insert(key, place);
        self.pending.push(key);
        Ok(place)
    }

    fn relocate(&mut self, key: Section) -> Result<()> {
        let (part, start) = self.placed[&key];
        for (offset, relocation) in self.files[key.file].section_by_index(key.index)?.relocations()
        {
            let (RelocationFlags::Elf { r_type }, RelocationTarget::Symbol(index)) =
                (relocation.flags(), relocation.target())
            else {
                bail!("unknown relocation {relocation:?}");
            };
            let at = start + offset as usize;
            let addend = relocation.addend();
            let target = self.resolve(Symbol { file: key.file, index })?;
            match r_type {
                R_X86_64_64 => self.segment(part).leave_address(at, &target.expression(addend)),
                R_X86_64_PC32 | R_X86_64_PLT32 if matches!(target, Address::Own(..)) => {
                    self.write_distance(part, at, target, addend)?;
                }
                R_X86_64_GOTPCREL | R_X86_64_GOTPCRELX | R_X86_64_REX_GOTPCRELX => {
                    let pointer = self.pointer_to(target);
                    self.write_distance(part, at, pointer, addend)?;
                }
                _ => bail!("relocation {r_type} of {}", target.expression(0)),
            }
        }
        Ok(())
    }

    /// A distance within one part is known already. Any other is left to the judge's linker.
    fn write_distance(
        &mut self,
        part: Part,
        at: usize,
        target: Address,
        addend: i64,
    ) -> Result<()> {
        match target {
            Address::Own(targets_part, offset) if targets_part == part => {
                let distance = i32::try_from(offset as i64 + addend - at as i64)?;
                self.segment(part).overwrite(at, &distance.to_le_bytes());
            }
            _ => self.segment(part).leave_distance(at, &target.expression(addend)),
        }
        Ok(())
    }

    fn pointer_to(&mut self, target: Address<'a>) -> Address<'a> {
        let offset = self.pointers.entry(target).or_insert_with(|| {
            let at = self.data.append(&[0; 8], 8);
            self.data.leave_address(at, &target.expression(0));
            at
        });
        Address::Own(Part::Data, *offset)
    }

    fn segment(&mut self, part: Part) -> &mut Segment {
        match part {
            Part::Text => &mut self.text,
            Part::Data => &mut self.data,
            Part::Zeroed => unreachable!("a zeroed section has no relocations"),
        }
    }
}
