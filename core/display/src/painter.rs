use embedded_graphics_core::prelude::*;
use embedded_graphics_core::primitives::Rectangle;
use tilefall_core::{Cell, Effect, Game, Motion, Puzzle, Trace};

use crate::label::Labels;
use crate::palette::Palette;
use crate::pixels::{divide, inset, within};

/// A whole stage of a move, in the units that progress is counted in.
const WHOLE: i32 = 256;

/// Draws puzzles in the middle of an area, with square cells as large as fit.
///
/// It draws no background, so clear the area first. Tiles whose numbers do not fit all show
/// their power of two instead, and cells under 8 pixels show no number.
#[derive(Clone, Copy, Debug)]
pub struct Painter<C> {
    area: Rectangle,
    palette: Palette<C>,
}

/// Where one puzzle's cells are.
struct Grid {
    game: Game,
    bounds: Rectangle,
    /// The distance between cells. A tile or a brick is a pixel smaller, to leave a gap.
    pitch: i32,
    rows: i32,
    labels: Labels,
}

impl Grid {
    fn new(area: &Rectangle, game: Game, columns: usize, rows: usize, largest: u32) -> Self {
        // No display is larger, and this keeps every product small.
        let [width, height] = [area.size.width, area.size.height].map(|side| side.min(1 << 15));
        let pitch = divide(width, columns as u32).min(divide(height, rows as u32)) as i32;
        let (across, down) = (pitch * columns as i32, pitch * rows as i32);
        let (x, y) = ((width as i32 - across) / 2, (height as i32 - down) / 2);
        let labels = Labels::fitting(pitch - 1, largest, game == Game::Tiles);
        Self { game, bounds: within(area, x, y, across, down), pitch, rows: rows as i32, labels }
    }

    /// The square that is `progress` of the way from one cell to another.
    fn square(&self, from: Cell, to: Cell, progress: i32) -> Rectangle {
        let between = |from: usize, to: usize| {
            (from as i32 * (WHOLE - progress) + to as i32 * progress) * self.pitch / WHOLE
        };
        let (x, y) = (between(from.column, to.column), between(from.row, to.row));
        within(&self.bounds, x, y, self.pitch - 1, self.pitch - 1)
    }
}

impl<C: PixelColor> Painter<C> {
    /// A painter for this area of the display.
    pub const fn new(area: Rectangle, palette: Palette<C>) -> Self {
        Self { area, palette }
    }

    /// Where a cell is drawn, for a cursor or a touch. `None` if it lies outside the puzzle.
    pub fn cell_area(&self, puzzle: &impl Puzzle, cell: Cell) -> Option<Rectangle> {
        puzzle.get(cell).map(|_| self.grid(puzzle).square(cell, cell, 0))
    }

    /// Draws a puzzle.
    ///
    /// # Errors
    /// The first that the target gives.
    pub fn draw<D: DrawTarget<Color = C>>(
        &self,
        puzzle: &impl Puzzle,
        target: &mut D,
    ) -> Result<(), D::Error> {
        let grid = self.grid(puzzle);
        self.dots(&grid, target)?;
        for_each_cell(puzzle, |cell| match puzzle.get(cell) {
            Some(value @ 1..) => self.piece(&grid, &grid.square(cell, cell, 0), value, target),
            _ => Ok(()),
        })
    }

    /// Draws frame number `frame` of a move in which each [stage](Trace::stages) lasts
    /// `frames_per_stage` frames. Frame 0 shows the puzzle before the move, and those from
    /// `frames_per_stage * trace.stages()` on show the puzzle after it.
    ///
    /// # Errors
    /// The first that the target gives.
    pub fn draw_move<D: DrawTarget<Color = C>>(
        &self,
        trace: &Trace<impl Puzzle>,
        frame: u16,
        frames_per_stage: u16,
        target: &mut D,
    ) -> Result<(), D::Error> {
        let time = (u32::from(frame) * WHOLE as u32).checked_div(frames_per_stage.into());
        let time = time.map_or(i32::MAX, |time| time as i32);
        if time >= trace.stages() as i32 * WHOLE {
            return self.draw(&trace.after(), target);
        }
        let grid = self.grid(trace.before());
        self.dots(&grid, target)?;
        for_each_cell(trace.before(), |cell| match trace.motion(cell) {
            Some(motion) => self.motion(&grid, &motion, time, target),
            None => Ok(()),
        })
    }

    fn grid<P: Puzzle>(&self, puzzle: &P) -> Grid {
        let largest = if P::GAME == Game::Tiles { puzzle.value() } else { 1 };
        Grid::new(&self.area, P::GAME, puzzle.width(), puzzle.height(), largest)
    }

    /// Marks the middle of each cell of a board, so that the player sees where its walls are.
    fn dots<D: DrawTarget<Color = C>>(&self, grid: &Grid, target: &mut D) -> Result<(), D::Error> {
        let (color, middle) = (self.palette.0(grid.game, 0).edge, (grid.pitch - 1) / 2);
        let side = if grid.game == Game::Tiles && grid.pitch > 1 { grid.rows } else { 0 };
        for y in (0..side).map(|row| row * grid.pitch + middle) {
            for x in (0..side).map(|column| column * grid.pitch + middle) {
                target.fill_solid(&within(&grid.bounds, x, y, 1, 1), color)?;
            }
        }
        Ok(())
    }

    fn motion<D: DrawTarget<Color = C>>(
        &self,
        grid: &Grid,
        motion: &Motion,
        time: i32,
        target: &mut D,
    ) -> Result<(), D::Error> {
        let progress = (time - motion.stage as i32 * WHOLE).clamp(0, WHOLE);
        let square = grid.square(motion.from, motion.to, progress);
        match (motion.effect, progress) {
            (Effect::Breaks, WHOLE) => Ok(()),
            (Effect::Breaks, 1..) => self.burst(grid, &square, motion.value, progress, target),
            _ => self.piece(grid, &square, motion.value, target),
        }
    }

    fn piece<D: DrawTarget<Color = C>>(
        &self,
        grid: &Grid,
        square: &Rectangle,
        value: u32,
        target: &mut D,
    ) -> Result<(), D::Error> {
        let colors = self.palette.0(grid.game, value);
        target.fill_solid(square, colors.edge)?;
        if colors.fill != colors.edge {
            target.fill_solid(&inset(square, 1), colors.fill)?;
        }
        grid.labels.draw(value, square, colors.text, target)
    }

    /// A breaking brick shrinks, while the two lines of its blast grow to their reach.
    fn burst<D: DrawTarget<Color = C>>(
        &self,
        grid: &Grid,
        square: &Rectangle,
        value: u32,
        progress: i32,
        target: &mut D,
    ) -> Result<(), D::Error> {
        let (color, middle) = (self.palette.0(grid.game, value).edge, (grid.pitch - 1) / 2);
        target.fill_solid(&inset(square, (middle * progress + WHOLE - 1) / WHOLE), color)?;
        let reach = (value as i32 - 1) * grid.pitch * progress / WHOLE;
        let x = square.top_left.x.wrapping_sub(grid.bounds.top_left.x) + middle;
        let y = square.top_left.y.wrapping_sub(grid.bounds.top_left.y) + middle;
        let span = |centre: i32, limit: u32| {
            let start = (centre - reach).max(0);
            (start, (centre + reach).min(limit as i32) - start)
        };
        let ((left, width), (top, height)) =
            (span(x, grid.bounds.size.width), span(y, grid.bounds.size.height));
        target.fill_solid(&within(&grid.bounds, left, y, width, 1), color)?;
        target.fill_solid(&within(&grid.bounds, x, top, 1, height), color)
    }
}

fn for_each_cell<E>(
    puzzle: &impl Puzzle,
    mut visit: impl FnMut(Cell) -> Result<(), E>,
) -> Result<(), E> {
    for row in 0..puzzle.height() {
        for column in 0..puzzle.width() {
            visit(Cell::new(row, column))?;
        }
    }
    Ok(())
}
