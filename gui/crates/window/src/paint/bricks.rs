//! A marble, the waves of its blast, and the fall.

use egui::emath::easing;
use egui::{Color32, Painter, Rect, Stroke, StrokeKind, Vec2, lerp, pos2, vec2};
use tilefall_core::Cell;
use tilefall_model::AnyPuzzle;

use super::Grid;
use super::grid::{block, number};
use super::theme::Palette;
use crate::motion::{Blast, Break, Phase};

pub fn blast(
    painter: &Painter,
    palette: &Palette,
    grid: &Grid,
    wall: &AnyPuzzle,
    blast: &Blast,
    (phase, fraction): (Phase, f32),
) {
    let now = match phase {
        Phase::Wave(wave) => Some(wave),
        Phase::Fall => Some(blast.waves()),
        _ => None,
    };
    let falling = phase == Phase::Fall;
    if let Phase::Wave(wave) = phase {
        for brick in blast.breaks.iter().filter(|brick| brick.wave == wave) {
            cross(painter, palette, grid, brick, easing::cubic_out(fraction));
        }
    }
    let mut standing = Vec::new();
    for (cell, value) in grid.pieces(wall) {
        let rect = grid.rect(cell);
        match blast.wave_of(cell).zip(now).map(|(wave, now)| wave as isize - now as isize) {
            Some(..0) => {
                let mut painter = painter.clone();
                painter.multiply_opacity(if falling {
                    (1.0 - 2.0 * fraction).max(0.0)
                } else {
                    1.0
                });
                rubble(&painter, palette, grid, rect, value);
            }
            Some(0) => block(painter, rect, palette.blast, value),
            Some(1) => {
                grid.piece(painter, palette, rect, value);
                ring(painter, palette, grid, rect, fraction);
            }
            _ => standing.push((cell, value)),
        }
    }
    for (cell, value) in standing {
        let fall = blast.falls.iter().find(|(from, _)| falling && *from == cell);
        let rect = grid.between(cell, fall.map_or(cell, |fall| fall.1), fraction * fraction);
        grid.piece(painter, palette, rect, value);
    }
    if phase == Phase::Marble {
        marble(painter, palette, grid, wall, blast, fraction * fraction);
    }
}

/// The whole chain at once: every cross, and every brick that would break.
pub fn preview(painter: &Painter, palette: &Palette, grid: &Grid, wall: &AnyPuzzle, blast: &Blast) {
    for brick in &blast.breaks {
        cross(painter, palette, grid, brick, 1.0);
    }
    for (cell, value) in grid.pieces(wall) {
        let rect = grid.rect(cell);
        match blast.wave_of(cell) {
            // Later waves are paler.
            Some(wave) => {
                let paler = 0.55 * wave as f32 / blast.waves() as f32;
                block(painter, rect, palette.blast.lerp_to_gamma(Color32::WHITE, paler), value);
                ring(painter, palette, grid, rect, 1.0);
            }
            None => grid.piece(painter, palette, rect, value),
        }
    }
    if blast.breaks.first().is_none_or(|first| first.at.row > 0) {
        marble(painter, palette, grid, wall, blast, 1.0);
    }
}

/// The arms of one brick's blast, `spread` of the way out.
fn cross(painter: &Painter, palette: &Palette, grid: &Grid, brick: &Break, spread: f32) {
    let centre = grid.rect(brick.at).center();
    let span = grid.stride() * (2.0 * brick.reach as f32 * spread + 0.3);
    let thickness = (grid.pitch * 0.13).max(3.0);
    let colour = palette.hollow.lerp_to_gamma(palette.blast, 0.85);
    let bounds = grid.tray().shrink(grid.pitch * 0.4);
    for size in [vec2(span.x, thickness), vec2(thickness, span.y)] {
        painter.rect_filled(
            Rect::from_center_size(centre, size).intersect(bounds),
            thickness,
            colour,
        );
    }
}

fn ring(painter: &Painter, palette: &Palette, grid: &Grid, rect: Rect, strength: f32) {
    let stroke = Stroke::new((grid.pitch * 0.07).max(2.0), palette.blast.gamma_multiply(strength));
    painter.rect_stroke(rect, grid.radius(), stroke, StrokeKind::Inside);
}

/// The trace of a brick that an earlier wave broke.
fn rubble(painter: &Painter, palette: &Palette, grid: &Grid, rect: Rect, value: u32) {
    let stroke = Stroke::new(1.0, palette.blast.gamma_multiply(0.6));
    painter.rect_stroke(rect, grid.radius(), stroke, StrokeKind::Inside);
    number(painter, rect, value, palette.faint.gamma_multiply(0.6));
}

fn marble(
    painter: &Painter,
    palette: &Palette,
    grid: &Grid,
    wall: &AnyPuzzle,
    blast: &Blast,
    dropped: f32,
) {
    let radius = grid.pitch * 0.22;
    let floor = grid.rect(Cell::new(wall.height() - 1, blast.column));
    let landing = blast.breaks.first().map_or(floor.bottom(), |first| grid.rect(first.at).top());
    let height = lerp(grid.area.top() - grid.pitch * 0.5..=landing, dropped) - radius;
    let centre = pos2(floor.center().x, height);
    painter.circle_filled(centre, radius, palette.faint);
    let gleam = centre - Vec2::splat(radius * 0.32);
    painter.circle_filled(gleam, radius * 0.3, Color32::from_white_alpha(170));
}
