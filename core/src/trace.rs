//! A move worked out once and kept, to be drawn over many frames.

use core::fmt;

use crate::cell_change::CellChange;
use crate::{Cell, Error, Puzzle};

/// What a move does to a tile or a brick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
pub enum Effect {
    /// The tile or brick slides, falls, or stays where it is.
    Travels,
    /// The tile slides, and merges with an equal tile into their double.
    Merges,
    /// The brick breaks where it stands.
    Breaks,
}

/// One tile or brick during a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Motion {
    /// The cell where the tile or brick starts.
    pub from: Cell,
    /// The cell where the tile or brick ends, which may be the same as `from`.
    pub to: Cell,
    /// The value of the tile or brick before the move.
    pub value: u32,
    /// What happens to the tile or brick.
    pub effect: Effect,
    /// The stage of the move in which the effect happens, counted from 0: see [`Trace::stages`].
    pub stage: usize,
}

/// All that a move does, in the same terms for both games.
///
/// A trace borrows nothing, so it can be kept from frame to frame. As an iterator it gives one
/// [`Motion`] for every tile or brick, in order of stage.
///
/// ```
/// use tilefall_core::bricks::{Column, Wall};
/// use tilefall_core::{Effect, Puzzle, Trace};
///
/// let trace = Trace::new(&Wall::from_rows(&[[0, 1], [2, 1]])?, Column(0))?;
/// let story: Vec<_> = trace.map(|motion| (motion.stage, motion.effect)).collect();
/// assert_eq!(story, [(0, Effect::Breaks), (1, Effect::Breaks), (2, Effect::Travels)]);
/// # Ok::<(), tilefall_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Trace<P: Puzzle> {
    before: P,
    /// A packed [`CellChange`] for each cell, row by row.
    changes: P::Bytes,
    mv: P::Move,
    waves: u8,
    /// The stage of the move (a wave of breaking bricks, or the final travel) that the iterator is
    /// in.
    stage: u8,
    /// The cell that the iterator looks at next.
    next: Cell,
}

impl<P: Puzzle> Trace<P> {
    /// Works out what [`Puzzle::play`] would do.
    ///
    /// # Errors
    /// As for [`Puzzle::play`].
    pub fn new(puzzle: &P, mv: P::Move) -> Result<Self, Error> {
        let mut changes = P::ZEROS;
        let mut waves = 0;
        puzzle.cell_changes(mv, |cell, change| {
            if let CellChange::Breaks { wave } = change {
                waves = wave + 1;
            }
            if let Some(byte) = P::bytes_mut(&mut changes).get_mut(Self::index(cell)) {
                *byte = change.pack();
            }
        })?;
        Ok(Self { before: puzzle.clone(), changes, mv, waves, stage: 0, next: Cell::new(0, 0) })
    }

    /// The puzzle before the move.
    pub fn before(&self) -> &P {
        &self.before
    }

    /// The puzzle after the move. Each call plays the move again.
    pub fn after(&self) -> P {
        let mut after = self.before.clone();
        // `new` has checked the move.
        after.play(self.mv).ok();
        after
    }

    /// The number of stages: one for each wave of breaking bricks, and a last one in which all
    /// that is left travels. A slide has only that last one.
    pub fn stages(&self) -> usize {
        usize::from(self.waves) + 1
    }

    /// The motion of the tile or brick that starts in a cell, wherever the iterator stands.
    pub fn motion(&self, from: Cell) -> Option<Motion> {
        let value = self.before.get(from).filter(|&value| value != 0)?;
        let along = |index: u8| match P::direction(self.mv).is_vertical() {
            true => Cell::new(index.into(), from.column),
            false => Cell::new(from.row, index.into()),
        };
        let (effect, to, stage) =
            match CellChange::unpack(*P::bytes(&self.changes).get(Self::index(from))?) {
                CellChange::Travels { to } => (Effect::Travels, along(to), self.waves),
                CellChange::Merges { to } => (Effect::Merges, along(to), self.waves),
                CellChange::Breaks { wave } => (Effect::Breaks, from, wave),
            };
        Some(Motion { from, to, value, effect, stage: stage.into() })
    }

    /// The move as the game's own events. They come stage by stage, and within each row or column
    /// they start from the side that things travel toward.
    pub(crate) fn events(self) -> impl Iterator<Item = P::Event> + Send {
        let direction = P::direction(self.mv);
        let mut lines = self.before.width();
        let mut length = self.before.height();
        if !direction.is_vertical() {
            (lines, length) = (length, lines);
        }
        let mut stage = 0;
        // `place.row` numbers the row or column that things travel along, and `place.column` is the
        // distance from the side that they travel toward.
        let mut place = Cell::new(0, 0);
        let mut motions = core::iter::from_fn(move || {
            while stage < self.stages() {
                let motion = self.motion(direction.cell(length, place.row, place.column));
                let motion = motion.filter(|motion| motion.stage == stage);
                place = place.next(length);
                if place.row == lines {
                    place.row = 0;
                    stage += 1;
                }
                if motion.is_some() {
                    return motion;
                }
            }
            None
        });
        core::iter::from_fn(move || {
            loop {
                if let Some(event) = P::event(motions.next()?, || motions.next()) {
                    return Some(event);
                }
            }
        })
    }

    fn index(cell: Cell) -> usize {
        cell.row * P::MAX_SIDE + cell.column
    }
}

impl<P: Puzzle> Iterator for Trace<P> {
    type Item = Motion;

    fn next(&mut self) -> Option<Motion> {
        while self.stage <= self.waves {
            let cell = self.next;
            let stage = usize::from(self.stage);
            self.next = cell.next(self.before.width());
            if self.next.row == self.before.height() {
                self.stage += 1;
                self.next.row = 0;
            }
            if let Some(motion) = self.motion(cell).filter(|motion| motion.stage == stage) {
                return Some(motion);
            }
        }
        None
    }
}

impl<P: Puzzle> fmt::Debug for Trace<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}

#[cfg(feature = "defmt")]
impl<P: Puzzle> defmt::Format for Trace<P> {
    fn format(&self, f: defmt::Formatter<'_>) {
        self.clone().for_each(|motion| defmt::write!(f, "\n{}", motion));
    }
}
