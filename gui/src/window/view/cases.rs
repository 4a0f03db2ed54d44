//! The files that were opened together, and the cases of the one on show with their answers.

use eframe::egui::{Align2, Button, Rect, RichText, ScrollArea, Ui, vec2};

use super::{View, widgets, words};
use crate::window::paint::theme::{bold, regular};
use crate::window::state::{Action, Load, disk};

const ROW: f32 = 26.0;

impl View<'_> {
    pub(super) fn cases(&mut self, ui: &mut Ui) {
        let (document, survey) = (&self.state.document, &self.state.survey);
        let count = document.cases.len();
        ui.spacing_mut().item_spacing.y = 0.0;
        if !self.state.files.is_empty() {
            self.files(ui);
        }
        indented(ui, |ui| widgets::heading(ui, &words::count(count, "case")));
        let answered = survey.answered();
        if answered < count {
            indented(ui, |ui| widgets::note(ui, format!("{answered} answered")));
        }
        let differing: Vec<_> =
            (0..count).filter(|&index| survey.differs(document, index)).collect();
        if let Some(&first) = differing.first() {
            let verb = if differing.len() == 1 { "differs" } else { "differ" };
            let text = RichText::new(format!("{} {verb}", differing.len()));
            let button = Button::new(text.font(bold(12.5)).color(self.palette.bad));
            let button =
                button.fill(self.palette.bad_wash).min_size(vec2(ui.available_width(), ROW));
            ui.add_space(4.0);
            if ui
                .add(button)
                .on_hover_text("Go to the next case whose stated answer is wrong")
                .clicked()
            {
                let next = differing.iter().find(|&&index| index > document.current);
                self.act(Action::Select(next.copied().unwrap_or(first)));
            }
        }
        ui.add_space(6.0);
        let follows = widgets::changed(ui.ctx(), "case", document.current);
        let list = ScrollArea::vertical()
            .id_salt(("cases", self.state.opened))
            .auto_shrink(false)
            .animated(false);
        list.show_rows(ui, ROW, count, |ui, rows| {
            if follows {
                let offset = (document.current as f32 - rows.start as f32) * ROW;
                let row = Rect::from_min_size(ui.cursor().min + vec2(0.0, offset), vec2(1.0, ROW));
                ui.scroll_to_rect(row, None);
            }
            for index in rows {
                self.case_row(ui, index);
            }
        });
    }

    fn files(&mut self, ui: &mut Ui) {
        indented(ui, |ui| widgets::heading(ui, "Files"));
        ui.add_space(4.0);
        ScrollArea::vertical().id_salt("files").max_height(5.5 * ROW).show(ui, |ui| {
            for path in &self.state.files {
                let open = self.state.document.source.path.as_ref() == Some(path);
                let button =
                    Button::selectable(open, disk::name_of(path)).right_text("").truncate();
                let response = ui.add(button.min_size(vec2(ui.available_width(), ROW)));
                let response = response.accessible_name(disk::name_of(path));
                if response.on_hover_text(path.to_string_lossy()).clicked() && !open {
                    self.act(Load::File(path.clone()));
                }
            }
        });
        ui.add_space(12.0);
    }

    fn case_row(&mut self, ui: &mut Ui, index: usize) {
        let (document, survey, palette) = (&self.state.document, &self.state.survey, self.palette);
        let (case, current) = (&document.cases[index], index == document.current);
        let (game, outcome) = (case.question.game(), survey.outcome(index));
        let response = widgets::row(ui, ROW, current);
        let (rect, painter) = (response.rect.shrink2(vec2(10.0, 0.0)), ui.painter());
        let number = format!("#{}", index + 1);
        painter.text(rect.left_center(), Align2::LEFT_CENTER, number, regular(12.0), palette.faint);

        let mut text = words::short_outcome(game, outcome);
        let mut label = format!("Case {}: {}", index + 1, words::outcome(game, outcome));
        let wrong = case.stated.filter(|_| survey.differs(document, index));
        if let Some(stated) = wrong {
            label += &format!(", but {stated} is stated");
            let both = format!("{text} ≠ {stated}");
            let fits = both.chars().count() as f32 * 8.0 < rect.width() - 44.0;
            text = if fits { both } else { format!("≠ {text}") };
        }
        let font = if current || wrong.is_some() { bold(13.0) } else { regular(13.0) };
        let colour = if wrong.is_some() { palette.bad } else { palette.ink };
        painter.text(rect.right_center(), Align2::RIGHT_CENTER, text, font, colour);
        widgets::describe(ui, &response, &label, Some(current));
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        let response = if wrong.is_some() { response.on_hover_text(label) } else { response };
        if response.clicked() {
            self.act(Action::Select(index));
        }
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
