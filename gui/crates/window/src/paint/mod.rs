//! Pictures with no behaviour.

mod bricks;
mod grid;
pub mod icons;
pub mod theme;
mod tiles;

use egui::{Painter, StrokeKind};
pub use grid::{Grid, piece};
use theme::Palette;
use tilefall_check::Rows;
use tilefall_core::Cell;
use tilefall_model::AnyPuzzle;

use crate::motion::{Events, Motion};

/// A puzzle at rest.
pub fn position(painter: &Painter, palette: &Palette, grid: &Grid, puzzle: &AnyPuzzle) {
    grid.paint_tray(painter, palette);
    for (cell, value) in grid.pieces(puzzle) {
        grid.piece(painter, palette, grid.rect(cell), value);
    }
}

/// Rows that need not be a legal puzzle, with some cells marked.
pub fn rows(painter: &Painter, palette: &Palette, grid: &Grid, rows: &Rows, marked: &[Cell]) {
    grid.paint_tray(painter, palette);
    for (cell, &value) in grid.cells().zip(rows.iter().flatten()).filter(|(_, value)| **value != 0)
    {
        grid.piece(painter, palette, grid.rect(cell), value);
    }
    let width = (grid.pitch * 0.06).clamp(2.0, 4.0);
    for rect in marked.iter().map(|&cell| grid.rect(cell)) {
        // The inner ring sets the mark off from a red tile.
        painter.rect_stroke(rect, grid.radius(), (width, palette.panel), StrokeKind::Inside);
        painter.rect_stroke(rect, grid.radius(), (width, palette.bad), StrokeKind::Middle);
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
