//! Draws a move in 2048: the tiles slide, and then the pairs merge.

use std::f32::consts::PI;

use egui::emath::easing;
use egui::{Painter, Stroke, StrokeKind};
use tilefall_core::Game;
use tilefall_model::AnyTrace;

use super::Grid;
use super::theme::Palette;
use crate::animation::Phase;

pub fn slide(
    painter: &Painter,
    palette: &Palette,
    grid: &Grid,
    trace: &AnyTrace,
    (phase, fraction): (Phase, f32),
) {
    let travelled = if phase == Phase::Slide { easing::cubic_in_out(fraction) } else { 1.0 };
    for tile in &trace.motions {
        grid.piece(painter, palette, grid.between(tile.from, tile.to, travelled), tile.value);
    }
    if phase == Phase::Slide {
        return;
    }
    for [tile, _] in trace.pairs() {
        let rect = grid.rect(tile.to);
        let swollen = rect.expand(grid.pitch * 0.06 * (fraction * PI).sin());
        painter.rect_filled(swollen, grid.radius(), palette.piece(Game::Tiles, 2 * tile.value));
        grid.piece(painter, palette, rect, 2 * tile.value);
    }
}

/// Draws the board before a move, with a ring round each pair of tiles that would merge.
pub fn preview(painter: &Painter, palette: &Palette, grid: &Grid, trace: &AnyTrace) {
    slide(painter, palette, grid, trace, (Phase::Slide, 0.0));
    let stroke = Stroke::new((grid.pitch * 0.035).clamp(1.5, 3.5), palette.accent);
    for [one, other] in trace.pairs() {
        let pair = grid.rect(one.from).union(grid.rect(other.from));
        painter.rect_stroke(pair, grid.radius(), stroke, StrokeKind::Middle);
    }
}
