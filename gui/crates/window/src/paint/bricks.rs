//! Draws a move in bricks: the marble, the waves of its blast, and the fall of the other bricks.

use egui::emath::easing;
use egui::{Color32, Painter, Rect, Stroke, StrokeKind, Vec2, lerp, pos2, vec2};
use tilefall_core::{Cell, Effect, Motion};
use tilefall_model::{AnyMove, AnyTrace};

use super::Grid;
use super::grid::{block, number};
use super::theme::Palette;
use crate::animation::Phase;

/// Draws one frame of a move, `fraction` (0 to 1) of the way through `phase`.
pub fn blast(
    painter: &Painter,
    palette: &Palette,
    grid: &Grid,
    trace: &AnyTrace,
    (phase, fraction): (Phase, f32),
) {
    if let Phase::Wave(wave) = phase {
        for brick in trace.wave(wave) {
            cross(painter, palette, grid, brick, easing::cubic_out(fraction));
        }
    }
    let fallen = if phase == Phase::Fall { fraction } else { 0.0 };
    let mut fading = painter.clone();
    fading.multiply_opacity((1.0 - 2.0 * fallen).max(0.0));
    for brick in trace.with(Effect::Breaks) {
        let rect = grid.rect(brick.from);
        match phase {
            Phase::Fall => rubble(&fading, palette, grid, rect, brick.value),
            Phase::Wave(now) if brick.stage < now => {
                rubble(painter, palette, grid, rect, brick.value);
            }
            Phase::Wave(now) if brick.stage == now => {
                block(painter, rect, palette.blast, brick.value);
            }
            Phase::Wave(now) if brick.stage == now + 1 => {
                grid.piece(painter, palette, rect, brick.value);
                ring(painter, palette, grid, rect, fraction);
            }
            _ => grid.piece(painter, palette, rect, brick.value),
        }
    }
    for brick in trace.with(Effect::Travels) {
        let rect = grid.between(brick.from, brick.to, fallen * fallen);
        grid.piece(painter, palette, rect, brick.value);
    }
    if phase == Phase::Marble {
        marble(painter, palette, grid, trace, fraction * fraction);
    }
}

/// Draws a move's whole chain reaction at once: every blast, and every brick that would break.
pub fn preview(painter: &Painter, palette: &Palette, grid: &Grid, trace: &AnyTrace) {
    for brick in trace.with(Effect::Breaks) {
        cross(painter, palette, grid, brick, 1.0);
    }
    for brick in trace.with(Effect::Travels) {
        grid.piece(painter, palette, grid.rect(brick.from), brick.value);
    }
    for brick in trace.with(Effect::Breaks) {
        let rect = grid.rect(brick.from);
        // Bricks that break later in the chain reaction are drawn paler.
        let paler = 0.55 * brick.stage as f32 / trace.waves as f32;
        block(painter, rect, palette.blast.lerp_to_gamma(Color32::WHITE, paler), brick.value);
        ring(painter, palette, grid, rect, 1.0);
    }
    if trace.wave(0).all(|first| first.from.row > 0) {
        marble(painter, palette, grid, trace, 1.0);
    }
}

/// Draws the cross of one brick's blast. `spread` goes from 0 at the brick to 1 at full range.
fn cross(painter: &Painter, palette: &Palette, grid: &Grid, brick: &Motion, spread: f32) {
    let centre = grid.rect(brick.from).center();
    let span = grid.stride() * (2.0 * (brick.value - 1) as f32 * spread + 0.3);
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

/// Draws the faint outline of a brick that has already broken.
fn rubble(painter: &Painter, palette: &Palette, grid: &Grid, rect: Rect, value: u32) {
    let stroke = Stroke::new(1.0, palette.blast.gamma_multiply(0.6));
    painter.rect_stroke(rect, grid.radius(), stroke, StrokeKind::Inside);
    number(painter, rect, value, palette.faint.gamma_multiply(0.6));
}

/// Draws the marble. `dropped` goes from 0 above the wall to 1 where the marble lands.
fn marble(painter: &Painter, palette: &Palette, grid: &Grid, trace: &AnyTrace, dropped: f32) {
    let AnyMove::Drop(column) = trace.mv else { return };
    let radius = grid.pitch * 0.22;
    let first = trace.wave(0).next();
    let landing = first.map_or(grid.area.bottom(), |first| grid.rect(first.from).top());
    let height = lerp(grid.area.top() - grid.pitch * 0.5..=landing, dropped) - radius;
    let centre = pos2(grid.rect(Cell::new(0, column.index())).center().x, height);
    painter.circle_filled(centre, radius, palette.faint);
    let gleam = centre - Vec2::splat(radius * 0.32);
    painter.circle_filled(gleam, radius * 0.3, Color32::from_white_alpha(170));
}
