//! A run of linked bytes, and the assembler directives that spell it.

use std::collections::BTreeMap;

use itertools::Itertools;

/// Directives share a line up to this length.
const LINE_LENGTH: usize = 400;
const NUMBERS_PER_DIRECTIVE: usize = 8;
/// A run of zeros this long is shorter as its length.
const LONG_RUN: usize = 16;
/// The directives for numbers, with their sizes in bytes, widest first.
const NUMBER_KINDS: [(&str, usize); 5] =
    [("octa", 16), ("quad", 8), ("long", 4), ("word", 2), ("byte", 1)];

#[derive(Default)]
pub struct Segment {
    bytes: Vec<u8>,
    /// By offset, the values that only the judge's linker knows.
    holes: BTreeMap<usize, Hole>,
}

struct Hole {
    size: usize,
    directive: String,
}

impl Segment {
    /// Adds bytes at the end, and returns their offset.
    pub fn append(&mut self, bytes: &[u8], alignment: usize) -> usize {
        let start = self.bytes.len().next_multiple_of(alignment);
        self.bytes.resize(start, 0);
        self.bytes.extend(bytes);
        start
    }

    pub fn overwrite(&mut self, at: usize, bytes: &[u8]) {
        self.bytes[at..at + bytes.len()].copy_from_slice(bytes);
    }

    /// Has the judge's linker put an address here.
    pub fn leave_address(&mut self, at: usize, expression: &str) {
        self.holes.insert(at, Hole { size: 8, directive: format!(".quad {expression}") });
    }

    /// Has the judge's linker put here the distance to an address.
    pub fn leave_distance(&mut self, at: usize, expression: &str) {
        self.holes.insert(at, Hole { size: 4, directive: format!(".long {expression}-.") });
    }

    pub fn assembly(&self) -> String {
        let mut directives = Vec::new();
        let mut done = 0;
        for (&at, hole) in &self.holes {
            spell(&self.bytes[done..at], &mut directives);
            directives.push(hole.directive.clone());
            done = at + hole.size;
        }
        spell(&self.bytes[done..], &mut directives);

        let mut lines: Vec<String> = Vec::new();
        for directive in directives {
            match lines.last_mut() {
                Some(line) if line.len() + directive.len() < LINE_LENGTH => {
                    line.push(';');
                    line.push_str(&directive);
                }
                _ => lines.push(directive),
            }
        }
        lines.into_iter().map(|line| line + "\n").collect()
    }
}

/// Spells `bytes` as the widest numbers that fit, and a long run of zeros as its length.
fn spell(mut bytes: &[u8], directives: &mut Vec<String>) {
    while let Some(&(kind, size)) = NUMBER_KINDS.iter().find(|(_, size)| *size <= bytes.len()) {
        let zeros = bytes.iter().take_while(|&&byte| byte == 0).count();
        if zeros >= LONG_RUN {
            directives.push(format!(".zero {zeros}"));
            bytes = &bytes[zeros..];
        } else {
            let count = NUMBERS_PER_DIRECTIVE.min(bytes.len() / size);
            let (spelled, rest) = bytes.split_at(count * size);
            directives.push(format!(".{kind} {}", spelled.chunks(size).map(number).join(",")));
            bytes = rest;
        }
    }
}

fn number(little_endian: &[u8]) -> String {
    let mut padded = [0; 16];
    padded[..little_endian.len()].copy_from_slice(little_endian);
    format!("{:#x}", u128::from_le_bytes(padded))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spells_numbers_holes_and_runs_of_zeros() {
        let mut segment = Segment::default();
        segment.append(&[1, 2, 3], 1);
        let pointer = segment.append(&[0; 8], 4);
        segment.leave_address(pointer, "malloc");
        segment.append(&[0; 20], 1);
        segment.append(&[1, 2, 3], 1);
        assert_eq!(
            segment.assembly(),
            ".long 0x30201;.quad malloc;.zero 20;.word 0x201;.byte 0x3\n"
        );
    }
}
