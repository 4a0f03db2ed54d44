//! Icons, drawn as lines so that they need no font.

use std::f32::consts::TAU;

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use tilefall_core::Game;
use tilefall_core::tiles::Direction;

use super::theme::Palette;

#[derive(Clone, Copy, Debug)]
pub enum Icon {
    Arrow(Direction),
    First,
    Back,
    Play,
    Pause,
    Forward,
    Last,
    Wave,
    Undo,
    Redo,
    Minus,
    Plus,
    Close,
    Tick,
    Contrast,
    Help,
    More,
    Note,
}

impl Icon {
    /// Draws the icon about 14 points wide.
    pub fn paint(self, painter: &Painter, centre: Pos2, colour: Color32) {
        // Most icons point right; the others are these mirrored or turned.
        let place = |&(x, y): &(f32, f32)| {
            centre
                + match self {
                    Self::First | Self::Back | Self::Undo | Self::Arrow(Direction::Left) => {
                        vec2(-x, y)
                    }
                    Self::Arrow(Direction::Up) => vec2(y, -x),
                    Self::Arrow(Direction::Down) => vec2(y, x),
                    _ => vec2(x, y),
                }
        };
        let stroke = Stroke::new(1.6, colour);
        let line = |points: &[(f32, f32)]| {
            painter.line(points.iter().map(place).collect(), stroke);
        };
        let solid = |points: &[(f32, f32)]| {
            painter.add(Shape::convex_polygon(
                points.iter().map(place).collect(),
                colour,
                Stroke::NONE,
            ));
        };
        match self {
            Self::Arrow(_) => {
                line(&[(-5.5, 0.0), (5.0, 0.0)]);
                line(&[(0.8, -4.4), (5.2, 0.0), (0.8, 4.4)]);
            }
            Self::Back | Self::Forward => line(&[(-2.5, -5.5), (3.0, 0.0), (-2.5, 5.5)]),
            Self::First | Self::Last => {
                line(&[(-5.0, -5.5), (0.5, 0.0), (-5.0, 5.5)]);
                line(&[(4.5, -5.5), (4.5, 5.5)]);
            }
            Self::Play => solid(&[(-4.0, -6.5), (7.0, 0.0), (-4.0, 6.5)]),
            Self::Pause => {
                for x in [-5.0, 1.5] {
                    solid(&[(x, -6.0), (x + 3.5, -6.0), (x + 3.5, 6.0), (x, 6.0)]);
                }
            }
            Self::Wave => {
                painter.circle_filled(place(&(0.0, 0.0)), 2.2, colour);
                for (x, y) in [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)] {
                    line(&[(4.5 * x, 4.5 * y), (8.0 * x, 8.0 * y)]);
                    line(&[(3.2 * (x - y), 3.2 * (x + y)), (4.6 * (x - y), 4.6 * (x + y))]);
                }
            }
            Self::Undo | Self::Redo => {
                let turn = arc((-1.5, 1.5), 4.0, 0.25, 0.75);
                line(&[&[(2.0, 5.5)], &turn[..], &[(5.5, -2.5)]].concat());
                line(&[(2.3, -6.0), (5.8, -2.5), (2.3, 1.0)]);
            }
            Self::Minus => line(&[(-5.0, 0.0), (5.0, 0.0)]),
            Self::Plus => {
                line(&[(-5.0, 0.0), (5.0, 0.0)]);
                line(&[(0.0, -5.0), (0.0, 5.0)]);
            }
            Self::Close => {
                line(&[(-4.0, -4.0), (4.0, 4.0)]);
                line(&[(-4.0, 4.0), (4.0, -4.0)]);
            }
            Self::Tick => line(&[(-4.5, 0.2), (-1.5, 3.2), (4.5, -3.5)]),
            Self::Contrast => {
                painter.circle_stroke(centre, 6.5, stroke);
                solid(&arc((0.0, 0.0), 6.8, -0.25, 0.25));
            }
            Self::More => {
                for x in [-5.0, 0.0, 5.0] {
                    painter.circle_filled(place(&(x, 0.0)), 1.4, colour);
                }
            }
            Self::Note => {
                for (y, end) in [(-3.5, 4.0), (0.0, 4.0), (3.5, 0.5)] {
                    line(&[(-4.0, y), (end, y)]);
                }
            }
            Self::Help => {
                line(&[&arc((0.0, -3.0), 3.6, -0.5, 0.15)[..], &[(0.0, 1.4), (0.0, 3.2)]].concat());
                painter.circle_filled(place(&(0.0, 6.2)), 1.15, colour);
            }
        }
    }
}

/// Returns points along an arc. `from` and `to` are in whole turns, clockwise from the right.
fn arc(centre: (f32, f32), radius: f32, from: f32, to: f32) -> [(f32, f32); 13] {
    std::array::from_fn(|index| {
        let (sin, cos) = ((from + (to - from) * index as f32 / 12.0) * TAU).sin_cos();
        (centre.0 + radius * cos, centre.1 + radius * sin)
    })
}

/// Draws the program's logo: three tiles at rest and one still falling.
pub fn logo(painter: &Painter, palette: &Palette, rect: Rect) {
    let side = rect.width() * 0.42;
    for (x, y, tile) in [(0.05, 0.58, 1024), (0.53, 0.58, 4096), (0.05, 0.1, 64), (0.53, 0.0, 16)] {
        let corner = rect.min + vec2(x, y) * rect.width();
        let square = Rect::from_min_size(corner, Vec2::splat(side));
        painter.rect_filled(square, side * 0.22, palette.piece(Game::Tiles, tile));
    }
}
