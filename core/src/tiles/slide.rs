//! The rule of 2048: one line slides toward its first cell, a word at a time, by table.

use super::packed::{BITS, CELL, CELLS, occupied, vacant};
use super::tables::{Gather, Merge};

/// A line after a slide.
pub struct Slid<const WORDS: usize> {
    pub line: [u32; WORDS],
    /// The number of tiles in it.
    pub tiles: usize,
    /// Whether any tiles merged.
    pub merged: bool,
    /// Whether three equal tiles stood in a row. If not, the opposite slide makes the same pairs.
    pub triple: bool,
}

#[inline]
pub fn slide<const WORDS: usize>(line: &[u32; WORDS]) -> Slid<WORDS> {
    let mut out = Appender { line: [0; WORDS], word: 0, cell: 0 };
    let (mut merged, mut triple) = (false, false);
    // The latest tile read, and whether it is held back because it may still merge.
    let (mut latest, mut held) = (0, false);
    for &word in line {
        if word == 0 {
            continue;
        }
        let gather = Gather::lookup(occupied(word));
        let (mut tiles, mut count) = (gather.apply(word), usize::from(gather.tiles));
        if held {
            tiles = tiles << BITS | latest;
            count += 1;
        } else {
            triple |= tiles & CELL == latest;
        }
        latest = tiles.wrapping_shr(((count - 1) * BITS) as u32);
        held = true;
        let equal = vacant(tiles ^ tiles >> BITS) & occupied(tiles);
        if equal != 0 {
            let merge = Merge::lookup(equal);
            merged = true;
            triple |= equal & equal >> BITS != 0;
            held = merge.absorbed >> ((count - 1) % 8) == 0;
            tiles = merge.apply(tiles);
            count -= usize::from(merge.pairs);
        }
        out.append(tiles, count - usize::from(held));
    }
    out.append(latest, usize::from(held));
    Slid { line: out.line, tiles: out.word * CELLS + out.cell, merged, triple }
}

/// Builds a line from runs of tiles.
struct Appender<const WORDS: usize> {
    line: [u32; WORDS],
    word: usize,
    cell: usize,
}

impl<const WORDS: usize> Appender<WORDS> {
    /// Appends the first `count` cells of `tiles`, which are at most a word's worth.
    #[inline]
    fn append(&mut self, tiles: u32, count: usize) {
        const WORD: u32 = (1 << (CELLS * BITS)) - 1;
        let tiles = tiles & !u32::MAX.wrapping_shl((count * BITS) as u32);
        let used = (self.cell * BITS) as u32;
        if let Some(word) = self.line.get_mut(self.word) {
            *word |= tiles.wrapping_shl(used) & WORD;
        }
        if let Some(next) = self.line.get_mut(self.word + 1) {
            *next = tiles.wrapping_shr((CELLS * BITS) as u32 - used);
        }
        self.cell += count;
        if self.cell >= CELLS {
            self.cell -= CELLS;
            self.word += 1;
        }
    }
}
