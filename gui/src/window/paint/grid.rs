//! Where the cells lie, and how a tile or a brick looks.

use eframe::egui::emath::GuiRounding;
use eframe::egui::{Align2, Color32, Painter, Pos2, Rect, Vec2, vec2};
use tilefall_core::{Cell, Game};

use super::theme::{Palette, bold, ink_on};
use tilefall_model::AnyPuzzle;

/// The width of a digit, as a share of the font's size.
const DIGIT_WIDTH: f32 = 0.64;
/// Below this size a number gives way to a shorter form.
const LEGIBLE: f32 = 9.5;

#[derive(Clone, Copy, Debug)]
pub struct Grid {
    /// All the cells, with no margin.
    pub area: Rect,
    /// The distance from one row to the next.
    pub pitch: f32,
    /// The distance from one column to the next.
    pub across: f32,
    gap: f32,
    width: usize,
    height: usize,
}

impl Grid {
    /// The largest grid that fits, centred, with every cell on whole pixels.
    pub fn fit(room: Rect, puzzle: &AnyPuzzle, max_pitch: f32, pixels_per_point: f32) -> Self {
        let (width, height) = (puzzle.width(), puzzle.height());
        let cells = vec2(width as f32, height as f32);
        let pitch = (room.size() / (cells + Vec2::splat(0.2))).min_elem().clamp(4.0, max_pitch);
        let whole = |length: f32| (length * pixels_per_point).floor() / pixels_per_point;
        // Small bricks spread into spare width, which gives the values above them room.
        let widest = if puzzle.game() == Game::Bricks { (pitch * 1.4).min(36.0) } else { pitch };
        let (pitch, across) =
            (whole(pitch), whole((room.width() / (cells.x + 0.2)).min(widest).max(pitch)));
        let gap = (pitch * 0.075).max(1.0).round_to_pixels(pixels_per_point);
        let size = cells * vec2(across, pitch);
        let corner = (room.center() - size / 2.0).round_to_pixels(pixels_per_point);
        Self { area: Rect::from_min_size(corner, size), pitch, across, gap, width, height }
    }

    pub fn stride(&self) -> Vec2 {
        vec2(self.across, self.pitch)
    }

    /// The cells with their margin.
    pub fn tray(&self) -> Rect {
        Rect::from_min_max(self.area.min, self.area.max - Vec2::splat(self.gap))
            .expand(self.gap * 1.25 + 1.0)
    }

    pub fn rect(&self, cell: Cell) -> Rect {
        let corner = self.area.min + vec2(cell.column as f32, cell.row as f32) * self.stride();
        Rect::from_min_size(corner, self.stride() - Vec2::splat(self.gap))
    }

    /// A cell's rectangle on its way to another.
    pub fn between(&self, from: Cell, to: Cell, fraction: f32) -> Rect {
        self.rect(from).lerp_towards(&self.rect(to), fraction)
    }

    pub fn cell_at(&self, point: Pos2) -> Option<Cell> {
        let offset = (point - self.area.min) / self.stride();
        let cell = Cell::new(offset.y as usize, offset.x as usize);
        (offset.min_elem() >= 0.0 && cell.row < self.height && cell.column < self.width)
            .then_some(cell)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width;
        (0..self.height * width).map(move |index| Cell::new(index / width, index % width))
    }

    /// The cells that are not empty.
    pub fn pieces(&self, puzzle: &AnyPuzzle) -> impl Iterator<Item = (Cell, u32)> {
        self.cells().filter_map(|cell| Some((cell, puzzle.get(cell).filter(|&value| value > 0)?)))
    }

    pub fn radius(&self) -> f32 {
        radius(self.pitch - self.gap)
    }

    pub(super) fn paint_tray(&self, painter: &Painter, palette: &Palette) {
        painter.rect_filled(self.tray(), self.radius() + self.gap + 1.0, palette.tray);
        for cell in self.cells() {
            painter.rect_filled(self.rect(cell), self.radius(), palette.hollow);
        }
    }
}

fn radius(side: f32) -> f32 {
    (side * 0.11).clamp(2.0, 20.0)
}

/// A tile or a brick.
pub fn piece(painter: &Painter, palette: &Palette, game: Game, rect: Rect, value: u32) {
    block(painter, rect, palette.piece(game, value), value);
}

pub(super) fn block(painter: &Painter, rect: Rect, fill: Color32, value: u32) {
    painter.rect_filled(rect, radius(rect.height()), fill);
    number(painter, rect, value, ink_on(fill));
}

/// A tile in at most four characters: K is 1024, and M is 1024 K.
pub fn abbreviated(value: u32) -> String {
    match value {
        ..1024 => value.to_string(),
        1024..1_048_576 => format!("{}K", value >> 10),
        _ => format!("{}M", value >> 20),
    }
}

/// Writes the number in full if that is legible, else abbreviated, else as a power of two.
pub(super) fn number(painter: &Painter, rect: Rect, value: u32, colour: Color32) {
    let side = rect.height();
    let tallest = (side * 0.4).max((side * 0.62).min(14.0));
    let room = if side < 32.0 { side - 1.5 } else { (side * 0.76).max(30.0) };
    // Few sizes mean few glyphs to rasterise.
    let size_for = |digits: f32| ((room / (digits * DIGIT_WIDTH)).min(tallest) * 2.0).round() / 2.0;
    for text in [value.to_string(), abbreviated(value)] {
        let size = size_for(text.len() as f32 + if text.ends_with('M') { 0.4 } else { 0.0 });
        if size >= LEGIBLE || value < 100 {
            painter.text(rect.center(), Align2::CENTER_CENTER, text, bold(size), colour);
            return;
        }
    }
    let exponent = value.ilog2().to_string();
    let size = size_for(1.0 + 0.78 * exponent.len() as f32);
    let joint =
        rect.center() + vec2(size * DIGIT_WIDTH * (0.5 - 0.39 * exponent.len() as f32), 0.0);
    painter.text(joint + vec2(0.0, side * 0.13), Align2::RIGHT_CENTER, "2", bold(size), colour);
    let small = bold((size * 0.78).round());
    painter.text(joint - vec2(0.0, side * 0.2), Align2::LEFT_CENTER, exponent, small, colour);
}
