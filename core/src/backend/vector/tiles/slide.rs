//! A slide in two halves: merging the tiles, and closing the gaps.

use fearless_simd::prelude::*;

use super::lanes::{Lanes, Row, SIDE, Square, equal, load, store};
use crate::backend::vector::Token;
use crate::tiles::kernel::Outcome;

/// Lines are slid in blocks of this many cells.
pub const BLOCK: usize = 4;

/// Lines whose tiles have merged, with the gaps still open. A negative byte is a gap.
#[derive(Debug)]
#[repr(align(32))]
pub struct Merged {
    /// A tile is written when the next of its line is read, so the first row is spare.
    rows: [Row; SIDE + 1],
    /// The cells in use: a multiple of [`BLOCK`].
    length: usize,
}

impl Merged {
    pub const BLANK: Self = Self { rows: [[0; 32]; SIDE + 1], length: 0 };

    /// The cells from `first` on, if they are in use.
    #[inline(always)]
    pub fn block(&self, first: usize) -> Option<&[Row; BLOCK]> {
        self.rows.get(first + 1..)?.first_chunk().filter(|_| first < self.length)
    }

    /// Merges the lines that these rows cut across. Also returns the largest rank.
    #[inline(always)]
    pub fn merge<'a>(
        &mut self,
        token: Token,
        rows: impl ExactSizeIterator<Item = &'a Row>,
    ) -> (Outcome, u8) {
        let zero = Lanes::splat(token, 0);
        let (mut pairs, mut triples, mut largest) = (zero, zero, zero);
        // Each line's latest tile; inverted, and so negative, if it was the second of a pair.
        let mut latest = Lanes::splat(token, i8::MIN);
        let length = rows.len().min(SIDE);
        for (row, merged) in rows.zip(&mut self.rows) {
            let cells = load(token, row);
            let (gap, pair) = (equal(cells, 0), equal(cells, latest));
            let tiles = (latest - pair) | gap;
            store(tiles, merged);
            largest = largest.max(tiles);
            pairs |= pair;
            triples |= equal(!cells, latest);
            latest = latest & gap | cells ^ pair;
        }
        store(latest, &mut self.rows[length]);
        self.length = length;
        let (merged, triple) = (pairs.simd_lt(0).any_true(), triples.simd_lt(0).any_true());
        (Outcome { moved: merged, merged, triple }, largest.max(latest).reduce_max() as u8)
    }

    /// Closes the gaps, and returns the length of the longest line.
    #[inline(always)]
    pub fn pack(&self, token: Token, to: &mut Square) -> usize {
        // Boards shrink as they merge, so most of a deep search runs on the short kernels.
        match self.length {
            0..=4 => self.pack_up_to::<4>(token, to),
            5..=8 => self.pack_up_to::<8>(token, to),
            9..=12 => self.pack_up_to::<12>(token, to),
            13..=16 => self.pack_up_to::<16>(token, to),
            _ => self.pack_up_to::<SIDE>(token, to),
        }
        let mut length = self.length.min(SIDE);
        while length > 0 && load(token, &to.0[length - 1]).simd_eq(0).all_true() {
            length -= 1;
        }
        length
    }

    /// From the far end, each tile is pushed onto the front of its line.
    #[inline(always)]
    fn pack_up_to<const N: usize>(&self, token: Token, to: &mut Square) {
        let mut packed = [Lanes::splat(token, 0); SIDE];
        unrolled!(for pushed in 0..N {
            let tiles = load(token, &self.rows[N - pushed]);
            let gap = tiles.simd_lt(0);
            for place in (0..pushed).rev() {
                packed[place + 1] = gap.select(packed[place + 1], packed[place]);
            }
            packed[0] = gap.select(packed[0], tiles);
        });
        unrolled!(for place in 0..SIDE {
            store(packed[place], &mut to.0[place]);
        });
    }
}

/// Whether a tile of any line stands behind an empty cell.
#[inline(always)]
pub fn has_gap(token: Token, rows: &[Row]) -> bool {
    let mut behind = Lanes::splat(token, 0);
    for [near, far] in rows.array_windows() {
        behind |= equal(load(token, near), 0) & load(token, far);
    }
    !behind.simd_eq(0).all_true()
}
