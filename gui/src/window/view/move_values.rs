//! The buttons at the board's edges. Each plays a move, and shows the best result through it.

use eframe::egui::{
    Align2, Color32, Id, Painter, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, pos2, vec2,
};
use tilefall_core::tiles::Direction;
use tilefall_core::{Cell, Game};

use super::{View, widgets, words};
use crate::window::paint::Grid;
use crate::window::paint::icons::Icon;
use crate::window::paint::theme::{bold, regular};
use crate::window::state::{Outcome, Play};
use tilefall_model::AnyMove;

const GAP: f32 = 6.0;
/// The buttons above and below a 2048 board, and those beside it.
const LYING: Vec2 = vec2(92.0, 28.0);
const STANDING: Vec2 = vec2(44.0, 56.0);
const COLUMN_HEIGHT: f32 = 26.0;
const COLUMN_NUMBERS: f32 = 18.0;

/// What is left for the board itself.
pub fn room_for_board(room: Rect, game: Game) -> Rect {
    match game {
        Game::Tiles => room.shrink2(vec2(STANDING.x + GAP, LYING.y + GAP + 2.0)),
        Game::Bricks => Rect::from_min_max(
            room.min + vec2(0.0, COLUMN_HEIGHT + GAP),
            room.max - vec2(0.0, COLUMN_NUMBERS),
        ),
    }
}

impl View<'_> {
    /// Returns the move that the pointer or the keyboard is on.
    pub(super) fn move_values(&mut self, ui: &Ui, grid: &Grid) -> Option<AnyMove> {
        let (state, here) = (self.state, self.state.line.here());
        let best = state.analysis.proven(here).map(Outcome::from);
        // While a move is being shown, the values would belong to a board not yet seen.
        let shows = state.preferences.show_values && state.playback.motion.is_none();
        let mut pointed = state.playback.aim.map(AnyMove::from);
        for step in here.puzzle.moves() {
            let next = here.after(step);
            let (face, target) = places(grid, step, here.puzzle.height());
            let response = ui.interact(target, Id::unique(("move", step)), Sense::click());
            if response.clicked() {
                self.act(Play::Move(step));
            }
            if response.has_focus() || response.hovered() && state.playback.aim.is_none() {
                pointed = Some(step);
            }
            if response.hovered()
                && state.playback.aim.is_some()
                && ui.input(|i| i.pointer.is_moving())
            {
                self.act(Play::Arrow(Direction::Up));
            }
            let value = next.as_ref().filter(|_| shows).map(|next| state.analysis.outcome(next));
            let is_best = best.is_some() && value == Some(best);
            let mut label = format!("Play {}", words::step(step));
            if let Some(outcome @ Some(_)) = value {
                label += &format!(": {}", words::outcome(state.game(), outcome));
                label += if is_best { ", best" } else { "" };
            }
            let mut painter = ui.painter().clone();
            painter.multiply_opacity(if next.is_some() { 1.0 } else { 0.45 });
            let text = value.map(|outcome| words::short_outcome(state.game(), outcome));
            self.paint_button(&painter, &response, face, step, text, is_best);
            if let AnyMove::Drop(column) = step {
                let place = pos2(face.center().x, grid.tray().bottom() + 4.0);
                painter.text(place, Align2::CENTER_TOP, column, regular(11.0), self.palette.faint);
            }
            widgets::describe(ui, &response, &label, None);
        }
        pointed.filter(|_| here.moves > 0)
    }

    fn paint_button(
        &self,
        painter: &Painter,
        response: &Response,
        face: Rect,
        step: AnyMove,
        text: Option<String>,
        is_best: bool,
    ) {
        let palette = self.palette;
        let pointed =
            response.hovered() || self.state.playback.aim.map(AnyMove::from) == Some(step);
        // The best differ in weight and outline as well as in colour.
        let (fill, ink, outline) = match (self.state.hint() == Some(step), is_best) {
            (true, _) => (palette.accent, palette.on_accent, palette.accent),
            (false, true) => (palette.accent_wash, palette.accent, palette.accent),
            (false, false) if pointed => (palette.hover, palette.ink, Color32::TRANSPARENT),
            (false, false) => (palette.panel, palette.faint, palette.rule),
        };
        let outline = Stroke::new(if pointed { 2.0 } else { 1.0 }, outline);
        painter.rect(face, (face.width() / 4.0).min(9.0), fill, outline, StrokeKind::Inside);
        let arrow = Icon::Arrow(if let AnyMove::Slide(direction) = step {
            direction
        } else {
            Direction::Down
        });
        let Some(text) = text else { return arrow.paint(painter, face.center(), ink) };
        let length = text.chars().count() as f32;
        let size = ((face.width() - 5.0) / (0.62 * length)).min(13.5).floor();
        let (arrow_at, text_at) = match step {
            AnyMove::Drop(_) => (None, vec2(0.0, 0.0)),
            _ if face.size().x > face.size().y => {
                (Some(vec2(-5.0 - 4.2 * length, 0.0)), vec2(10.0, 0.0))
            }
            _ => (Some(vec2(0.0, -10.0)), vec2(0.0, 11.0)),
        };
        if let Some(offset) = arrow_at {
            arrow.paint(painter, face.center() + offset, ink);
        }
        let font = if is_best { bold(size) } else { regular(size) };
        painter.text(face.center() + text_at, Align2::CENTER_CENTER, text, font, ink);
    }
}

/// A button's face, and where it can be clicked: for a marble, anywhere in its column.
fn places(grid: &Grid, step: AnyMove, rows: usize) -> (Rect, Rect) {
    let edge = grid.tray().expand(GAP);
    let face = match step {
        AnyMove::Slide(Direction::Left) => {
            Align2::RIGHT_CENTER.anchor_size(edge.left_center(), STANDING)
        }
        AnyMove::Slide(Direction::Right) => {
            Align2::LEFT_CENTER.anchor_size(edge.right_center(), STANDING)
        }
        AnyMove::Slide(Direction::Up) => {
            Align2::CENTER_BOTTOM.anchor_size(edge.center_top(), LYING)
        }
        AnyMove::Slide(Direction::Down) => {
            Align2::CENTER_TOP.anchor_size(edge.center_bottom(), LYING)
        }
        AnyMove::Drop(column) => {
            let foot = grid.rect(Cell::new(rows - 1, column.index()));
            let face =
                Rect::from_x_y_ranges(foot.x_range(), edge.top() - COLUMN_HEIGHT..=edge.top());
            return (face, face.union(foot).expand2(vec2((grid.across - foot.width()) / 2.0, 0.0)));
        }
    };
    (face, face)
}
