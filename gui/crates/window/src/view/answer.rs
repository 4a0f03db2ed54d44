//! The side panel's answer: the best value, whether it is proven, and the number of moves allowed.

use egui::{Label, RichText, Sides, Ui};
use tilefall_core::MAX_MOVES;
use tilefall_messages::say;

use super::View;
use super::widgets::{self, verdict};
use crate::action::Action;
use crate::paint::icons::Icon;
use crate::paint::theme::bold;
use crate::words::{self, key};

impl View<'_> {
    pub(super) fn answer(&mut self, ui: &mut Ui) {
        let language = self.language;
        let game = self.session.game();
        let start = self.session.line.start();
        ui.spacing_mut().item_spacing.y = 2.0;
        widgets::heading(ui, &say!(language, ui_goal, game = key(game)));
        let text = words::best_value(game, self.analysis.best_value(start));
        let colour = if self.analysis.optimal(start).is_some() {
            self.palette.ink
        } else {
            self.palette.faint
        };
        widgets::figure(ui, &text, say!(language, ui_answer, value = &text), colour);
        ui.horizontal(|ui| {
            ui.label(say!(language, ui_limit_before, game = key(game)));
            let name = say!(language, ui_turns_name, game = key(game));
            if let Some(moves) = widgets::stepper(ui, language, &name, start.moves, 0..=MAX_MOVES) {
                self.act(Action::Moves(moves));
            }
            ui.label(say!(language, ui_limit_after, game = key(game), count = start.moves));
        });
        ui.add_space(4.0);
        self.certainty(ui);
        self.stated(ui);
        ui.spacing_mut().item_spacing.y = 6.0;
    }

    /// Says whether the answer is proven, with a Stop or Resume button while any search is
    /// unfinished.
    fn certainty(&mut self, ui: &mut Ui) {
        let language = self.language;
        let game = self.session.game();
        let start = self.session.line.start();
        let searches = &self.state.searches;
        let progress = self.analysis.progress(start);
        let optimal = self.analysis.optimal(start);
        if let Some(answer) = optimal {
            let text = match (answer.proven, answer.line.len()) {
                (false, _) => say!(language, ui_value_proven),
                (true, 0) => say!(language, ui_proven_no_move, game = key(game)),
                (true, length) => say!(language, ui_proven, turns = self.words.turns(game, length)),
            };
            verdict(ui, Some(Icon::Tick), text, self.palette.accent);
        }
        let text = match (optimal.map(|answer| answer.proven), searches.is_stopped()) {
            (None, true) => say!(language, ui_stopped),
            (None, false) if progress.is_some() => say!(language, ui_best_so_far),
            (None, false) => {
                return verdict(ui, None, say!(language, ui_searching), self.palette.faint);
            }
            (Some(false), true) => say!(language, ui_maybe_shorter),
            (Some(false), false) => say!(language, ui_seeking_shorter),
            // The puzzle's answer is proven, but the searches for the value of each move and for
            // the document's other puzzles can take longer.
            (Some(true), true) => say!(language, ui_analysis_stopped),
            (Some(true), false) if searches.is_slow() => say!(language, ui_still_analysing),
            (Some(true), false) => return,
        };
        let (button, action) = match searches.is_stopped() {
            true => (say!(language, ui_resume), Action::Resume),
            false => (say!(language, ui_stop), Action::Stop),
        };
        let text = RichText::new(text).font(bold(12.5)).color(self.palette.caution);
        let sides = Sides::new().height(widgets::CONTROL).shrink_left().wrap();
        let (_, button) = sides.show(ui, |ui| ui.add(Label::new(text)), |ui| ui.button(button));
        self.on_click(button, action);
        if let Some((steps, seconds)) = progress {
            let steps = words::roughly(steps as f64);
            let seconds = seconds as u32;
            widgets::note(ui, say!(language, ui_progress, seconds = seconds, steps = steps));
        }
    }

    /// Says whether the answer that the user gave for this case, if any, is right.
    fn stated(&self, ui: &mut Ui) {
        let language = self.language;
        let game = self.session.game();
        let start = self.session.line.start();
        let stated = self.session.document.case().stated;
        let Some((stated, best_value)) = stated.zip(self.analysis.best_value(start)) else {
            return;
        };
        let is_right = best_value.judge(game, stated);
        if is_right == Some(false) {
            let turns = self.words.turns(game, start.moves);
            let text = match stated {
                Some(stated) => say!(language, ui_stated_differs, stated = stated, turns = turns),
                None => say!(language, ui_stated_missing),
            };
            verdict(ui, Some(Icon::Close), text, self.palette.bad);
        } else if is_right.is_some() {
            verdict(ui, Some(Icon::Tick), say!(language, ui_stated_agrees), self.palette.accent);
        }
    }
}
