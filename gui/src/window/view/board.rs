//! The board in the middle of the window, and the words above it.

use eframe::egui::{
    Align, Align2, Id, Label, Layout, Rect, RichText, Role, Sense, Stroke, StrokeKind, Ui,
    UiBuilder, WidgetInfo, vec2,
};
use tilefall_core::Game;
use tilefall_core::tiles::Event;

use super::{View, move_values, widgets, words};
use crate::window::paint::theme::bold;
use crate::window::paint::{self, Grid};
use crate::window::state::motion::{Events, Phase};
use crate::window::state::{Advice, Edit, Mode};
use tilefall_model::AnyMove;

impl View<'_> {
    pub(super) fn board(&mut self, ui: &mut Ui) {
        let (state, palette) = (self.state, self.palette);
        let puzzle = &state.line.here().puzzle;
        let (_, headline) = ui.allocate_space(vec2(ui.available_width(), 20.0));
        self.subtitle(ui);
        let room = move_values::room_for_board(ui.available_rect_before_wrap(), puzzle.game());
        let largest = if puzzle.game() == Game::Tiles { 160.0 } else { 96.0 };
        let grid = Grid::fit(room, puzzle, largest, ui.pixels_per_point());

        let painter = ui.painter().clone();
        self.name_cells(ui, &grid);
        let pointed = (state.mode == Mode::Analyse).then(|| self.move_values(ui, &grid)).flatten();
        let preview =
            pointed.filter(|_| state.playback.motion.is_none() && !state.playback.playing);
        let preview = preview.and_then(|step| Some((step, Events::of(puzzle, step)?)));
        match (&state.playback.motion, &preview) {
            (Some(motion), _) => paint::motion(&painter, palette, &grid, motion),
            (None, Some((_, events))) => paint::preview(&painter, palette, &grid, puzzle, events),
            (None, None) => paint::position(&painter, palette, &grid, puzzle),
        }
        if state.mode == Mode::Edit {
            self.canvas(ui, &grid);
        }
        let text = self.headline(preview.as_ref());
        let size = if headline.width() < 480.0 { 13.5 } else { 15.0 };
        painter.text(headline.center(), Align2::CENTER_CENTER, &text, bold(size), palette.ink);
        widgets::caption(ui, headline, Id::unique("headline"), || text.clone());
    }

    fn headline(&self, preview: Option<&(AnyMove, Events)>) -> String {
        let (state, game, line) = (self.state, self.state.game(), &self.state.line);
        if state.mode == Mode::Edit {
            return format!("Editing {}", state.editor.cursor);
        }
        if let Some(motion) = &state.playback.motion
            && let Events::Drop(blast) = &motion.events
        {
            let stage = match motion.phase().0 {
                Phase::Wave(wave) => {
                    let bricks = blast.breaks.iter().filter(|brick| brick.wave == wave).count();
                    let bricks = words::count(bricks, "brick");
                    format!("wave {} of {} breaks {bricks}", wave + 1, blast.waves())
                }
                Phase::Fall => "the rest fall".into(),
                _ => format!("column {}", blast.column + 1),
            };
            return format!("Marble {} · {stage}", line.cursor());
        }
        if let Some((step, events)) = preview {
            return format!("{} {}", words::capitalised(&words::step(*step)), effect(events));
        }
        let standing = words::standing(game, line.here().puzzle.value());
        match line.cursor() {
            0 => format!("Start · {standing}"),
            made => format!("After {} · {standing}", words::count(made, words::turn(game))),
        }
    }

    /// Two lines are always set aside, so that the board stays still when the words change.
    fn subtitle(&self, ui: &mut Ui) {
        let state = self.state;
        let advice = state.playback.advice.map(|advice| match (state.hint(), advice) {
            (Some(step), Advice::Hint) => format!("Hint: play {}.", words::step(step)),
            _ => "Looking for the best line from here…".into(),
        });
        let guide = match (state.mode, state.document.lesson, state.game()) {
            (Mode::Edit, ..) => {
                "Drag to paint, right-click to erase, or use the arrow keys and type."
            }
            (_, Some(lesson), _) if !state.document.is_edited() => lesson,
            (.., Game::Tiles) if state.preferences.show_values => {
                "Use the arrow keys. Each side shows the best tile reachable that way."
            }
            (.., Game::Bricks) if state.preferences.show_values => {
                "Click a column. Each shows the fewest bricks that it can lead to."
            }
            (.., Game::Tiles) => "Play with the arrow keys.",
            (.., Game::Bricks) => "Click a column.",
        };
        let text = match state.remark.clone().or(advice) {
            Some(remark) => RichText::new(remark).font(bold(12.5)).color(self.palette.accent),
            None => RichText::new(guide).size(12.5).weak(),
        };
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 26.0));
        let rect = Rect::from_min_max(rect.min - vec2(0.0, 4.0), rect.max);
        let top = Layout::top_down(Align::Center);
        ui.new_child(UiBuilder::new().max_rect(rect).layout(top)).add(Label::new(text).wrap());
    }

    fn name_cells(&self, ui: &Ui, grid: &Grid) {
        let puzzle = &self.state.line.here().puzzle;
        for cell in grid.cells() {
            let label = || match puzzle.get(cell) {
                Some(value @ 1..) => format!("{cell}: {value}"),
                _ => format!("{cell}: empty"),
            };
            let response = widgets::caption(ui, grid.rect(cell), Id::unique(("cell", cell)), label);
            // Such a tile may be abbreviated.
            if puzzle.get(cell) >= Some(100) {
                response.on_hover_ui(|ui| drop(ui.label(words::capitalised(&label()))));
            }
        }
    }

    /// Takes strokes of the brush, and shows where typing goes.
    fn canvas(&mut self, ui: &Ui, grid: &Grid) {
        let editor = &self.state.editor;
        let response = ui.interact(grid.area, Id::unique("canvas"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Cells to paint"));
        let pointer = ui.input(|input| input.pointer.clone());
        if let Some(point) = response.interact_pointer_pos() {
            let erases = pointer.secondary_down() || pointer.secondary_released();
            let value = if erases { 0 } else { editor.brush };
            // A quick stroke crosses several cells in one frame.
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
        let (rect, painter) = (grid.rect(editor.cursor), ui.painter());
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

fn effect(events: &Events) -> String {
    match events {
        Events::Drop(blast) if blast.breaks.is_empty() => "breaks nothing".into(),
        Events::Drop(blast) => {
            let bricks = words::count(blast.breaks.len(), "brick");
            format!("breaks {bricks} in {}", words::count(blast.waves(), "wave"))
        }
        Events::Slide(events) => {
            let stays =
                |event: &Event| matches!(event, Event::Slide { from, to, .. } if from == to);
            match events.iter().filter(|event| matches!(event, Event::Merge { .. })).count() {
                0 if events.iter().all(stays) => "changes nothing".into(),
                0 => "merges nothing".into(),
                pairs => format!("merges {}", words::count(pairs, "pair")),
            }
        }
    }
}
