//! Slides 2048 rows or columns (*lines*) that are held as five *planes*: masks that each hold one
//! bit of every cell.
//!
//! [`merge`] doubles the second tile of each pair where it stands. [`look_ahead`] closes the gaps
//! in a single mask, which is enough for the search to cut most slides. Only for the remaining
//! slides does [`close`] move all five planes.

use heapless::Vec;

use super::line::{LinePlanes, each_plane};
use super::marks::{Marks, Tally, next, seconds};
use super::transpose::{SIDE, transpose};
use crate::tiles::kernel::{Axis, Run, Unpaired};

pub type Lines = Vec<Merging, SIDE, u8>;

/// A row or column in the middle of a slide, with masks that say where its tiles pair up.
#[derive(Clone, Copy, Default)]
pub struct Merging {
    line: LinePlanes,
    /// The second tile of each merging pair.
    seconds: u32,
    /// The tiles that come right after a pair and equal its tiles, such as the last of `2 2 2`.
    thirds: u32,
}

impl AsMut<LinePlanes> for Merging {
    #[inline(always)]
    fn as_mut(&mut self) -> &mut LinePlanes {
        &mut self.line
    }
}

/// Fills `lines` with the rows or columns that a move slides, transposed and reversed as needed so
/// that the tiles always slide toward bit 0.
#[inline]
pub fn load<const WORDS: usize>(
    lines: &mut Lines,
    stored: &[[u32; WORDS]],
    length: usize,
    axis: Axis,
    backward: bool,
) {
    lines.clear();
    let last = stored.len().wrapping_sub(1);
    let is_upside_down = axis == Axis::Across && backward;
    for index in 0..stored.len() {
        let Some(words) = stored.get(if is_upside_down { last - index } else { index }) else {
            break;
        };
        lines.push(Merging { line: LinePlanes::unpack(words), seconds: 0, thirds: 0 }).ok();
    }
    if axis == Axis::Across {
        while lines.push(Merging::default()).is_ok() {}
        if let Some(square) = lines.first_chunk_mut() {
            transpose(square, stored.len().max(length));
        }
        lines.truncate(length);
    } else if backward {
        for plane in lines.iter_mut().flat_map(|merging| &mut merging.line.0) {
            *plane = plane.reverse_bits().wrapping_shr(u32::BITS - length as u32);
        }
    }
}

/// Finds the pairs in each line and doubles their second tiles, leaving the gaps open. Returns
/// whether the slide changes anything, and the longest run of equal tiles.
#[inline]
pub fn merge(lines: &mut [Merging]) -> (bool, Run) {
    let mut gaps = 0;
    let mut all_seconds = 0;
    let mut all_thirds = 0;
    for merging in lines {
        let LinePlanes(planes) = merging.line;
        let tiles = merging.line.any();
        gaps |= tiles & (tiles + 1);
        let differ = each_plane!(|plane| (planes[plane] << 1).wrapping_add(!tiles) ^ planes[plane]);
        let equal = tiles & !LinePlanes(differ).any();
        if equal != 0 {
            merging.seconds = seconds(equal, tiles);
            merging.thirds = equal & !merging.seconds;
            merging.line = merging.line.promoted(merging.seconds);
            all_seconds |= merging.seconds;
            all_thirds |= merging.thirds;
        }
    }
    (gaps | all_seconds != 0, Run::new(all_seconds != 0, all_thirds != 0))
}

/// Whether a row or column in which tiles merged holds a tile of this `rank` (exponent plus 1). If
/// the board had no such tile before, that means that a merge made it.
#[inline]
pub fn has_rank(lines: &[Merging], rank: u8) -> bool {
    lines.iter().any(|merging| merging.seconds != 0 && merging.line.marks(rank).matching != 0)
}

/// Takes the gaps and the first tile of each pair out of a merged line that has tiles.
///
/// The function goes from the lowest bit to the highest. For each cell to remove, it calls `raise`
/// with a mask of the cells that must each take the content of the cell one bit lower. So the gaps
/// within a pair are gone by the time its second tile is reached, and the first tile is then just
/// below the second. Returns the bit at which the tiles then start.
#[inline(always)]
fn squeeze(tiles: u32, seconds: u32, mut raise: impl FnMut(u32)) -> u32 {
    let mut start = tiles.trailing_zeros();
    let within = (tiles | tiles.wrapping_neg()) & u32::MAX.wrapping_shr(tiles.leading_zeros());
    let mut left = within & !tiles | seconds;
    while left != 0 {
        raise((left ^ (left - 1)) & !(left & tiles));
        left &= left - 1;
        start += 1;
    }
    start
}

/// Replaces each bit of `bits` that is set in `cells` with the bit one place lower.
#[inline(always)]
const fn raised(bits: u32, cells: u32) -> u32 {
    bits ^ (bits ^ bits << 1) & cells
}

/// Counts the tiles of one `rank` (exponent plus 1) that the next move would leave unmerged, once
/// the gaps in these merged rows or columns are closed. The second result is the same count after
/// the opposite slide, or `None` if that cannot be told from `lines`.
#[inline]
pub fn look_ahead(lines: &[Merging], rank: u8) -> (Unpaired, Option<Unpaired>) {
    let mut tally = Tally::default();
    let mut differs = 0;
    for merging in lines {
        let Marks { tiles, mut matching } = merging.line.marks(rank);
        if tiles == 0 {
            continue;
        }
        // A slide in the opposite direction pairs up three equal tiles from the other end. If those
        // tiles have the value being counted or merge into it, that slide's counts may be wrong.
        differs |= merging.thirds & (matching | next(matching, tiles));
        let start = squeeze(tiles, merging.seconds, |cells| matching = raised(matching, cells));
        let above = tiles.leading_zeros();
        let tiles = u32::MAX.wrapping_shl(start + above);
        let opposite = Marks { tiles, matching: matching.wrapping_shl(above) };
        let tiles = tiles.wrapping_shr(start + above);
        tally.add(Marks { tiles, matching: matching.wrapping_shr(start) }, opposite);
    }
    let [own, opposite] = tally.unpaired();
    (own, (differs == 0).then_some(opposite))
}

/// Closes the gaps in merged lines, toward their first cell, and stores the lines. Returns the
/// number of tiles in the longest line.
#[inline]
pub fn close<const WORDS: usize>(lines: &[Merging], stored: &mut [[u32; WORDS]]) -> u8 {
    let mut used = 0;
    for (&Merging { mut line, seconds, .. }, words) in lines.iter().zip(stored) {
        let tiles = line.any();
        if tiles & (tiles + 1) | seconds != 0 {
            let start = squeeze(tiles, seconds, |cells| {
                line = LinePlanes(each_plane!(|plane| raised(line.0[plane], cells)));
            });
            line = LinePlanes(each_plane!(|plane| line.0[plane].wrapping_shr(start)));
        }
        used |= line.any();
        *words = line.pack();
    }
    (u32::BITS - used.leading_zeros()) as u8
}
