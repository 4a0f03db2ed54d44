//! The "Check my solution" form, in which the user chooses a program of theirs to be tested.

use egui::{Event, Key, Label, RichText, Ui};
use tilefall_check::Program;
use tilefall_core::{Game, MAX_MOVES};
use tilefall_messages::{printable, say};

use super::View;
use super::widgets::{self, field};
use crate::action::{Action, Check, FileAction};
use crate::checker::CheckForm;
use crate::paint::theme::bold;
use crate::purpose::Purpose;
use crate::words::{capitalised, key};

impl View<'_> {
    pub(super) fn check_form(&mut self, ui: &mut Ui) {
        let language = self.language;
        let old = &self.state.checker.form;
        ui.heading(say!(language, ui_check_title));
        if self.state.host.disk().is_none() {
            return self.test_form(ui);
        }
        let ways = [
            (false, say!(language, ui_check_by_running)),
            (true, say!(language, ui_check_by_hand)),
        ];
        if let Some(is_by_hand) = widgets::segments(ui, old.is_by_hand, &ways) {
            self.act(Check::Fill(CheckForm { is_by_hand, ..old.clone() }));
        }
        if old.is_by_hand {
            return self.test_form(ui);
        }
        ui.label(say!(language, ui_check_intro));
        field(ui, &say!(language, ui_check_file), |ui| self.program(ui, old.program.as_ref()));
        let mut new = old.clone();
        self.inputs(ui, &mut new);
        widgets::note(ui, say!(language, ui_check_rights));
        if new != *old {
            self.act(Check::Fill(new));
        }
        // Repeats are ignored, so that an Enter still held from the file dialog does not start the
        // check.
        let is_enter = |event: &Event| {
            matches!(event, Event::Key { key: Key::Enter, pressed: true, repeat: false, .. })
        };
        let is_free = ui.memory(|memory| memory.focused().is_none());
        if is_free && ui.input(|input| input.events.iter().any(is_enter)) {
            self.act(Check::Start);
        }
        ui.horizontal(|ui| {
            let label = say!(language, ui_check_run);
            self.on_click(widgets::primary_button(ui, &label, old.program.is_some()), Check::Start);
            self.button(ui, say!(language, ui_cancel), Action::Cancel);
        });
    }

    fn program(&mut self, ui: &mut Ui, program: Option<&Program>) {
        self.button(ui, say!(self.language, ui_check_choose), FileAction::Choose(Purpose::Check));
        let Some(program) = program else {
            return widgets::note(ui, say!(self.language, ui_check_drop));
        };
        let name = RichText::new(self.words.program(program)).font(bold(13.5));
        let label = ui.add(Label::new(name).truncate());
        if let Program::File(path) = program {
            label.on_hover_text(printable(&path.to_string_lossy()));
        }
    }

    fn inputs(&self, ui: &mut Ui, form: &mut CheckForm) {
        let language = self.language;
        let kinds = [
            (false, say!(language, ui_check_generated)),
            (true, say!(language, ui_check_open_cases)),
        ];
        let choose = |ui: &mut Ui| widgets::segments(ui, form.uses_open_cases, &kinds);
        if let Some(uses) = field(ui, &say!(language, ui_check_inputs), choose) {
            form.uses_open_cases = uses;
        }
        if form.uses_open_cases {
            return;
        }
        let name = |game: Option<Game>| match game {
            Some(game) => self.words.game(game),
            None => say!(language, ui_check_any_game),
        };
        let games = [None, Some(Game::Tiles), Some(Game::Bricks)].map(|game| (game, name(game)));
        let choose = |ui: &mut Ui| widgets::segments(ui, form.game, &games);
        if let Some(game) = field(ui, &say!(language, ui_game), choose) {
            form.game = game;
        }
        if let Some(game) = form.game {
            field(ui, "", |ui| widgets::note(ui, self.words.problems(game)));
        }
        if form.game == Some(Game::Tiles) {
            let name = say!(language, ui_turns_name, game = key(Game::Tiles));
            let stepper =
                |ui: &mut Ui| widgets::stepper(ui, language, &name, form.moves, 0..=MAX_MOVES);
            form.moves = field(ui, &capitalised(&name), stepper).unwrap_or(form.moves);
        }
    }
}
