//! Checking the user's program, and opening its counterexample.

use std::path::PathBuf;

use tilefall_core::text::DEFAULT_MOVES;

use crate::action::{Check, Dialog};
use crate::checker::Solution;
use crate::document::{Name, Reading, Source};
use crate::session::Mode;
use crate::state::{Arrival, State};

impl State {
    pub(super) fn check(&mut self, action: Check) {
        match (action, self.checker.solution.clone()) {
            (Check::Start(solution), _) | (Check::Again, Some(solution)) => {
                self.dialog = None;
                self.session.set_mode(Mode::Analyse);
                self.checker.start(solution, &*self.host);
            }
            (Check::Show, Some(_)) if !self.shows_check() => {
                self.session.set_mode(Mode::Analyse);
                self.checker.is_shown = true;
            }
            (Check::Show | Check::Again | Check::Form, _) => {
                self.dialog = Some(Dialog::Check(self.solution()));
            }
            (Check::Cancel, _) => self.checker.cancel(),
            (Check::Hide, _) => self.checker.is_shown = false,
        }
    }

    /// Puts a source file in the form. Only the form's button runs it.
    pub(super) fn offer_check(&mut self, solution: Solution, path: PathBuf) {
        self.dialog = Some(Dialog::Check(Solution { source: Some(path), ..solution }));
    }

    /// The one in the form, or else the last, or else one for the game on show.
    pub(super) fn solution(&self) -> Solution {
        match (&self.dialog, &self.checker.solution) {
            (Some(Dialog::Check(solution)), _) | (_, Some(solution)) => solution.clone(),
            _ => Solution { source: None, game: self.session.game(), moves: DEFAULT_MOVES },
        }
    }

    pub(super) fn finish_check(&mut self) {
        let Some(report) = self.checker.collect() else { return };
        (self.checker.is_shown, self.comparison) = (true, None);
        let Some(failure) = &report.failure else {
            // The last counterexample would still show the old program's answer.
            if matches!(self.session.document.name, Name::Counterexample) {
                self.session.document.state_answers(&[]);
            }
            return;
        };
        let (trial, case) = (&failure.trial, failure.case());
        let source = Source {
            game: Some(trial.game()),
            ..Source::text(Name::Counterexample, &trial.input())
        };
        let Some(mut document) = Reading::of(source, trial.questions[case].moves).document else {
            return;
        };
        let answers = trial.output.answers.iter().take(document.cases().len()).enumerate();
        let answers: Vec<_> =
            answers.filter_map(|(index, &value)| Some((index, value.try_into().ok()?))).collect();
        document.state_answers(&answers);
        document.select(case);
        self.arrive(Arrival { comparison: report.bad_move().map(Into::into), ..document.into() });
    }
}
