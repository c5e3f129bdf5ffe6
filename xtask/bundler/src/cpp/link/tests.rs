//! The linker, on object files of a few bytes.

use object::write::{self, Relocation, StandardSection, SymbolId};
use object::{Architecture, BinaryFormat, Endianness, SymbolFlags, SymbolKind, SymbolScope};

use super::*;

/// An object file in which each symbol has a section of its own, as rustc writes them.
struct Builder(write::Object<'static>);

impl Builder {
    fn new() -> Self {
        Self(write::Object::new(BinaryFormat::Elf, Architecture::X86_64, Endianness::Little))
    }

    fn declare(&mut self, name: &str) -> SymbolId {
        self.0.add_symbol(write::Symbol {
            name: name.into(),
            value: 0,
            size: 0,
            kind: SymbolKind::Data,
            scope: SymbolScope::Dynamic,
            weak: false,
            section: write::SymbolSection::Undefined,
            flags: SymbolFlags::None,
        })
    }

    fn define(&mut self, name: &str, kind: StandardSection, bytes: &[u8]) -> SymbolId {
        let symbol = self.declare(name);
        let section = self.0.add_subsection(kind, name.as_bytes());
        self.0.add_symbol_data(symbol, section, bytes, 1);
        symbol
    }

    /// The assembly for an entry point of four bytes that refer to `symbol`.
    fn link(mut self, r_type: u32, symbol: SymbolId) -> Result<String> {
        let entry = self.define("entry", StandardSection::Text, &[0; 4]);
        let section = self.0.symbol(entry).section.id().unwrap();
        let flags = RelocationFlags::Elf { r_type };
        self.0.add_relocation(section, Relocation { offset: 0, symbol, addend: 0, flags })?;
        link(&[File::parse(&self.0.write()?[..])?], "entry")
    }
}

#[track_caller]
fn assert_has(assembly: &str, part: &str) {
    assert!(assembly.contains(part), "{assembly}");
}

#[test]
fn keeps_only_what_the_entry_point_reaches() {
    let mut file = Builder::new();
    file.define("unused", StandardSection::Text, &[0xaa]);
    let called = file.define("called", StandardSection::Text, &[0xbb]);
    assert_has(&file.link(R_X86_64_PLT32, called).unwrap(), ".LT:\n.long 0x4;.byte 0xbb\n.pop");
}

#[test]
fn reaches_libc_through_a_pointer() {
    let mut file = Builder::new();
    let malloc = file.declare("malloc");
    let assembly = file.link(R_X86_64_GOTPCREL, malloc).unwrap();
    assert_has(&assembly, ".LT:\n.long .LD-.\n");
    assert_has(&assembly, ".LD:\n.quad malloc\n");
}

#[test]
fn zeros_take_no_room_in_the_program() {
    for kind in [StandardSection::Data, StandardSection::ReadOnlyData] {
        let mut file = Builder::new();
        let table = file.define("table", kind, &[0; 1000]);
        let assembly = file.link(R_X86_64_PC32, table).unwrap();
        assert_has(&assembly, ".bss\n.balign 64\n.LZ:\n.zero 1000\n");
        assert_has(&assembly, ".LD:\n.popsection");
    }
}

#[test]
fn refuses_what_it_cannot_place() {
    let mut file = Builder::new();
    let local = file.define("local", StandardSection::Tls, &[1]);
    let error = file.link(R_X86_64_PC32, local).unwrap_err();
    assert_eq!(error.to_string(), "the section .tdata.local has no place in it");
}
