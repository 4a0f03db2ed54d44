//! The board in the middle of the window.

use egui::{Id, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};
use tilefall_core::Game;
use tilefall_messages::say;
use tilefall_model::AnyTrace;

use super::{View, move_values, widgets};
use crate::paint::theme::bold;
use crate::paint::{self, Grid};
use crate::session::{Edit, Mode};
use crate::words::capitalised;

impl View<'_> {
    pub(super) fn board(&mut self, ui: &mut Ui) {
        let session = self.session;
        let palette = self.palette;
        let playback = &self.session.playback;
        let puzzle = &session.line.here().puzzle;
        let game = session.game();
        let title = self.heading_space(ui);
        let room = move_values::room_for_board(ui.available_rect_before_wrap(), game);
        let grid = Grid::fit(room, game, (puzzle.width(), puzzle.height()), ui.pixels_per_point());

        let painter = ui.painter().clone();
        self.name_cells(ui, &grid);
        grid.paint_numbers(&painter, palette, self.words.count_from);
        let pointed = if session.mode == Mode::Edit { None } else { self.move_values(ui, &grid) };
        let is_still = playback.animation.is_none() && !playback.playing;
        let preview = match pointed {
            Some(mv) if is_still => AnyTrace::new(puzzle, mv),
            _ => None,
        };
        match (&playback.animation, &preview) {
            (Some(animation), _) => paint::animation(&painter, palette, &grid, animation),
            (None, Some(trace)) => paint::preview(&painter, palette, &grid, trace),
            (None, None) => paint::position(&painter, palette, &grid, puzzle),
        }
        if session.mode == Mode::Edit {
            self.canvas(ui, &grid);
        } else if game == Game::Tiles {
            self.swipe(ui, &grid);
        }
        self.heading(ui, title, self.headline(preview.as_ref()), self.guide(ui));
    }

    /// Labels each cell for screen readers. A tile written as a power also gets a tooltip.
    fn name_cells(&self, ui: &Ui, grid: &Grid) {
        let puzzle = &self.session.line.here().puzzle;
        for cell in grid.cells() {
            let label = || match puzzle.get(cell) {
                Some(value @ 1..) => format!("{}: {value}", self.words.cell(cell)),
                _ => say!(self.language, ui_empty_cell, cell = self.words.cell(cell)),
            };
            let response = widgets::caption(ui, grid.rect(cell), Id::unique(("cell", cell)), label);
            if puzzle.get(cell).is_some_and(|value| grid.uses_power(value)) {
                response.on_hover_ui(|ui| drop(ui.label(capitalised(&label()))));
            }
        }
    }

    /// Turns drags over the board into brush strokes, and marks the cell that typed digits go to.
    fn canvas(&mut self, ui: &Ui, grid: &Grid) {
        let editor = &self.session.editor;
        let response = ui.interact(grid.area, Id::unique("canvas"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Canvas, true, say!(self.language, ui_canvas))
        });
        let pointer = ui.input(|input| input.pointer.clone());
        if let Some(point) = response.interact_pointer_pos() {
            let erases = pointer.secondary_down() || pointer.secondary_released();
            let value = if erases { 0 } else { editor.brush };
            // A quick stroke crosses several cells in one frame, so the pointer's path is sampled.
            let travel = if pointer.any_pressed() { vec2(0.0, 0.0) } else { pointer.delta() };
            let samples = (3.0 * travel.length() / grid.pitch) as usize + 1;
            let path = (0..samples).rev().map(|back| point - travel * back as f32 / samples as f32);
            for cell in path.filter_map(|point| grid.cell_at(point)) {
                self.act(Edit::Paint(cell, value));
            }
        }
        if response.drag_stopped() || response.clicked() || response.secondary_clicked() {
            self.act(Edit::Lift);
        }
        let rect = grid.rect(editor.cursor);
        let painter = ui.painter();
        let stroke = Stroke::new(2.5, self.palette.accent);
        if editor.typed.is_empty() {
            painter.rect_stroke(rect, grid.radius(), stroke, StrokeKind::Middle);
        } else {
            let font = bold((grid.pitch * 0.25).max(14.0).round());
            let typed = painter.layout_no_wrap(editor.typed.clone(), font, self.palette.ink);
            let place = Rect::from_center_size(rect.center(), typed.size());
            let field = rect.union(place.expand(4.0));
            painter.rect(field, grid.radius(), self.palette.panel, stroke, StrokeKind::Middle);
            painter.galley(place.min, typed, self.palette.ink);
        }
    }
}
