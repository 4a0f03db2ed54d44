//! What a slide does to each tile. This is worked out from the slide's result, so the two always
//! agree.

use super::packed::CELLS;
use super::{Direction, SizedBoard};
use crate::cell_change::{CellChange, CellChanges};
use crate::{Cell, Effect, Error, Motion, Puzzle};

/// Where tiles go in a slide. Every tile on the board is in exactly one event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
#[non_exhaustive]
pub enum Event {
    /// A tile travels without merging. If it stays where it is, `from` equals `to`.
    Slide {
        /// The cell where the tile starts.
        from: Cell,
        /// The cell where the tile ends.
        to: Cell,
        /// The tile.
        value: u32,
    },
    /// Two equal tiles travel to one cell and become their double.
    Merge {
        /// The cells where the two tiles start. The tile in front, in the direction of travel, is
        /// first.
        from: [Cell; 2],
        /// The cell where the two tiles meet.
        to: Cell,
        /// The merged tile.
        value: u32,
    },
}

impl<const WORDS: usize> CellChanges<Direction, Event> for SizedBoard<WORDS> {
    // An array's length cannot be a product of const parameters, so the arrays are nested.
    type Bytes = [[[u8; CELLS * CELLS]; WORDS]; WORDS];
    const ZEROS: Self::Bytes = [[[0; _]; _]; _];

    fn bytes(bytes: &Self::Bytes) -> &[u8] {
        bytes.as_flattened().as_flattened()
    }

    fn bytes_mut(bytes: &mut Self::Bytes) -> &mut [u8] {
        bytes.as_flattened_mut().as_flattened_mut()
    }

    fn direction(direction: Direction) -> Direction {
        direction
    }

    fn cell_changes(
        &self,
        direction: Direction,
        mut report: impl FnMut(Cell, CellChange),
    ) -> Result<(), Error> {
        let mut after = self.clone();
        after.play(direction)?;
        let size = self.width();
        let rank = |board: &Self, cell: Cell| board.cells.rank(cell.row, cell.column);
        for line in 0..size {
            // Each cell of the result is filled by one tile of its own value, or by two of half
            // that value. `halves` counts the half cells filled so far.
            let mut halves = 0;
            for offset in 0..size {
                let from = direction.cell(size, line, offset);
                let tile = rank(self, from);
                if tile == 0 {
                    continue;
                }
                let end = direction.cell(size, line, halves / 2);
                let to = if direction.is_vertical() { end.row } else { end.column } as u8;
                let merges = rank(&after, end) != tile;
                report(
                    from,
                    if merges { CellChange::Merges { to } } else { CellChange::Travels { to } },
                );
                halves += if merges { 1 } else { 2 };
            }
        }
        Ok(())
    }

    fn event(motion: Motion, next: impl FnOnce() -> Option<Motion>) -> Option<Event> {
        let Motion { from, to, value, .. } = motion;
        if motion.effect == Effect::Merges {
            return Some(Event::Merge { from: [from, next()?.from], to, value: 2 * value });
        }
        Some(Event::Slide { from, to, value })
    }
}
