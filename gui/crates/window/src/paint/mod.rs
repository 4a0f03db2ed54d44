//! Drawing: boards, walls, icons and the theme. Nothing here reads input or changes the state.

mod bricks;
mod grid;
pub mod icons;
pub mod theme;
mod tiles;

use egui::{Painter, Rect, StrokeKind, Vec2, vec2};
pub use grid::{Grid, piece};
use theme::Palette;
use tilefall_check::Rows;
use tilefall_core::Cell;
use tilefall_model::{AnyMove, AnyPuzzle, AnyTrace};

use crate::animation::Animation;

/// A puzzle at rest.
pub fn position(painter: &Painter, palette: &Palette, grid: &Grid, puzzle: &AnyPuzzle) {
    grid.paint_tray(painter, palette);
    for (cell, value) in grid.pieces(puzzle) {
        grid.piece(painter, palette, grid.rect(cell), value);
    }
}

/// Draws rows of numbers, which need not be a legal puzzle, and rings the `marked` cells.
pub fn rows(painter: &Painter, palette: &Palette, grid: &Grid, rows: &Rows, marked: &[Cell]) {
    grid.paint_tray(painter, palette);
    for (cell, &value) in grid.cells().zip(rows.iter().flatten()).filter(|(_, value)| **value != 0)
    {
        grid.piece(painter, palette, grid.rect(cell), value);
    }
    let width = (grid.pitch * 0.06).clamp(2.0, 4.0);
    for rect in marked.iter().map(|&cell| grid.rect(cell)) {
        // An inner ring in the panel's colour keeps the red mark visible on a red tile.
        painter.rect_stroke(rect, grid.radius(), (width, palette.panel), StrokeKind::Inside);
        painter.rect_stroke(rect, grid.radius(), (width, palette.bad), StrokeKind::Middle);
    }
}

/// A puzzle in the middle of a move.
pub fn animation(painter: &Painter, palette: &Palette, grid: &Grid, animation: &Animation) {
    grid.paint_tray(painter, palette);
    let trace = &animation.trace;
    match trace.mv {
        AnyMove::Slide(_) => tiles::slide(painter, palette, grid, trace, animation.phase()),
        AnyMove::Drop(_) => bricks::blast(painter, palette, grid, trace, animation.phase()),
    }
}

/// A puzzle at rest, marked with what a move would do to it.
pub fn preview(painter: &Painter, palette: &Palette, grid: &Grid, trace: &AnyTrace) {
    grid.paint_tray(painter, palette);
    match trace.mv {
        AnyMove::Slide(_) => tiles::preview(painter, palette, grid, trace),
        AnyMove::Drop(_) => bricks::preview(painter, palette, grid, trace),
    }
}

/// Draws a small picture of a puzzle for a list, with colours but no numbers.
pub fn thumbnail(painter: &Painter, palette: &Palette, room: Rect, puzzle: &AnyPuzzle) {
    painter.rect_filled(room, 4, palette.tray);
    let cells = vec2(puzzle.width() as f32, puzzle.height() as f32);
    let pitch = (room.shrink(3.0).size() / cells).min_elem();
    let corner = room.center() - cells * pitch / 2.0;
    for (row, values) in puzzle.rows().into_iter().enumerate() {
        for (column, value) in values.into_iter().enumerate() {
            let fill =
                if value == 0 { palette.hollow } else { palette.piece(puzzle.game(), value) };
            let place = corner + vec2(column as f32, row as f32) * pitch;
            let rect = Rect::from_min_size(place, Vec2::splat(pitch));
            painter.rect_filled(rect.shrink(pitch * 0.06), 0, fill);
        }
    }
}
