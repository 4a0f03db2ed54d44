//! Where a puzzle's cells, tiles and bricks are on the display.

use core::ops::Range;

use tilefall_core::{Cell, Effect, Game, Motion, Puzzle};

use crate::area::{Area, divide};
use crate::label::Labels;

/// The length of one stage of a move's animation. Time and progress are counted in these units, so
/// 128 is half-way through the first stage.
pub const STAGE_LENGTH: i32 = 256;
/// The smallest 2048 cell, in pixels, that is marked by a dot in its middle when it is empty. In a
/// smaller cell the dot would look like a tile.
const MIN_DOTTED_PITCH: i32 = 4;

/// How one tile or brick looks in one frame.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// A whole tile or brick.
    Piece { square: Area, value: u32 },
    /// A breaking brick. The parts are its shrinking square, and the horizontal and vertical lines
    /// of its blast, which grow to the brick's reach.
    Burst { parts: [Area; 3], value: u32 },
}

impl Shape {
    pub fn areas(&self) -> &[Area] {
        match self {
            Self::Piece { square, .. } => core::slice::from_ref(square),
            Self::Burst { parts, .. } => parts,
        }
    }
}

/// The layout of a puzzle's cells on the display.
pub struct Grid {
    pub game: Game,
    pub bounds: Area,
    /// The pixels from the start of one cell to the start of the next.
    pub pitch: i32,
    pub labels: Labels,
}

impl Grid {
    pub fn new<P: Puzzle>(area: Area, puzzle: &P) -> Self {
        let largest = if P::GAME == Game::Tiles { puzzle.value() } else { 1 };
        Self::fitting(area, P::GAME, puzzle.width() as i32, puzzle.height() as i32, largest)
    }

    fn fitting(area: Area, game: Game, columns: i32, rows: i32, largest: u32) -> Self {
        let pitch = divide(area.width(), columns).min(divide(area.height(), rows));
        let left = area.left + (area.width() - pitch * columns) / 2;
        let top = area.top + (area.height() - pitch * rows) / 2;
        let bounds = Area::new(left, top, pitch * columns, pitch * rows);
        let labels = Labels::fitting(pitch - 1, largest, game == Game::Tiles);
        Self { game, bounds, pitch, labels }
    }

    /// The width of the gap between cells: one pixel, or none if a cell is only a pixel wide.
    fn gap(&self) -> i32 {
        (self.pitch > 1).into()
    }

    /// The area of a cell, including the gap to its right and below it.
    pub fn cell(&self, cell: Cell) -> Area {
        let square = self.square(cell);
        Area::new(square.left, square.top, self.pitch, self.pitch)
    }

    /// The area that a tile or brick at rest covers: its cell without the gap.
    pub fn square(&self, cell: Cell) -> Area {
        self.square_between(cell, cell, 0)
    }

    /// The pixel in the middle of a 2048 cell, which shows the player where the empty cells are.
    /// `None` in bricks, and if the cells are too small.
    pub fn dot(&self, cell: Cell) -> Option<Area> {
        let square = self.square(cell);
        let middle = square.width() / 2;
        let dot = Area::new(square.left + middle, square.top + middle, 1, 1);
        (self.game == Game::Tiles && self.pitch >= MIN_DOTTED_PITCH).then_some(dot)
    }

    /// The rows and the columns that an area touches.
    pub fn touched_by(&self, area: Area) -> [Range<usize>; 2] {
        let Some(area) = area.within(self.bounds) else { return [0..0, 0..0] };
        let index = |offset| divide(offset, self.pitch) as usize;
        let Area { left, top, .. } = self.bounds;
        [
            index(area.top - top)..index(area.bottom - 1 - top) + 1,
            index(area.left - left)..index(area.right - 1 - left) + 1,
        ]
    }

    /// How a moving tile or brick looks at `time`, which counts `STAGE_LENGTH` for each stage of
    /// the move's animation. `None` once the brick has finished breaking.
    pub fn shape(&self, motion: &Motion, time: i32) -> Option<Shape> {
        let progress = (time - motion.stage as i32 * STAGE_LENGTH).clamp(0, STAGE_LENGTH);
        let square = self.square_between(motion.from, motion.to, progress);
        match (motion.effect, progress) {
            (Effect::Breaks, STAGE_LENGTH) => None,
            (Effect::Breaks, 1..) => Some(self.burst(square, motion.value, progress)),
            _ => Some(Shape::Piece { square, value: motion.value }),
        }
    }

    fn square_between(&self, from: Cell, to: Cell, progress: i32) -> Area {
        let between = |from: usize, to: usize| {
            (from as i32 * (STAGE_LENGTH - progress) + to as i32 * progress) * self.pitch
                / STAGE_LENGTH
        };
        let left = self.bounds.left + between(from.column, to.column);
        let top = self.bounds.top + between(from.row, to.row);
        let side = self.pitch - self.gap();
        Area::new(left, top, side, side)
    }

    fn burst(&self, square: Area, value: u32, progress: i32) -> Shape {
        let middle = square.width() / 2;
        let reach = (value as i32 - 1) * self.pitch * progress / STAGE_LENGTH;
        let length = 2 * reach + 1 - self.gap();
        let x = square.left + middle;
        let y = square.top + middle;
        let parts = [
            square.inset((middle * progress + STAGE_LENGTH - 1) / STAGE_LENGTH),
            Area::new(x - reach, y, length, 1),
            Area::new(x, y - reach, 1, length),
        ];
        Shape::Burst { parts, value }
    }
}
