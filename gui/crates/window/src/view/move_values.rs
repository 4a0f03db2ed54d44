//! The buttons at the board's edges. Each plays a move, and shows the best result through it.

use egui::{
    Align2, Color32, Context, Id, Painter, Pos2, Rect, Response, Role, Sense, Stroke, StrokeKind,
    Ui, Vec2, WidgetInfo, vec2,
};
use tilefall_core::tiles::Direction;
use tilefall_core::{Cell, Game};
use tilefall_messages::say;
use tilefall_model::AnyMove;

use super::{View, widgets};
use crate::document::BestValue;
use crate::paint::Grid;
use crate::paint::icons::Icon;
use crate::paint::theme::{bold, regular};
use crate::session::{Mode, Play};
use crate::words;

const GAP: f32 = 5.0;
/// The shortest drag, in points, that counts as a swipe.
const SWIPE: f32 = 24.0;
/// The size of the buttons above and below a 2048 board.
const WIDE_BUTTON: Vec2 = vec2(92.0, 28.0);
/// The size of the buttons to the left and right of a 2048 board.
const TALL_BUTTON: Vec2 = vec2(42.0, 56.0);
/// The height of the button above each column of a wall.
const COLUMN_HEIGHT: f32 = 26.0;
/// The room for the numbers of the rows and columns.
const NUMBERS: f32 = 14.0;

/// The width and height that the move buttons and the row and column numbers take around the board.
pub fn margins(game: Game) -> Vec2 {
    let room = Rect::from_min_size(Pos2::ZERO, Vec2::splat(1000.0));
    room.size() - room_for_board(room, game).size()
}

/// The part of `room` that is left for the board, inside the move buttons and the row and column
/// numbers.
pub fn room_for_board(room: Rect, game: Game) -> Rect {
    match game {
        Game::Tiles => {
            room.shrink2(vec2(TALL_BUTTON.x, WIDE_BUTTON.y) + Vec2::splat(GAP + NUMBERS))
        }
        Game::Bricks => Rect::from_min_max(
            room.min + vec2(NUMBERS, COLUMN_HEIGHT + GAP),
            room.max - vec2(0.0, NUMBERS + 4.0),
        ),
    }
}

impl View<'_> {
    /// Draws a button for each move. Returns the move to preview, which is the one that the pointer
    /// or the keyboard is on.
    pub(super) fn move_values(&mut self, ui: &Ui, grid: &Grid) -> Option<AnyMove> {
        let session = self.session;
        let here = self.session.line.here();
        let analysis = self.analysis;
        let best = analysis.optimal(here).map(BestValue::from);
        // Values are hidden during an animation, as they belong to the position after it.
        let shows = self.shows_values() && session.playback.animation.is_none();
        let is_over = here.moves == 0 || session.practice_is_over(analysis);
        let mut pointed = session.playback.aim.map(AnyMove::from);
        for mv in here.puzzle.moves() {
            let next = here.after(mv);
            let (face, target) = places(grid, mv, here.puzzle.height());
            let response = ui.interact(target, Id::unique(("move", mv)), Sense::click());
            if response.clicked() {
                self.act(Play::Move(mv));
            }
            if response.has_focus() || response.hovered() && session.playback.aim.is_none() {
                pointed = Some(mv);
            }
            if response.hovered()
                && session.playback.aim.is_some()
                && ui.input(|i| i.pointer.is_moving())
            {
                // The Up action deselects the column chosen with the arrow keys, so that the moving
                // pointer takes over.
                self.act(Play::Arrow(Direction::Up));
            }
            let value =
                if shows { next.as_ref().map(|next| analysis.best_value(next)) } else { None };
            let is_best = best.is_some() && value == Some(best);
            let mut label = say!(self.language, ui_play, mv = self.words.move_name(mv));
            if let Some(best_value @ Some(_)) = value {
                label += &format!(": {}", words::best_value(session.game(), best_value));
            }
            if is_best {
                label = say!(self.language, ui_play_best, play = label);
            }
            let mut painter = ui.painter().clone();
            painter.multiply_opacity(if is_over { 0.45 } else { 1.0 });
            let text = value.map(|best_value| words::short_best_value(session.game(), best_value));
            self.paint_button(&painter, &response, face, mv, text, is_best);
            widgets::describe(ui, &response, &label, None);
        }
        // Practice mode does not preview a move's effect, which would do the learner's thinking.
        if !is_over && session.mode == Mode::Analyse { pointed } else { None }
    }

    /// The column under the pointer, unless the keyboard has aimed at one.
    pub(super) fn pointed_column(&self, ctx: &Context) -> Option<AnyMove> {
        if self.session.playback.aim.is_some() {
            return None;
        }
        let is_pointed = |mv: &AnyMove| {
            let response = ctx.read_response(Id::unique(("move", *mv)));
            matches!(mv, AnyMove::Drop(_)) && response.is_some_and(|it| it.hovered())
        };
        self.session.line.here().puzzle.moves().into_iter().find(is_pointed)
    }

    pub(super) fn shows_values(&self) -> bool {
        self.state.preferences.show_values() && self.session.mode == Mode::Analyse
    }

    /// A swipe across a board slides its tiles.
    pub(super) fn swipe(&mut self, ui: &Ui, grid: &Grid) {
        let id = Id::unique("swipe");
        let response = ui.interact(grid.area, id, Sense::DRAG);
        response
            .widget_info(|| WidgetInfo::labeled(Role::Canvas, true, say!(self.language, ui_swipe)));
        if let Some(travel) = response.total_drag_delta() {
            ui.data_mut(|data| data.insert_temp(id, travel));
        }
        let travel =
            response.drag_stopped().then(|| ui.data_mut(|data| data.remove_temp::<Vec2>(id)));
        let Some(travel) = travel.flatten().filter(|travel| travel.length() >= SWIPE) else {
            return;
        };
        self.act(Play::Arrow(
            match (travel.x.abs() > travel.y.abs(), travel.x > 0.0, travel.y > 0.0) {
                (true, false, _) => Direction::Left,
                (true, true, _) => Direction::Right,
                (false, _, false) => Direction::Up,
                (false, _, true) => Direction::Down,
            },
        ));
    }

    fn paint_button(
        &self,
        painter: &Painter,
        response: &Response,
        face: Rect,
        mv: AnyMove,
        text: Option<String>,
        is_best: bool,
    ) {
        let palette = self.palette;
        let pointed =
            response.hovered() || self.session.playback.aim.map(AnyMove::from) == Some(mv);
        // The best moves' buttons differ in font weight and outline as well as in colour.
        let (fill, ink, outline) = match (self.session.hint(self.analysis) == Some(mv), is_best) {
            (true, _) => (palette.accent, palette.on_accent, palette.accent),
            (false, true) => (palette.accent_wash, palette.accent, palette.accent),
            (false, false) if pointed => (palette.hover, palette.ink, Color32::TRANSPARENT),
            (false, false) => (palette.panel, palette.faint, palette.rule),
        };
        let outline = Stroke::new(if pointed { 2.0 } else { 1.0 }, outline);
        painter.rect(face, (face.width() / 4.0).min(9.0), fill, outline, StrokeKind::Inside);
        let arrow = Icon::Arrow(if let AnyMove::Slide(direction) = mv {
            direction
        } else {
            Direction::Down
        });
        let Some(text) = text else { return arrow.paint(painter, face.center(), ink) };
        let length = text.chars().count() as f32;
        let size = ((face.width() - 5.0) / (0.62 * length)).min(13.5).floor();
        let (arrow_at, text_at) = match mv {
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

/// Returns the rectangle in which a move's button is drawn, and the rectangle that takes its
/// clicks. For a marble, the second covers the whole column.
fn places(grid: &Grid, mv: AnyMove, rows: usize) -> (Rect, Rect) {
    let numbers = if matches!(mv, AnyMove::Slide(_)) { NUMBERS } else { 0.0 };
    let edge = grid.tray().expand(GAP + numbers);
    let face = match mv {
        AnyMove::Slide(Direction::Left) => {
            Align2::RIGHT_CENTER.anchor_size(edge.left_center(), TALL_BUTTON)
        }
        AnyMove::Slide(Direction::Right) => {
            Align2::LEFT_CENTER.anchor_size(edge.right_center(), TALL_BUTTON)
        }
        AnyMove::Slide(Direction::Up) => {
            Align2::CENTER_BOTTOM.anchor_size(edge.center_top(), WIDE_BUTTON)
        }
        AnyMove::Slide(Direction::Down) => {
            Align2::CENTER_TOP.anchor_size(edge.center_bottom(), WIDE_BUTTON)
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
