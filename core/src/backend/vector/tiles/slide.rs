//! A slide in two stages: merging the tiles, and closing the gaps.

use fearless_simd::prelude::*;

use super::lanes::{BLOCK, GAP, LaneBytes, Lanes, SIDE, Square, equal, load};
use crate::backend::vector::SimdToken;

/// What [`merge`] found, with a lane for each row or column that it merged.
pub struct MergeSummary {
    /// A vector lane for each row or column, which is negative if it had a pair of tiles to merge.
    pub pairs: Lanes,
    /// For each row or column, the rank (exponent plus 1) of the largest tile that stood three
    /// times in succession, or 0.
    pub tripled: Lanes,
    /// For each row or column, the rank (exponent plus 1) of its largest tile after merging.
    pub largest: Lanes,
}

/// Merges the pairs in each line of `from`, and writes the lines to `to` with their gaps still
/// open. Any negative byte in `to` is a gap.
#[inline(always)]
pub fn merge<const BACKWARD: bool>(
    token: SimdToken,
    from: &Square,
    to: &mut Square,
) -> MergeSummary {
    let zero = Lanes::splat(token, 0);
    let mut summary = MergeSummary { pairs: zero, tripled: zero, largest: zero };
    // The last tile read in each line. If it completed a pair, its bits are inverted, which makes
    // it negative so that it cannot merge again.
    let mut latest = !zero;
    let blocks = from.blocks();
    // A tile is written only once the next tile of its line is read. So the output lags by one row,
    // and the first write goes to a dummy.
    let mut late = &mut [0; 32];
    for (index, to) in (0..blocks.len()).zip(to.rows.as_chunks_mut::<BLOCK>().0) {
        let block = &blocks[if BACKWARD { blocks.len() - 1 - index } else { index }];
        for (row, to) in to.iter_mut().enumerate() {
            let cells = load(token, &block[if BACKWARD { BLOCK - 1 - row } else { row }]);
            let gap = cells.simd_lt(0);
            let pair = equal(cells, latest);
            let tiles = gap.select(cells, latest - pair);
            tiles.store_array(late);
            late = to;
            summary.largest = summary.largest.max(tiles);
            summary.pairs |= pair;
            summary.tripled = summary.tripled.max(cells & equal(!cells, latest));
            latest = gap.select(latest, cells ^ pair);
        }
    }
    latest.store_array(late);
    summary.largest = summary.largest.max(latest);
    to.blocks = blocks.len();
    summary
}

/// Copies `from` to `to` with the gaps in each line closed. Unused rows are filled with gaps.
#[inline(always)]
pub fn pack(token: SimdToken, from: &Square, to: &mut Square) {
    // The occupied part of a board shrinks as tiles merge, so much of a deep search runs on the
    // copies of `pack_up_to` that are compiled for few rows.
    to.blocks = match from.blocks {
        0..=1 => pack_up_to::<4>(token, &from.rows, &mut to.rows),
        2 => pack_up_to::<8>(token, &from.rows, &mut to.rows),
        3 => pack_up_to::<12>(token, &from.rows, &mut to.rows),
        4 => pack_up_to::<16>(token, &from.rows, &mut to.rows),
        _ => pack_up_to::<SIDE>(token, &from.rows, &mut to.rows),
    };
}

/// Closes the gaps in rows or columns of at most `N` cells. It reads from the last cell to the
/// first, and pushes each tile onto the front. Returns how many groups of `BLOCK` vectors in `to`
/// then hold tiles.
#[inline(always)]
fn pack_up_to<const N: usize>(
    token: SimdToken,
    from: &[LaneBytes; SIDE],
    to: &mut [LaneBytes; SIDE],
) -> usize {
    let mut packed = [Lanes::splat(token, GAP); SIDE];
    unrolled!(for pushed in 0..N {
        let tiles = load(token, &from[N - 1 - pushed]);
        let gap = tiles.simd_lt(0);
        for place in (0..pushed).rev() {
            packed[place + 1] = gap.select(packed[place + 1], packed[place]);
        }
        packed[0] = gap.select(packed[0], tiles);
    });
    let mut blocks = 1;
    unrolled!(for place in 0..SIDE {
        packed[place].store_array(&mut to[place]);
        if place % BLOCK == 0 && (BLOCK..N).contains(&place) {
            blocks += usize::from(!packed[place].simd_lt(0).all_true());
        }
    });
    blocks
}

/// Whether any row or column has an empty cell before a tile, so that a slide would move that tile.
#[inline(always)]
pub fn has_gap(token: SimdToken, view: &Square) -> bool {
    let mut behind = Lanes::splat(token, 0);
    let mut near = Lanes::splat(token, 0);
    for block in view.blocks() {
        for row in block {
            behind |= near & !load(token, row);
            near = load(token, row);
        }
    }
    behind.simd_lt(0).any_true()
}
