//! A slide as events. They are read off the slide's result, so they cannot disagree with it.

use super::packed::{CELLS, rank_in, tile_of};
use super::{Direction, SizedBoard};
use crate::fate::{Fate, Fates};
use crate::{Cell, Puzzle};

/// Where tiles go in a slide. Every tile on the board is in exactly one event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        /// Where it starts.
        from: Cell,
        /// Where it ends.
        to: Cell,
        /// The tile.
        value: u32,
    },
    /// Two equal tiles travel to one cell and become their double.
    Merge {
        /// Where they start, the one nearer the wall first.
        from: [Cell; 2],
        /// Where they meet.
        to: Cell,
        /// The tile that they become.
        value: u32,
    },
}

pub struct Events<'a, const WORDS: usize> {
    board: &'a SizedBoard<WORDS>,
    direction: Direction,
    line: usize,
    slid: [u32; WORDS],
    /// The next cell to account for in the line before the slide, and in the line after it.
    source: usize,
    target: usize,
}

impl<'a, const WORDS: usize> Events<'a, WORDS> {
    pub fn new(board: &'a SizedBoard<WORDS>, direction: Direction) -> Self {
        let slid = board.slid_line(direction, 0);
        Self { board, direction, line: 0, slid, source: 0, target: 0 }
    }

    fn cell(&self, offset: usize) -> Cell {
        self.direction.cell(self.board.width(), self.line, offset)
    }

    fn next_tile(&mut self) -> Option<(Cell, u32)> {
        while self.source < self.board.width() {
            let cell = self.cell(self.source);
            self.source += 1;
            if let Some(tile @ 1..) = self.board.get(cell) {
                return Some((cell, tile));
            }
        }
        None
    }
}

impl<const WORDS: usize> Iterator for Events<'_, WORDS> {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        loop {
            if let Some((from, tile)) = self.next_tile() {
                let (to, value) =
                    (self.cell(self.target), tile_of(rank_in(&self.slid, self.target)));
                self.target += 1;
                return Some(if value == tile {
                    Event::Slide { from, to, value }
                } else {
                    Event::Merge { from: [from, self.next_tile()?.0], to, value }
                });
            }
            if self.line + 1 >= self.board.width() {
                return None;
            }
            self.line += 1;
            self.slid = self.board.slid_line(self.direction, self.line);
            (self.source, self.target) = (0, 0);
        }
    }
}

impl<const WORDS: usize> Fates<Direction, Event> for SizedBoard<WORDS> {
    // An array's length cannot be a product of const parameters, so they are nested.
    type Bytes = [[[u8; CELLS * CELLS]; WORDS]; WORDS];
    const ZEROS: Self::Bytes = [[[0; _]; _]; _];

    fn bytes(bytes: &Self::Bytes) -> &[u8] {
        bytes.as_flattened().as_flattened()
    }

    fn bytes_mut(bytes: &mut Self::Bytes) -> &mut [u8] {
        bytes.as_flattened_mut().as_flattened_mut()
    }

    fn is_vertical(direction: Direction) -> bool {
        direction.is_vertical()
    }

    fn read_event(event: Event, direction: Direction, mut report: impl FnMut(Cell, Fate)) {
        let along = |cell: Cell| if direction.is_vertical() { cell.row } else { cell.column } as u8;
        match event {
            Event::Slide { from, to, .. } => report(from, Fate::Travels { to: along(to) }),
            Event::Merge { from: [first, second], to, .. } => {
                report(first, Fate::Merges { to: along(to) });
                report(second, Fate::Merges { to: along(to) });
            }
        }
    }
}
