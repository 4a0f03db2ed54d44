//! [`Painter`], which has all of the crate's drawing calls.

use embedded_graphics_core::prelude::*;
use embedded_graphics_core::primitives::Rectangle;
use tilefall_core::{Cell, Puzzle, Trace};

use crate::area::Area;
use crate::changes;
use crate::grid::Grid;
use crate::palette::Palette;
use crate::picture::Picture;
use crate::scene::Scene;

/// Draws puzzles in the middle of an area, with square cells as large as fit: down to one pixel.
///
/// ```
/// use embedded_graphics::{mock_display::MockDisplay, prelude::*};
/// use tilefall_core::{Cell, Puzzle, tiles::Board5};
/// use tilefall_display::{Painter, Palette};
///
/// let mut display = MockDisplay::new();
/// display.set_allow_overdraw(true);
/// let board = Board5::from_rows(&[[2, 2], [0, 4]]).unwrap();
/// let painter = Painter::new(display.bounding_box(), Palette::MONO);
/// painter.draw(&board, &mut display).unwrap();
/// assert_eq!(painter.cell_at(&board, Point::new(40, 10)), Some(Cell::new(0, 1)));
/// ```
///
/// If the largest tile's number does not fit its cell, every tile shows its exponent instead: 11
/// for 2048. Cells under 8 pixels show no number. What lies outside the target is skipped, so a
/// display can be drawn in bands. Every call that draws returns the first error that the target
/// gives.
#[derive(Clone, Copy, Debug)]
pub struct Painter<C> {
    area: Rectangle,
    palette: Palette<C>,
}

impl<C: PixelColor> Painter<C> {
    /// A painter for this area of the display.
    pub const fn new(area: Rectangle, palette: Palette<C>) -> Self {
        Self { area, palette }
    }

    /// Paints the whole area: the background, and the scene on it.
    pub fn show<D: DrawTarget<Color = C>>(
        &self,
        scene: &Scene<'_, impl Puzzle>,
        target: &mut D,
    ) -> Result<(), D::Error> {
        let picture = self.picture(scene);
        let bounds = Area::from_rectangle(target.bounding_box());
        if let Some(area) = Area::from_rectangle(self.area).within(bounds) {
            target.fill_solid(&area.to_rectangle(), picture.background())?;
        }
        paint(&picture, target)
    }

    /// Turns a display that shows `old` into what [`Self::show`] would make of `new`. It sends a
    /// few rectangles around the pixels that change, and needs no frame buffer.
    pub fn update<P: Puzzle, D: DrawTarget<Color = C>>(
        &self,
        old: &Scene<'_, P>,
        new: &Scene<'_, P>,
        target: &mut D,
    ) -> Result<(), D::Error> {
        let size = |puzzle: &P| (puzzle.width(), puzzle.height());
        if size(old.puzzle()) != size(new.puzzle()) {
            return self.show(new, target);
        }
        changes::draw(&self.picture(old), &self.picture(new), target)
    }

    /// Draws a puzzle over whatever is there, with no background.
    pub fn draw<D: DrawTarget<Color = C>>(
        &self,
        puzzle: &impl Puzzle,
        target: &mut D,
    ) -> Result<(), D::Error> {
        paint(&self.picture(&Scene::still(puzzle)), target)
    }

    /// Draws [a frame of a move](Scene::moving) over whatever is there, with no background.
    pub fn draw_move<D: DrawTarget<Color = C>>(
        &self,
        trace: &Trace<impl Puzzle>,
        frame: u16,
        frames_per_stage: u16,
        target: &mut D,
    ) -> Result<(), D::Error> {
        paint(&self.picture(&Scene::moving(trace, frame, frames_per_stage)), target)
    }

    /// Where a cell is drawn, such as for a cursor. `None` if it lies outside the puzzle.
    pub fn cell_area(&self, puzzle: &impl Puzzle, cell: Cell) -> Option<Rectangle> {
        puzzle.get(cell).map(|_| self.grid(puzzle).square(cell).to_rectangle())
    }

    /// The cell under a point of the display, such as a touch. `None` if there is no cell.
    pub fn cell_at(&self, puzzle: &impl Puzzle, point: Point) -> Option<Cell> {
        let pixel = Area::from_rectangle(Rectangle::new(point, Size::new(1, 1)));
        let [mut rows, mut columns] = self.grid(puzzle).touched_by(pixel);
        Some(Cell::new(rows.next()?, columns.next()?))
    }

    fn grid(&self, puzzle: &impl Puzzle) -> Grid {
        Grid::new(Area::from_rectangle(self.area), puzzle)
    }

    fn picture<'a, P: Puzzle>(&self, scene: &'a Scene<'a, P>) -> Picture<'a, P, C> {
        Picture { scene, grid: self.grid(scene.puzzle()), palette: self.palette }
    }
}

fn paint<P: Puzzle, D: DrawTarget>(
    picture: &Picture<'_, P, D::Color>,
    target: &mut D,
) -> Result<(), D::Error> {
    let mut result = Ok(());
    picture.paint(Area::from_rectangle(target.bounding_box()), &mut |area, color| {
        if result.is_ok() {
            result = target.fill_solid(&area.to_rectangle(), color);
        }
    });
    result
}
