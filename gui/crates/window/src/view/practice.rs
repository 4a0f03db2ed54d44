//! The side panel and controls of practice mode, in which the user is shown the value to reach but
//! not the solver's moves.

use egui::{Separator, Ui};
use tilefall_core::Outcome;
use tilefall_messages::say;

use super::{View, widgets};
use crate::action::Open;
use crate::paint::icons::Icon;
use crate::session::{Advice, Mode, Play};
use crate::words::{capitalised, key};

impl View<'_> {
    pub(super) fn practice(&mut self, ui: &mut Ui) {
        let line = &self.session.line;
        let language = self.language;
        let game = self.session.game();
        ui.spacing_mut().item_spacing.y = 2.0;
        widgets::heading(ui, &say!(language, ui_target_heading, game = key(game)));
        let target =
            self.analysis.optimal(line.start()).map_or("…".into(), |best| best.value.to_string());
        widgets::figure(ui, &target, say!(language, ui_target, value = &target), self.palette.ink);
        if self.is_solved() {
            let text = say!(language, ui_solved_in, turns = self.words.turns(game, line.cursor()));
            widgets::verdict(ui, Some(Icon::Tick), text, self.palette.accent);
        } else {
            let text =
                say!(language, ui_turns_left, turns = self.words.turns(game, line.here().moves));
            widgets::verdict(ui, None, text, self.palette.ink);
        }
        if let Some(level) = self.session.document.name.level() {
            let preferences = &self.state.preferences;
            let solved = preferences.solved(level.game, level.grade);
            widgets::note(
                ui,
                say!(language, ui_score, solved = solved, streak = preferences.streak()),
            );
        }
        ui.spacing_mut().item_spacing.y = 6.0;
        ui.add(Separator::default().spacing(14.0));
        if !self.is_solved() {
            ui.horizontal_wrapped(|ui| {
                self.button(ui, say!(language, ui_give_up), Mode::Analyse);
                if let Some(next) = self.next_level() {
                    self.button(ui, say!(language, ui_skip), next);
                }
            });
            ui.add_space(4.0);
        }
        for (number, &mv) in (1..).zip(line.path()) {
            ui.horizontal(|ui| {
                widgets::note(ui, format!("{number:>2}"));
                ui.label(capitalised(&self.words.move_name(mv)));
            });
            ui.add_space(-8.0);
        }
    }

    pub(super) fn practice_controls(&mut self, ui: &mut Ui) {
        let language = self.language;
        widgets::centred_row(ui, |ui| {
            if self.is_solved() {
                if let Some(next) = self.next_level() {
                    self.on_click(
                        widgets::primary_button(ui, &say!(language, ui_next_puzzle), true),
                        next,
                    );
                }
                return self.button(ui, say!(language, ui_see_analysis), Mode::Analyse);
            }
            ui.add_enabled_ui(self.session.line.cursor() > 0, |ui| {
                self.button(ui, say!(language, ui_take_back), Play::Back);
                self.button(ui, say!(language, ui_start_again), Play::GoTo(0));
            });
            self.button(ui, say!(language, ui_hint), Play::Ask(Advice::Hint));
        });
    }

    /// If the open puzzle is a generated practice level, the action that opens another as hard.
    pub(super) fn next_level(&self) -> Option<Open> {
        self.session.document.name.level().map(|level| Open::Level(level.game, level.grade))
    }

    pub(super) fn is_solved(&self) -> bool {
        self.session.practice_outcome(self.analysis) == Some(Outcome::Solved)
    }
}
