//! Slides rows or columns of up to five cells, each packed in one word, with the same lookup tables
//! that play a move on a board.

use super::Grid;
use super::marks::Marks;
use crate::tiles::kernel::{Axis, Run};
use crate::tiles::packed::{BITS, CELL, CELLS, ONES, mirrored, occupied, transposed, vacant};
use crate::tiles::slide::equal_to_next;
use crate::tiles::tables::{Gather, Merge};

/// Finds the cells of a packed row or column that hold any tile, and those with a tile of this
/// `rank` (its exponent plus 1), which must not be 0. Each cell is marked by the top one of its
/// five bits.
#[inline(always)]
pub fn marks(line: u32, rank: u8) -> Marks {
    Marks { tiles: occupied(line), matching: vacant(line ^ (ONES * u32::from(rank))) }
}

#[inline]
pub fn largest(line: u32) -> u8 {
    (0..CELLS).map(|cell| line >> (cell * BITS) & CELL).fold(0, u32::max) as u8
}

/// Slides `from` into `result`. The caller sets the size of `result` first, and this shortens its
/// `length` to fit. Returns whether anything moved, and the longest run of equal tiles.
#[inline]
pub fn slide<const WORDS: usize>(
    from: &Grid<WORDS>,
    axis: Axis,
    backward: bool,
    result: &mut Grid<WORDS>,
) -> (bool, Run) {
    let mut lines = [0; CELLS];
    lines.iter_mut().zip(from.lines()).for_each(|(line, words)| *line = words[0]);
    if axis == Axis::Across {
        lines = transposed(lines);
    }
    let spare = (CELLS - usize::from(result.length)) * BITS;
    let mut moved = false;
    let mut pairs = 0;
    let mut triples = 0;
    let mut longest = 0;
    for (&line, words) in lines.iter().zip(result.lines_mut()) {
        let line = if backward { mirrored(line).wrapping_shr(spare as u32) } else { line };
        let gather = Gather::lookup(occupied(line));
        let mut tiles = gather.apply(line);
        let mut count = gather.tiles;
        let equal = equal_to_next(tiles);
        if equal != 0 {
            let merge = Merge::lookup(equal);
            tiles = merge.apply(tiles);
            count -= merge.pairs;
            pairs |= equal;
            triples |= equal & equal >> BITS;
        }
        moved |= tiles != line;
        longest = longest.max(count);
        words[0] = tiles;
    }
    result.length = longest;
    (moved, Run::new(pairs != 0, triples != 0))
}
