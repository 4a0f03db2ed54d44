//! The rule of 2048: slides one row or column toward its first cell, a word at a time, with lookup
//! tables.

use super::packed::{BITS, CELLS, occupied, vacant};
use super::tables::{Gather, Merge};

/// The mask of all five cells of a word.
const WORD: u32 = (1 << (CELLS * BITS)) - 1;

/// Sets the top bit of each cell whose tile equals the next.
#[inline]
pub const fn equal_to_next(tiles: u32) -> u32 {
    vacant(tiles ^ tiles >> BITS) & occupied(tiles)
}

/// Slides a row or column toward its start, and returns the result. The tiles come to rest from
/// cell `first` of the first word on; earlier cells are padding.
#[inline]
pub fn slide<const WORDS: usize>(line: &[u32; WORDS], first: usize) -> [u32; WORDS] {
    let mut out = Appender { line: [0; WORDS], word: 0, cell: first };
    // `held` is the last tile read if it may still merge with the next word's first tile, or else
    // 0.
    let mut held = 0;
    for &word in line {
        if word == 0 {
            continue;
        }
        let mut tiles = word;
        let mut count = CELLS;
        // Skipping the lookup where there is no gap saves a fifth of the time on a full board.
        if occupied(word) != occupied(WORD) {
            let gather = Gather::lookup(occupied(word));
            tiles = gather.apply(word);
            count = usize::from(gather.tiles);
        }
        if held != 0 {
            tiles = tiles << BITS | held;
            count += 1;
        }
        held = tiles.wrapping_shr(((count - 1) * BITS) as u32);
        let equal = equal_to_next(tiles);
        if equal != 0 {
            let merge = Merge::lookup(equal);
            if merge.absorbed >> ((count - 1) % 8) != 0 {
                held = 0;
            }
            tiles = merge.apply(tiles);
            count -= usize::from(merge.pairs);
        }
        out.append(tiles, count - usize::from(held != 0));
    }
    out.append(held, 1);
    out.line
}

/// Builds a packed row or column of a 2048 board, a few tiles at a time.
struct Appender<const WORDS: usize> {
    line: [u32; WORDS],
    word: usize,
    cell: usize,
}

impl<const WORDS: usize> Appender<WORDS> {
    /// Appends the first `count` cells of `tiles`, which are at most a word's worth.
    #[inline]
    fn append(&mut self, tiles: u32, count: usize) {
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
