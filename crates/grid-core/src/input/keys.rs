use alloc::{vec, vec::Vec};

// Adds the cell of each key, or nothing. With no early exit, the loop vectorises.
#[inline(always)]
pub(super) fn push_cells<T: Copy>(keys: &[u8], legend: &[(char, T)], cells: &mut Vec<T>) -> bool {
    let start = cells.len();
    cells.resize(start + keys.len(), legend[0].1);
    let mut are_known = true;
    for (cell, &byte) in cells[start..].iter_mut().zip(keys) {
        let mut found = legend[0].1;
        let mut is_known = false;
        for &(key, value) in legend {
            let is_match = key.is_ascii() & (key as u8 == byte);
            found = if is_match { value } else { found };
            is_known |= is_match;
        }
        *cell = found;
        are_known &= is_known;
    }
    if !are_known {
        cells.truncate(start);
    }
    are_known
}

// The keys in `text`, if each is visible and one space (0x20) follows it.
pub(super) fn spaced_keys(text: &[u8]) -> Option<Vec<u8>> {
    let mut keys = vec![0; text.len() / 2];
    let mut is_spaced = true;
    for (key, pair) in keys.iter_mut().zip(text.chunks_exact(2)) {
        // As one number, a pair vectorises.
        let pair = u16::from_le_bytes([pair[0], pair[1]]);
        *key = pair as u8;
        is_spaced &= matches!(pair, 0x2021..=0x207e);
    }
    is_spaced.then_some(keys)
}
