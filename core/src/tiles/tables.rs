//! The two lookup tables for sliding a packed row of 2048 tiles: one closes gaps, and one merges.
//!
//! The tables are indexed by masks of cells, not by tile values, so 32 entries each serve any tile
//! and any size.

use super::packed::{BITS, CELL, CELLS, cell_mask};

/// How to close the gaps between tiles in a word of five packed cells, given which are occupied.
#[derive(Clone, Copy)]
pub struct Gather {
    /// Three masks, applied in turn: the cells that move toward cell 0 by one, two and four places.
    moving: [u32; 3],
    /// The number of tiles.
    pub tiles: u8,
}

/// How to merge up to six gapless tiles, given which of them equal the next.
#[derive(Clone, Copy)]
pub struct Merge {
    /// A 1 in the first cell of each merging pair. Cells hold exponents, so adding it doubles the
    /// tile.
    promoted: u32,
    /// Three masks of the cells that remain after merging: those with no pair before them, with one
    /// pair, and with two. Each moves toward cell 0 by that many places.
    surviving: [u32; 3],
    /// The number of pairs.
    pub pairs: u8,
    /// Bit `i` is set if cell `i` is the second of a pair.
    pub absorbed: u8,
}

static GATHERS: [Gather; 32] = table!(Gather);
static MERGES: [Merge; 32] = table!(Merge);

macro_rules! table {
    ($entry:ident) => {{
        let mut table = [$entry::for_mask(0); 32];
        let mut mask = 0;
        while mask < table.len() {
            table[mask] = $entry::for_mask(mask);
            mask += 1;
        }
        table
    }};
}
use table;

impl Gather {
    /// The entry for a word whose occupied cells have their top bit set in `flags`.
    #[inline]
    pub fn lookup(flags: u32) -> &'static Self {
        &GATHERS[cell_mask(flags) as usize]
    }

    #[inline]
    pub fn apply(&self, mut word: u32) -> u32 {
        for (stage, moving) in self.moving.iter().enumerate() {
            word = word & !moving | (word & moving) >> (BITS << stage);
        }
        word
    }

    const fn for_mask(occupied: usize) -> Self {
        let mut entry = Self { moving: [0; 3], tiles: 0 };
        let mut cell = 0;
        while cell < CELLS {
            if occupied >> cell & 1 == 1 {
                let distance = cell - entry.tiles as usize;
                let mut place = cell;
                let mut stage = 0;
                while stage < entry.moving.len() {
                    if distance >> stage & 1 == 1 {
                        entry.moving[stage] |= CELL << (place * BITS);
                        place -= 1 << stage;
                    }
                    stage += 1;
                }
                entry.tiles += 1;
            }
            cell += 1;
        }
        entry
    }
}

impl Merge {
    /// The entry for tiles that have their top bit set in `flags` where they equal the next.
    #[inline]
    pub fn lookup(flags: u32) -> &'static Self {
        &MERGES[cell_mask(flags) as usize]
    }

    #[inline]
    pub fn apply(&self, tiles: u32) -> u32 {
        let tiles = tiles + self.promoted;
        let [first, second, third] = self.surviving;
        tiles & first | (tiles & second) >> BITS | (tiles & third) >> (2 * BITS)
    }

    const fn for_mask(equal: usize) -> Self {
        let mut entry = Self { promoted: 0, surviving: [0; 3], pairs: 0, absorbed: 0 };
        let mut cell = 0;
        while cell <= CELLS {
            entry.surviving[entry.pairs as usize] |= CELL << (cell * BITS);
            if equal >> cell & 1 == 1 {
                entry.promoted |= 1 << (cell * BITS);
                entry.pairs += 1;
                cell += 1;
                entry.absorbed |= 1 << cell;
            }
            cell += 1;
        }
        entry
    }
}
