//! A marble's drop as events: the chain wave by wave, then the falls.

use super::blast::strike;
use super::packed::{self, Cells, SIDE, Spot};
use super::{Column, Wall};
use crate::Cell;
use crate::fate::{Fate, Fates};

/// What a marble does. Breaks come first, in order of wave, and falls after them.
///
/// A marble that drops into an empty column breaks nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        /// Where it stands.
        at: Cell,
        /// The brick.
        value: u32,
        /// How many cells its cross extends each way, before the wall's edges cut it.
        reach: usize,
        /// 0 for the brick that the marble hits, and `n + 1` for those that wave `n` hits.
        wave: usize,
    },
    /// A brick that is left moves down its column.
    Fall {
        /// Where it starts.
        from: Cell,
        /// Where it lands.
        to: Cell,
        /// The brick.
        value: u32,
    },
}

pub struct Events<'a> {
    wall: &'a Wall,
    broken: Cells,
    wave: usize,
    /// The bricks of this wave that are still to be reported, and those of the next.
    breaking: Cells,
    struck: Cells,
    /// The next cell to examine for a fall.
    cursor: usize,
}

impl<'a> Events<'a> {
    pub fn new(wall: &'a Wall, target: Option<Spot>) -> Self {
        let mut broken = [0; SIDE];
        if let Some(spot) = target {
            spot.add_to(&mut broken);
        }
        Self { wall, broken, wave: 0, breaking: broken, struck: [0; SIDE], cursor: 0 }
    }

    fn next_break(&mut self) -> Option<Event> {
        if self.breaking == [0; SIDE] && self.struck != [0; SIDE] {
            self.breaking = core::mem::take(&mut self.struck);
            self.wave += 1;
        }
        let (column, levels) =
            self.breaking.iter_mut().enumerate().find(|(_, levels)| **levels != 0)?;
        let spot = Spot::new(column, levels.trailing_zeros() as usize);
        *levels &= *levels - 1;
        let columns = &self.wall.columns;
        strike(columns, spot, &mut self.broken, |spot, _| spot.add_to(&mut self.struck));
        let value = spot.brick(columns);
        Some(Event::Break {
            at: self.wall.cell(spot),
            value,
            reach: value as usize - 1,
            wave: self.wave,
        })
    }

    fn next_fall(&mut self) -> Option<Event> {
        while self.cursor < SIDE * SIDE {
            let spot = Spot::new(self.cursor / SIDE, self.cursor % SIDE);
            self.cursor += 1;
            let standing =
                packed::levels(self.wall.columns[spot.column()]) & !self.broken[spot.column()];
            if standing >> spot.level() == 0 {
                self.cursor = (spot.column() + 1) * SIDE;
                continue;
            }
            let beneath = (standing & ((1 << spot.level()) - 1)).count_ones() as usize;
            if standing >> spot.level() & 1 == 1 && beneath < spot.level() {
                return Some(Event::Fall {
                    from: self.wall.cell(spot),
                    to: self.wall.cell(Spot::new(spot.column(), beneath)),
                    value: spot.brick(&self.wall.columns),
                });
            }
        }
        None
    }
}

impl Iterator for Events<'_> {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        self.next_break().or_else(|| self.next_fall())
    }
}

impl Fates<Column, Event> for Wall {
    type Bytes = [u8; SIDE * SIDE];
    const ZEROS: Self::Bytes = [0; _];

    fn bytes(bytes: &Self::Bytes) -> &[u8] {
        bytes
    }

    fn bytes_mut(bytes: &mut Self::Bytes) -> &mut [u8] {
        bytes
    }

    fn is_vertical(_: Column) -> bool {
        true
    }

    fn read_event(event: Event, _: Column, mut report: impl FnMut(Cell, Fate)) {
        match event {
            Event::Break { at, wave, .. } => report(at, Fate::Breaks { wave: wave as u8 }),
            Event::Fall { from, to, .. } => report(from, Fate::Travels { to: to.row as u8 }),
        }
    }
}
