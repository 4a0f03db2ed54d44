//! [`Scene`]: what a display shows at one moment.

use tilefall_core::{Cell, Puzzle, Trace};

use crate::grid::{Grid, STAGE_LENGTH, Shape};

/// A puzzle at rest, or one frame of a move.
#[derive(Clone, Debug)]
pub struct Scene<'a, P: Puzzle>(Moment<'a, P>);

#[derive(Clone, Debug)]
enum Moment<'a, P: Puzzle> {
    Still(P),
    /// A move being animated, and the time since it began. Each stage of the animation (a slide, a
    /// wave of blasts or a fall) lasts [`STAGE_LENGTH`].
    Moving(&'a Trace<P>, i32),
}

impl<'a, P: Puzzle> Scene<'a, P> {
    /// A puzzle at rest.
    pub fn still(puzzle: &P) -> Self {
        Self(Moment::Still(puzzle.clone()))
    }

    /// Frame number `frame` of a move in which each [stage](Trace::stages) lasts `frames_per_stage`
    /// frames. Frame 0 shows the puzzle before the move, and those from
    /// `frames_per_stage * trace.stages()` on show the puzzle after it.
    pub fn moving(trace: &'a Trace<P>, frame: u16, frames_per_stage: u16) -> Self {
        let time = (u32::from(frame) * STAGE_LENGTH as u32).checked_div(frames_per_stage.into());
        Self(match time.map(|time| time as i32) {
            Some(time) if time < trace.stages() as i32 * STAGE_LENGTH => {
                Moment::Moving(trace, time)
            }
            _ => Moment::Still(trace.after()),
        })
    }

    pub(crate) fn puzzle(&self) -> &P {
        match &self.0 {
            Moment::Still(puzzle) => puzzle,
            Moment::Moving(trace, _) => trace.before(),
        }
    }

    pub(crate) fn is_moving(&self) -> bool {
        matches!(self.0, Moment::Moving(..))
    }

    /// How the tile or brick that started in `cell` looks now. The shape never leaves that cell's
    /// row and column.
    pub(crate) fn shape(&self, grid: &Grid, cell: Cell) -> Option<Shape> {
        match &self.0 {
            Moment::Still(puzzle) => {
                let value = puzzle.get(cell).filter(|&value| value != 0)?;
                Some(Shape::Piece { square: grid.square(cell), value })
            }
            Moment::Moving(trace, time) => grid.shape(&trace.motion(cell)?, *time),
        }
    }
}
