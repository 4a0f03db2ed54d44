//! The left panel: the files that were opened together, and the open cases with their answers.

use egui::{Align2, Button, Rect, RichText, Ui, vec2};
use tilefall_messages::{printable, say};

use super::layout::{bottom, strip};
use super::{View, widgets};
use crate::action::{Action, Open};
use crate::document::file_name;
use crate::paint::icons::Icon;
use crate::paint::theme::{bold, regular};
use crate::session::Session;
use crate::words;

const ROW: f32 = 26.0;

impl View<'_> {
    pub(super) fn cases(&mut self, ui: &mut Ui) {
        let document = &self.session.document;
        let language = self.language;
        let count = document.cases().len();
        let answered = count - document.unanswered().count();
        ui.spacing_mut().item_spacing.y = 0.0;
        if !self.state.listed.is_empty() {
            self.files(ui);
        }
        indented(ui, |ui| widgets::heading(ui, &say!(language, ui_count_cases, count = count)));
        // The count of puzzles solved so far is beneath the list, so that the rows do not move when
        // it disappears.
        if answered < count {
            bottom(ui, "answered", 20.0, |ui| {
                indented(ui, |ui| {
                    widgets::note(ui, say!(language, ui_count_answered, count = answered));
                });
            });
        }
        ui.add_space(3.0);
        if document.has_stated_answers() {
            strip(ui, ROW, |ui| self.differing(ui));
        }
        ui.add_space(3.0);
        let follows = widgets::changed(ui.ctx(), "case", document.current() as u64);
        let list = widgets::scroll_area(ui).id_salt(("cases", self.session.id));
        list.auto_shrink(false).animated(false).show_rows(ui, ROW, count, |ui, rows| {
            if follows {
                let offset = (document.current() as f32 - rows.start as f32) * ROW;
                let row = Rect::from_min_size(ui.cursor().min + vec2(0.0, offset), vec2(1.0, ROW));
                ui.scroll_to_rect(row, None);
            }
            for index in rows {
                self.case_row(ui, index);
            }
        });
    }

    /// Draws a number field that selects the case, for layouts with no room for the list of cases.
    pub(super) fn case_stepper(&mut self, ui: &mut Ui) {
        let document = &self.session.document;
        let name = say!(self.language, ui_case);
        ui.horizontal(|ui| {
            ui.label(words::capitalised(&name));
            let number = document.current() + 1;
            let count = document.cases().len();
            if let Some(number) = widgets::stepper(ui, self.language, &name, number, 1..=count) {
                self.act(Action::Select(number - 1));
            }
            widgets::note(ui, format!("/ {count}"));
            self.differing(ui);
        });
    }

    /// Says that all of the user's answers agree, or draws a button that goes to the next wrong
    /// one.
    fn differing(&mut self, ui: &mut Ui) {
        let document = &self.session.document;
        if document.judged(true).count() == document.cases().len() {
            let text = say!(self.language, ui_all_agree);
            return widgets::verdict(ui, Some(Icon::Tick), text, self.palette.accent);
        }
        let count @ 1.. = document.judged(false).count() else { return };
        let text = RichText::new(say!(self.language, ui_count_differing, count = count));
        let button = Button::new(text.font(bold(12.5)).color(self.palette.bad)).truncate();
        let button = button.fill(self.palette.bad_wash).min_size(vec2(ui.available_width(), ROW));
        let button = ui.add(button).on_hover_text(say!(self.language, ui_next_differing));
        self.on_click(button, Action::NextDifference);
    }

    fn files(&mut self, ui: &mut Ui) {
        indented(ui, |ui| widgets::heading(ui, &say!(self.language, ui_files)));
        ui.add_space(4.0);
        widgets::scroll_area(ui).id_salt("files").max_height(5.5 * ROW).show(ui, |ui| {
            for path in &self.state.listed {
                let has_file =
                    |it: &&Session| it.document.file.as_ref().is_some_and(|it| it.path == *path);
                let known = self.state.sessions().find(has_file).map(|session| session.id);
                let open = known == Some(self.session.id);
                let button = Button::selectable(open, file_name(path)).right_text("").truncate();
                let response = ui.add(button.min_size(vec2(ui.available_width(), ROW)));
                let response = response.accessible_name(file_name(path));
                if response.on_hover_text(printable(&path.to_string_lossy())).clicked() && !open {
                    self.act(known.map_or_else(|| Open::Files(vec![path.clone()]), Open::Session));
                }
            }
        });
        ui.add_space(12.0);
    }

    fn case_row(&mut self, ui: &mut Ui, index: usize) {
        let document = &self.session.document;
        let case = &document.cases()[index];
        let palette = self.palette;
        let language = self.language;
        let current = index == self.session.document.current();
        let game = case.game();
        let best_value = document.best_value(index);
        let response = widgets::row(ui, ROW, current);
        let rect = response.rect.shrink2(vec2(10.0, 0.0));
        let painter = ui.painter();
        let number = format!("#{}", index + 1);
        let number = painter.text(
            rect.left_center(),
            Align2::LEFT_CENTER,
            number,
            regular(12.0),
            palette.faint,
        );
        let font = if current { bold(13.0) } else { regular(13.0) };
        let text = words::short_best_value(game, best_value);
        let value =
            painter.text(rect.right_center(), Align2::RIGHT_CENTER, text, font, palette.ink);

        let mut label = say!(
            language,
            ui_case_answer,
            case = index + 1,
            value = words::best_value(game, best_value)
        );
        let wrong = if document.is_right(index) == Some(false) { case.stated } else { None };
        if let Some(stated) = wrong {
            let yours = match stated {
                Some(stated) => {
                    label = say!(language, ui_case_wrong, answer = label, stated = stated);
                    say!(language, ui_yours, stated = stated)
                }
                None => {
                    label = say!(language, ui_case_unanswered, answer = label);
                    say!(language, ui_unanswered)
                }
            };
            let lay_out = |text| painter.layout_no_wrap(text, bold(12.0), palette.bad);
            let mut mark = lay_out(yours);
            if mark.size().x > value.left() - number.right() - 14.0 {
                mark = lay_out(say!(language, ui_wrong));
            }
            painter.galley(
                number.right_center() + vec2(8.0, -mark.size().y / 2.0),
                mark,
                palette.bad,
            );
        }
        widgets::describe(ui, &response, &label, Some(current));
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        let response = if wrong.is_some() { response.on_hover_text(label) } else { response };
        self.on_click(response, Action::Select(index));
    }
}

fn indented(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 20.0;
        ui.horizontal(|ui| {
            ui.add_space(10.0);
            contents(ui);
        });
    });
}
