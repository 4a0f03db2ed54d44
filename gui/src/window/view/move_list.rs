//! The line of moves, with the best result still reachable after each.

use eframe::egui::{Align, Align2, Button, Id, ScrollArea, Ui, vec2};
use tilefall_core::Game;

use super::{View, widgets, words};
use crate::window::paint::icons::Icon;
use crate::window::paint::theme::{RADIUS, bold, regular};
use crate::window::state::Play;
use tilefall_model::AnyMove;

const ROW: f32 = 26.0;
/// Where the two columns of numbers end, from the right.
const NOW: f32 = 66.0;
const BEST: f32 = 10.0;

impl View<'_> {
    pub(super) fn move_list(&mut self, ui: &mut Ui) {
        let (state, line) = (self.state, &self.state.line);
        let title = match state.analysis.proven(line.start()) {
            _ if line.played => "Your line",
            Some(_) => "Best line",
            None => "Line so far",
        };
        let (_, header) = ui.allocate_space(vec2(ui.available_width(), 16.0));
        let write = |place, anchor, text, font| {
            ui.painter().text(place, anchor, text, font, self.palette.faint)
        };
        write(header.left_center(), Align2::LEFT_CENTER, title, bold(12.5));
        let now = if state.game() == Game::Tiles { "tile" } else { "bricks" };
        for (inset, text) in [(NOW, now), (BEST, "best")] {
            write(
                header.right_center() - vec2(inset, 0.0),
                Align2::RIGHT_CENTER,
                text,
                regular(12.0),
            );
        }
        widgets::caption(ui, header, Id::unique("line title"), || title.into()).on_hover_text(
            "The position after each move, and the best result still reachable from it",
        );
        let follows = widgets::changed(ui.ctx(), "cursor", line.cursor());
        let height = ui.available_height() - widgets::CONTROL - 16.0;
        let list =
            ScrollArea::vertical().id_salt("line").max_height(height).min_scrolled_height(ROW);
        list.auto_shrink([false, true]).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            for index in 0..line.positions().len() {
                self.line_row(ui, index, follows);
            }
        });
        ui.add_space(2.0);
        ui.horizontal(|ui| {
            if ui.button("Hint").on_hover_text("Point out the best move from here (H)").clicked() {
                self.act(Play::Hint);
            }
            let follow =
                Button::new("Follow the best line").min_size(vec2(ui.available_width(), 0.0));
            if ui.add(follow).on_hover_text("Play the best moves from here (B)").clicked() {
                self.act(Play::FollowBest);
            }
        });
    }

    /// The row for the position after `index` moves.
    fn line_row(&mut self, ui: &mut Ui, index: usize, follows: bool) {
        let (state, palette, line) = (self.state, self.palette, &self.state.line);
        let current = index == line.cursor();
        let response = widgets::row(ui, ROW, current);
        let (rect, painter) = (response.rect, ui.painter());
        let at = |x| rect.left_center() + vec2(x, 0.0);
        let step = index.checked_sub(1).map(|previous| line.steps()[previous]);
        let loss = index.checked_sub(1).and_then(|previous| state.loss(previous));
        if loss.is_some() {
            painter.rect_filled(rect, RADIUS, palette.bad_wash);
        }
        let ink = if loss.is_some() { palette.bad } else { palette.ink };
        let font = if current { bold(13.5) } else { regular(13.5) };
        let name = step.map_or("start".into(), words::step);
        let mut indent = 32.0;
        if let Some(step) = step {
            painter.text(at(22.0), Align2::RIGHT_CENTER, index, regular(12.0), palette.faint);
            if let AnyMove::Slide(direction) = step {
                Icon::Arrow(direction).paint(painter, at(38.0), ink);
                indent = 52.0;
            }
        }
        painter.text(at(indent), Align2::LEFT_CENTER, words::capitalised(&name), font.clone(), ink);

        let outcome = state.analysis.outcome(&line.positions()[index]);
        let mut value = words::short_outcome(state.game(), outcome);
        let mut label = step.map_or("Start".into(), |_| format!("Move {index}: {name}"));
        if let Some((before, after)) = loss {
            value = format!("{} → {value}", words::short(before));
            label += &format!(", a mistake: the best result goes from {before} to {after}");
        }
        let right = rect.right_center() - vec2(BEST, 0.0);
        let colour = if loss.is_some() || current { ink } else { palette.faint };
        let written = painter.text(right, Align2::RIGHT_CENTER, value, font, colour);
        if loss.is_none() {
            let now = words::short(line.positions()[index].puzzle.value());
            painter.text(
                rect.right_center() - vec2(NOW, 0.0),
                Align2::RIGHT_CENTER,
                now,
                regular(13.5),
                ink,
            );
        } else if written.left() - rect.left() > 165.0 {
            let place = written.left_center() - vec2(10.0, 0.0);
            painter.text(place, Align2::RIGHT_CENTER, "mistake", bold(11.5), ink);
        }
        widgets::describe(ui, &response, &label, Some(current));
        if current && follows || response.gained_focus() {
            response.scroll_to_me(Some(Align::Center));
        }
        if response.clicked() {
            self.act(Play::GoTo(index));
        }
    }
}
