//! Turns a scene (a puzzle at rest, or one frame of a move) into the filled rectangles that draw
//! it.

use tilefall_core::{Cell, Puzzle};

use crate::area::Area;
use crate::grid::{Grid, Shape};
use crate::palette::Palette;
use crate::scene::Scene;

/// A puzzle at rest or one frame of a move, with the layout and the colours in which to draw it.
pub struct Picture<'a, P: Puzzle, C> {
    pub scene: &'a Scene<'a, P>,
    pub grid: Grid,
    pub palette: Palette<C>,
}

impl<P: Puzzle, C: Copy + PartialEq> Picture<'_, P, C> {
    pub fn background(&self) -> C {
        self.palette.0(P::GAME, 0).fill
    }

    pub fn shape(&self, cell: Cell) -> Option<Shape> {
        self.scene.shape(&self.grid, cell)
    }

    /// Calls `fill` with each rectangle of the picture, cut to `clip`, from back to front. The
    /// background is left out.
    pub fn paint(&self, clip: Area, fill: &mut dyn FnMut(Area, C)) {
        let Some(clip) = clip.within(self.grid.bounds) else { return };
        let mut fill = |area: Area, color| area.within(clip).map_or((), |area| fill(area, color));
        let [rows, columns] = self.grid.touched_by(clip);
        let dot_color = self.palette.0(P::GAME, 0).edge;
        for row in rows.clone() {
            for dot in columns.clone().filter_map(|column| self.grid.dot(Cell::new(row, column))) {
                fill(dot, dot_color);
            }
        }
        let puzzle = self.scene.puzzle();
        for row in 0..puzzle.height() {
            // A moving tile or brick may have started anywhere in its row or column, so cells
            // outside `clip` must be looked at too.
            let sources = match (self.scene.is_moving(), rows.contains(&row)) {
                (true, true) => 0..puzzle.width(),
                (false, false) => continue,
                _ => columns.clone(),
            };
            for column in sources {
                if let Some(shape) = self.shape(Cell::new(row, column)) {
                    paint_shape(&shape, &self.grid, self.palette, clip, &mut fill);
                }
            }
        }
    }
}

fn paint_shape<C: Copy + PartialEq>(
    shape: &Shape,
    grid: &Grid,
    palette: Palette<C>,
    clip: Area,
    fill: &mut dyn FnMut(Area, C),
) {
    match *shape {
        Shape::Piece { square, .. } if square.within(clip).is_none() => {}
        Shape::Piece { square, value } => {
            let colors = palette.0(grid.game, value);
            fill(square, colors.edge);
            if colors.fill != colors.edge {
                fill(square.inset(1), colors.fill);
            }
            grid.labels.write(value, square, clip, |dot| fill(dot, colors.text));
        }
        Shape::Burst { parts, value } => {
            let color = palette.0(grid.game, value).edge;
            parts.iter().for_each(|&part| fill(part, color));
        }
    }
}
