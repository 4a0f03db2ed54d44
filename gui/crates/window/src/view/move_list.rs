//! The line of moves with the best result still reachable after each, its variations and its notes.

use egui::{
    Align, Align2, Button, Frame, Id, Margin, Popup, RichText, ScrollArea, TextEdit, Ui, vec2,
};
use tilefall_messages::say;
use tilefall_model::AnyMove;

use super::View;
use super::widgets::{self, CONTROL};
use crate::paint::icons::Icon;
use crate::paint::theme::{RADIUS, bold, regular};
use crate::session::{Advice, Play, Variation};
use crate::words::{self, capitalised, key};

const ROW: f32 = 26.0;
/// The distance from a row's right edge to the column with the position's value.
const VALUE_INSET: f32 = 84.0;
/// The distance from a row's right edge to the column with the best value still reachable.
const BEST_INSET: f32 = 8.0;
/// The note field's greatest height. A longer note scrolls.
const NOTE_HEIGHT: f32 = 62.0;

impl View<'_> {
    /// Draws the list of moves. With `in_scroll_area`, it has no scroll area of its own, which
    /// would capture the scrolling meant for the page around it.
    pub(super) fn move_list(&mut self, ui: &mut Ui, in_scroll_area: bool) {
        let language = self.language;
        self.list_header(ui);
        if in_scroll_area {
            ui.scope(|ui| self.rows(ui, false));
        } else {
            let line = &self.session.line;
            let follows = widgets::changed(ui.ctx(), "cursor", line.cursor() as u64);
            let has_note = !self.session.document.case().study.note(line.path()).is_empty();
            let below = CONTROL + 22.0 + if has_note { NOTE_HEIGHT } else { CONTROL };
            let list = ScrollArea::vertical().id_salt("line").min_scrolled_height(ROW);
            let list = list.max_height(ui.available_height() - below).auto_shrink([false, true]);
            list.show(ui, |ui| self.rows(ui, follows));
        }
        self.note_field(ui);
        ui.horizontal(|ui| {
            let hint =
                ui.button(say!(language, ui_hint)).on_hover_text(say!(language, ui_hint_tip));
            self.on_click(hint, Play::Ask(Advice::Hint));
            let room = vec2(ui.available_width() - CONTROL - ui.spacing().item_spacing.x, 0.0);
            // The padding is reduced so that the English label fits a narrow panel.
            ui.spacing_mut().button_padding.x = 4.0;
            let follow =
                ui.add(Button::new(say!(language, ui_follow_best)).truncate().min_size(room));
            self.on_click(
                follow.on_hover_text(say!(language, ui_follow_best_tip)),
                Play::Ask(Advice::FollowBest),
            );
            self.variation_menu(ui);
        });
    }

    fn rows(&mut self, ui: &mut Ui, follows: bool) {
        let line = &self.session.line;
        ui.spacing_mut().item_spacing.y = 1.0;
        self.line_row(ui, 0, follows);
        for index in 0..line.start().moves.min(line.positions().len()) {
            if index < line.moves().len() {
                self.line_row(ui, index + 1, follows);
            }
            self.alternatives(ui, index);
        }
    }

    fn list_header(&self, ui: &mut Ui) {
        let line = &self.session.line;
        let language = self.language;
        let main = self.session.document.case().study.line_through(&[]);
        let title = match self.analysis.optimal(line.start()) {
            _ if line.is_own() && main.is_some_and(|main| !main.starts_with(line.moves())) => {
                say!(language, ui_variation)
            }
            _ if line.is_own() => say!(language, ui_your_line),
            Some(best)
                if line.positions().last().is_some_and(|end| end.puzzle.value() == best.value) =>
            {
                say!(language, ui_best_line)
            }
            _ => say!(language, ui_line_so_far),
        };
        let (_, header) = ui.allocate_space(vec2(ui.available_width(), 16.0));
        let write = |place, anchor, text: &str, font| {
            ui.painter().text(place, anchor, text, font, self.palette.faint);
        };
        write(header.left_center(), Align2::LEFT_CENTER, &title, bold(12.5));
        let now = say!(language, ui_column_now, game = key(self.session.game()));
        for (inset, text) in [(VALUE_INSET, now), (BEST_INSET, say!(language, ui_column_best))] {
            write(
                header.right_center() - vec2(inset, 0.0),
                Align2::RIGHT_CENTER,
                &text,
                regular(12.0),
            );
        }
        widgets::caption(ui, header, Id::unique("line title"), || title.clone())
            .on_hover_text(say!(language, ui_line_tip));
    }

    /// The row for the position after `index` moves.
    fn line_row(&mut self, ui: &mut Ui, index: usize, follows: bool) {
        let palette = self.palette;
        let line = &self.session.line;
        let language = self.language;
        let current = index == line.cursor();
        let loss = self.loss(index);
        let response = widgets::row(ui, ROW, current);
        let rect = response.rect;
        let painter = ui.painter();
        if loss.is_some() {
            painter.rect_filled(rect, RADIUS, palette.bad_wash);
        }
        let ink = if loss.is_some() { palette.bad } else { palette.ink };
        let font = |size| if current { bold(size) } else { regular(size) };
        let at = |x| rect.left_center() + vec2(x, 0.0);
        let mv = line.moves()[..index].last().copied();
        let name = mv.map_or(say!(language, ui_start), |mv| self.words.move_name(mv));
        let mut indent = 28.0;
        if let Some(mv) = mv {
            painter.text(at(20.0), Align2::RIGHT_CENTER, index, regular(12.0), palette.faint);
            if let AnyMove::Slide(direction) = mv {
                Icon::Arrow(direction).paint(painter, at(34.0), ink);
                indent = 46.0;
            }
        }
        let written =
            painter.text(at(indent), Align2::LEFT_CENTER, capitalised(&name), font(13.5), ink);
        let note = self.session.document.case().study.note(&line.moves()[..index]);
        if !note.is_empty() {
            Icon::Note.paint(painter, written.right_center() + vec2(9.0, 0.0), palette.accent);
        }

        let position = &line.positions()[index];
        let best = words::short_best_value(position.game(), self.analysis.best_value(position));
        let (best, size) = match loss {
            Some((before, _)) => (format!("{}→{best}", words::short(before)), 12.0),
            None => (best, 13.5),
        };
        let colour = if loss.is_some() || current { ink } else { palette.faint };
        let right = |inset| rect.right_center() - vec2(inset, 0.0);
        let best = painter.text(right(BEST_INSET), Align2::RIGHT_CENTER, best, font(size), colour);
        let now = position.puzzle.value();
        let inset = VALUE_INSET.max(rect.right() - best.left() + 6.0);
        painter.text(right(inset), Align2::RIGHT_CENTER, words::short(now), regular(13.5), ink);

        let mut label =
            mv.map_or(name.clone(), |_| say!(language, ui_move, number = index, mv = &name));
        if let Some((before, after)) = loss {
            label = say!(language, ui_mistake, mv = label, before = before, after = after);
        }
        widgets::describe(ui, &response, &label, Some(current));
        widgets::caption(ui, rect.with_min_x(rect.right()), response.id.with("now"), || {
            self.words.caption(&line.moves()[..index], &position.puzzle)
        });
        if current && follows || response.gained_focus() {
            response.scroll_to_me(Some(Align::Center));
        }
        let response = if loss.is_some() { response.on_hover_text(label) } else { response };
        self.on_click(response, Play::GoTo(index));
    }

    /// Draws a button for each other move that the user has tried after `index` moves.
    fn alternatives(&mut self, ui: &mut Ui, index: usize) {
        let moves = self.session.line.moves();
        let language = self.language;
        let mut others = self.session.document.case().study.next_moves(&moves[..index]);
        others.retain(|other| moves.get(index) != Some(other));
        if others.is_empty() {
            return;
        }
        let margin = Margin { left: 28, right: 0, top: 1, bottom: 2 };
        Frame::new().inner_margin(margin).show(ui, |ui| {
            let spacing = ui.spacing_mut();
            spacing.interact_size.y = 21.0;
            spacing.button_padding = vec2(7.0, 2.0);
            spacing.item_spacing = vec2(4.0, 2.0);
            ui.horizontal_wrapped(|ui| {
                ui.label(RichText::new(say!(language, ui_or)).small().weak());
                for other in others {
                    self.alternative(ui, &moves[..index], other);
                }
            });
        });
    }

    fn alternative(&mut self, ui: &mut Ui, before: &[AnyMove], mv: AnyMove) {
        let path = [before, &[mv]].concat();
        let has_note = self.session.document.case().study.has_note_from(&path);
        let mut name = self.words.move_name(mv);
        let mut label = say!(self.language, ui_alternative, number = path.len(), mv = &name);
        if has_note {
            label = say!(self.language, ui_with_notes, variation = label);
            // The spaces make room for the note icon.
            name += "    ";
        }
        let button = ui.button(RichText::new(name).size(12.0)).accessible_name(label);
        if has_note {
            let place = button.rect.right_center() - vec2(11.0, 0.0);
            Icon::Note.paint(ui.painter(), place, self.palette.accent);
        }
        self.on_click(button, Variation::Show(path));
    }

    fn note_field(&mut self, ui: &mut Ui) {
        let path = self.session.line.path();
        let language = self.language;
        let old = self.session.document.case().study.note(path);
        let mut text = old.to_owned();
        // Each note has its own field, so that undo while typing stays within it.
        let id = Id::unique(("note", self.session.id, self.session.document.current(), path));
        let frame = Frame::new().inner_margin(Margin::symmetric(10, 6));
        let field = TextEdit::multiline(&mut text).id(id).frame(frame).desired_rows(1);
        let field = field.desired_width(f32::INFINITY).hint_text(say!(
            language,
            ui_note_hint,
            number = path.len()
        ));
        let shown = Frame::new().fill(self.palette.desk).corner_radius(RADIUS).show(ui, |ui| {
            let area = ScrollArea::vertical().id_salt("note").max_height(NOTE_HEIGHT);
            area.min_scrolled_height(NOTE_HEIGHT)
                .show(ui, |ui| ui.add(field).accessible_name(say!(language, ui_note)));
        });
        // A phone's keyboard shrinks the window, so the note being typed is scrolled into view.
        let height = ui.ctx().content_rect().height() as u64;
        if widgets::changed(ui.ctx(), "height", height) && ui.memory(|memory| memory.has_focus(id))
        {
            shown.response.scroll_to_me(Some(Align::Center));
        }
        if text != old {
            self.act(Variation::Note(text));
        }
    }

    fn variation_menu(&mut self, ui: &mut Ui) {
        let line = &self.session.line;
        let language = self.language;
        let label = say!(language, ui_variation_menu);
        let button = widgets::icon_button(ui, Icon::More, &label, !line.moves().is_empty());
        Popup::menu(&button.on_hover_text(label)).show(|ui| {
            self.item(ui, say!(language, ui_promote), "", Variation::Promote);
            ui.add_enabled_ui(line.is_own() && line.cursor() > 0, |ui| {
                self.item(ui, say!(language, ui_delete_from_here), "Delete", Variation::Delete);
            });
        });
    }
}
