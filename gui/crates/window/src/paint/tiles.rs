//! Tiles that slide and merge.

use std::f32::consts::PI;

use egui::emath::easing;
use egui::{Painter, Stroke, StrokeKind};
use tilefall_core::Game;
use tilefall_core::tiles::Event;

use super::Grid;
use super::theme::Palette;
use crate::motion::Phase;

pub fn slide(
    painter: &Painter,
    palette: &Palette,
    grid: &Grid,
    events: &[Event],
    (phase, fraction): (Phase, f32),
) {
    let travelled = if phase == Phase::Slide { easing::cubic_in_out(fraction) } else { 1.0 };
    let tile = |rect, value| grid.piece(painter, palette, rect, value);
    for &event in events {
        match event {
            Event::Slide { from, to, value } => tile(grid.between(from, to, travelled), value),
            Event::Merge { from, to, value } if phase == Phase::Slide => {
                for half in from {
                    tile(grid.between(half, to, travelled), value / 2);
                }
            }
            Event::Merge { to, value, .. } => {
                let swollen = grid.rect(to).expand(grid.pitch * 0.06 * (fraction * PI).sin());
                painter.rect_filled(swollen, grid.radius(), palette.piece(Game::Tiles, value));
                tile(grid.rect(to), value);
            }
            _ => {}
        }
    }
}

/// Rings each pair that would merge.
pub fn preview(painter: &Painter, palette: &Palette, grid: &Grid, events: &[Event]) {
    let stroke = Stroke::new((grid.pitch * 0.035).clamp(1.5, 3.5), palette.accent);
    for event in events {
        if let Event::Merge { from: [near, far], .. } = *event {
            let pair = grid.rect(near).union(grid.rect(far));
            painter.rect_stroke(pair, grid.radius(), stroke, StrokeKind::Middle);
        }
    }
}
