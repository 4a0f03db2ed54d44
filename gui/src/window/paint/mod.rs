//! Pictures with no behaviour: the same code paints the window, an exported image and the icon.

mod bricks;
mod grid;
pub mod icons;
pub mod image;
pub mod theme;
mod tiles;

use eframe::egui::Painter;

use super::state::motion::{Events, Motion};
pub use grid::{Grid, abbreviated, piece};
use theme::Palette;
use tilefall_model::AnyPuzzle;

/// A puzzle at rest.
pub fn position(painter: &Painter, palette: &Palette, grid: &Grid, puzzle: &AnyPuzzle) {
    grid.paint_tray(painter, palette);
    for (cell, value) in grid.pieces(puzzle) {
        piece(painter, palette, puzzle.game(), grid.rect(cell), value);
    }
}

/// A puzzle in the middle of a move.
pub fn motion(painter: &Painter, palette: &Palette, grid: &Grid, motion: &Motion) {
    grid.paint_tray(painter, palette);
    match &motion.events {
        Events::Slide(events) => tiles::slide(painter, palette, grid, events, motion.phase()),
        Events::Drop(blast) => {
            bricks::blast(painter, palette, grid, &motion.before, blast, motion.phase());
        }
    }
}

/// A puzzle at rest, marked with what a move would do to it.
pub fn preview(
    painter: &Painter,
    palette: &Palette,
    grid: &Grid,
    puzzle: &AnyPuzzle,
    events: &Events,
) {
    match events {
        Events::Slide(events) => {
            position(painter, palette, grid, puzzle);
            tiles::preview(painter, palette, grid, events);
        }
        Events::Drop(blast) => {
            grid.paint_tray(painter, palette);
            bricks::preview(painter, palette, grid, puzzle, blast);
        }
    }
}
