//! Where the cells lie, and how a tile or a brick looks.

use egui::emath::GuiRounding;
use egui::{Align2, Color32, Painter, Pos2, Rect, Vec2, pos2, vec2};
use tilefall_core::{Cell, Game};
use tilefall_model::AnyPuzzle;

use super::theme::{Palette, bold, ink_on, regular};

/// The width of a digit, as a share of the font's size.
const DIGIT_WIDTH: f32 = 0.64;
/// The smallest font size at which a tile is written in digits, and not as a power of two.
const LEGIBLE: f32 = 9.0;

/// The place on screen of each cell of one board or wall, in points.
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
    game: Game,
}

impl Grid {
    /// Returns the largest grid that fits in `room`, centred, with every cell on whole pixels.
    pub fn fit(
        room: Rect,
        game: Game,
        (width, height): (usize, usize),
        pixels_per_point: f32,
    ) -> Self {
        let max_pitch = if game == Game::Tiles { 160.0 } else { 96.0 };
        let cells = vec2(width as f32, height as f32);
        let pitch = (room.size() / (cells + Vec2::splat(0.2))).min_elem().clamp(4.0, max_pitch);
        let whole = |length: f32| (length * pixels_per_point).floor() / pixels_per_point;
        // Small bricks are stretched into spare width, so that the value on the button above each
        // column has room.
        let widest = if game == Game::Bricks { (pitch * 1.4).min(36.0) } else { pitch };
        let (pitch, across) =
            (whole(pitch), whole((room.width() / (cells.x + 0.2)).min(widest).max(pitch)));
        let gap = (pitch * 0.075).max(1.0).round_to_pixels(pixels_per_point);
        let size = cells * vec2(across, pitch);
        let corner = (room.center() - size / 2.0).round_to_pixels(pixels_per_point);
        let area = Rect::from_min_size(corner, size);
        Self { area, pitch, across, gap, width, height, game }
    }

    /// Whether a tile's digits would be too small to read, so that the tile is written as a power
    /// of two, such as 2¹² for 4096.
    pub fn uses_power(&self, tile: u32) -> bool {
        let digits = tile.checked_ilog10().unwrap_or(0) as f32 + 1.0;
        let is_legible = digits <= 2.0 || font_size(self.pitch - self.gap, digits) >= LEGIBLE;
        tile.is_power_of_two() && !is_legible
    }

    pub(super) fn piece(&self, painter: &Painter, palette: &Palette, rect: Rect, value: u32) {
        if self.uses_power(value) {
            let fill = palette.piece(self.game, value);
            painter.rect_filled(rect, self.radius(), fill);
            power_of_two(painter, rect, value.ilog2(), ink_on(fill));
        } else {
            piece(painter, palette, self.game, rect, value);
        }
    }

    /// Numbers the rows on the left, and the columns below a wall or above a board. Both count from
    /// `first`, which is 0 or 1.
    pub fn paint_numbers(&self, painter: &Painter, palette: &Palette, first: usize) {
        let tray = self.tray();
        let font = regular((self.pitch * 0.6).clamp(8.0, 11.0).round());
        let write = |place, anchor, index: usize| {
            painter.text(place, anchor, index + first, font.clone(), palette.faint);
        };
        for row in 0..self.height {
            let y = self.rect(Cell::new(row, 0)).center().y;
            write(pos2(tray.left() - 4.0, y), Align2::RIGHT_CENTER, row);
        }
        for column in 0..self.width {
            let x = self.rect(Cell::new(0, column)).center().x;
            match self.game {
                Game::Tiles => write(pos2(x, tray.top() - 2.0), Align2::CENTER_BOTTOM, column),
                Game::Bricks => write(pos2(x, tray.bottom() + 4.0), Align2::CENTER_TOP, column),
            }
        }
    }

    pub fn stride(&self) -> Vec2 {
        vec2(self.across, self.pitch)
    }

    /// The rectangle of the background behind the cells, which has a margin round them.
    pub fn tray(&self) -> Rect {
        Rect::from_min_max(self.area.min, self.area.max - Vec2::splat(self.gap))
            .expand(self.gap * 1.25 + 1.0)
    }

    pub fn rect(&self, cell: Cell) -> Rect {
        let corner = self.area.min + vec2(cell.column as f32, cell.row as f32) * self.stride();
        Rect::from_min_size(corner, self.stride() - Vec2::splat(self.gap))
    }

    /// The rectangle of a piece that has gone `fraction` (0 to 1) of the way between two cells.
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

/// The font size at which this many digits fit a cell.
fn font_size(side: f32, digits: f32) -> f32 {
    let tallest = (side * 0.4).max((side * 0.62).min(14.0));
    let room = if side < 32.0 { side - 1.5 } else { (side * 0.76).max(30.0) };
    // The size is rounded to half a point, as each distinct size needs its own rasterised glyphs.
    ((room / (digits * DIGIT_WIDTH)).min(tallest) * 2.0).round().max(2.0) / 2.0
}

pub(super) fn number(painter: &Painter, rect: Rect, value: u32, colour: Color32) {
    let text = value.to_string();
    let font = bold(font_size(rect.height(), text.len() as f32));
    painter.text(rect.center(), Align2::CENTER_CENTER, text, font, colour);
}

fn power_of_two(painter: &Painter, rect: Rect, exponent: u32, colour: Color32) {
    let side = rect.height();
    let exponent = exponent.to_string();
    let size = font_size(side, 1.0 + 0.78 * exponent.len() as f32);
    let joint =
        rect.center() + vec2(size * DIGIT_WIDTH * (0.5 - 0.39 * exponent.len() as f32), 0.0);
    painter.text(joint + vec2(0.0, side * 0.13), Align2::RIGHT_CENTER, "2", bold(size), colour);
    let small = bold((size * 0.78).round());
    painter.text(joint - vec2(0.0, side * 0.2), Align2::LEFT_CENTER, exponent, small, colour);
}
