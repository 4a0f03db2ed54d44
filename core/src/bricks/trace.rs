//! What a marble does to each brick: the chain wave by wave, then the falls.

use super::blast::strike;
use super::kernel::members;
use super::packed::{self, SIDE, Spot};
use super::{Column, Wall};
use crate::cell_change::{CellChange, CellChanges};
use crate::tiles::Direction;
use crate::{Cell, Effect, Error, Motion};

/// What a marble does. Breaks come first, in order of wave, and falls after them.
///
/// A marble that drops into an empty column breaks nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
#[non_exhaustive]
pub enum Event {
    /// A brick breaks.
    Break {
        /// The cell of the brick.
        at: Cell,
        /// The brick's value.
        value: u32,
        /// How many cells the brick's blast extends each way, before the wall's edges cut it off.
        reach: usize,
        /// The brick's stage in the chain reaction: 0 for the brick that the marble hits, and `n +
        /// 1` for those hit by the blasts of wave `n`.
        wave: usize,
    },
    /// A brick that is left moves down its column.
    Fall {
        /// The cell where the brick starts.
        from: Cell,
        /// The cell where the brick lands.
        to: Cell,
        /// The brick's value.
        value: u32,
    },
}

impl CellChanges<Column, Event> for Wall {
    type Bytes = [u8; SIDE * SIDE];
    const ZEROS: Self::Bytes = [0; _];

    fn bytes(bytes: &Self::Bytes) -> &[u8] {
        bytes
    }

    fn bytes_mut(bytes: &mut Self::Bytes) -> &mut [u8] {
        bytes
    }

    fn direction(_: Column) -> Direction {
        Direction::Down
    }

    fn cell_changes(
        &self,
        column: Column,
        mut report: impl FnMut(Cell, CellChange),
    ) -> Result<(), Error> {
        let mut broken = [0; SIDE];
        if let Some(spot) = self.target(column)? {
            spot.add_to(&mut broken);
        }
        let mut struck = broken;
        let mut wave = 0;
        while struck != [0; SIDE] {
            for (column, levels) in core::mem::take(&mut struck).into_iter().enumerate() {
                for spot in members(levels).map(|level| Spot::new(column, level)) {
                    report(self.cell(spot), CellChange::Breaks { wave });
                    strike(&self.columns, spot, &mut broken, |spot, _| spot.add_to(&mut struck));
                }
            }
            wave += 1;
        }
        for (column, (&bricks, broken)) in self.columns.iter().zip(broken).enumerate() {
            for (beneath, level) in members(packed::levels(bricks) & !broken).enumerate() {
                let to = self.cell(Spot::new(column, beneath)).row as u8;
                report(self.cell(Spot::new(column, level)), CellChange::Travels { to });
            }
        }
        Ok(())
    }

    fn event(motion: Motion, _: impl FnOnce() -> Option<Motion>) -> Option<Event> {
        let Motion { from, to, value, stage, .. } = motion;
        if motion.effect == Effect::Breaks {
            return Some(Event::Break { at: from, value, reach: value as usize - 1, wave: stage });
        }
        (from != to).then_some(Event::Fall { from, to, value })
    }
}
