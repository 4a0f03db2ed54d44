//! Checking the user's program, and opening its counterexample.

use tilefall_check::{Program, Settings};
use tilefall_core::Game;

use crate::action::{Check, Dialog};
use crate::checker::CheckForm;
use crate::document::{Change, Name, Origin, Reading};
use crate::session::{Mode, Session, Snapshot};
use crate::state::State;
use crate::storage::Preference;

/// The most open cases that a program is run on. The report says how many the program was given.
const MOST_CASES: usize = 10_000;

impl State {
    pub(super) fn check(&mut self, action: Check) {
        if self.checker.form.program.is_none() {
            self.checker.form.program = self.preferences.solution().map(Program::File);
        }
        // A key press may run the user's program only while the "Check my solution" form is open,
        // or after an earlier check.
        let may_start =
            self.checker.program.is_some() || matches!(self.dialog, Some(Dialog::Check));
        match (action, self.checker.form.program.clone()) {
            (Check::Start, Some(program)) if may_start => self.start_check(program),
            (Check::Show, _) if self.checker.program.is_some() && !self.shows_check() => {
                self.session.set_mode(Mode::Analyse);
                self.checker.is_shown = true;
            }
            (Check::Show | Check::Start | Check::Form, _) => self.dialog = Some(Dialog::Check),
            (Check::Fill(form), _) => self.checker.form = form,
            (Check::Counterexample, _) => self.show_counterexample(),
            (Check::Cancel, _) => self.checker.cancel(),
            (Check::Hide, _) => self.checker.is_shown = false,
        }
    }

    /// Opens the check's form with this program in it, but does not run the program.
    pub(super) fn offer_check(&mut self, program: Program) {
        self.checker.form.program = Some(program);
        self.checker.form.is_by_hand = false;
        self.dialog = Some(Dialog::Check);
    }

    fn start_check(&mut self, program: Program) {
        let CheckForm { game, moves, uses_open_cases, .. } = self.checker.form;
        let mut settings = Settings::new(game);
        if uses_open_cases {
            let document = &self.session.document;
            let is_same_game =
                |&index: &usize| document.cases()[index].game() == self.session.game();
            let cases = (0..document.cases().len()).filter(is_same_game).take(MOST_CASES);
            settings.puzzles = cases.map(|index| document.question(index)).collect();
        } else if game == Some(Game::Tiles) {
            settings.moves = Some(moves);
        }
        if let Program::File(path) = &program {
            self.prefer(Preference::Solution(path.clone()));
        }
        self.dialog = None;
        self.session.set_mode(Mode::Analyse);
        self.checker.start(program, settings, &*self.host);
        self.checker.started_on = Some((self.session.id, self.session.snapshot()));
    }

    /// Reads a running check's progress, and shows its result if it has just ended.
    pub(super) fn finish_check(&mut self) {
        if !self.checker.collect() {
            return;
        }
        self.checker.is_shown = true;
        // If the user has changed or opened something during the check, leave that on show.
        let is_as_it_was = |(id, then): (u64, Snapshot)| {
            id == self.session.id && then.has_same_work(&self.session.snapshot())
        };
        if !self.checker.started_on.take().is_some_and(is_as_it_was) || self.dialog.is_some() {
            return;
        }
        self.comparison = None;
        if self.checker.report().is_some_and(|report| report.failure.is_some()) {
            self.show_counterexample();
        } else if matches!(self.session.document.name, Name::Counterexample) {
            // The puzzle on show is one that an earlier check failed on. It would otherwise still
            // show the old program's wrong answer.
            self.session.state_answers(Vec::new());
        }
    }

    fn show_counterexample(&mut self) {
        let Some(report) = self.checker.report().cloned() else { return };
        let Some(failure) = &report.failure else { return };
        if !self.checker.counterexample.is_some_and(|id| self.return_to(id)) {
            let trial = &failure.trial;
            let origin = Origin::new(Name::Counterexample, trial.input().into());
            let mut reading = Reading::of(origin, trial.questions[failure.case()].moves);
            let Some(mut document) = reading.take_document() else { return };
            let answers = trial.output.answers.iter().enumerate();
            let answers =
                answers.map(|(case, &answer)| (case, answer.and_then(|it| it.try_into().ok())));
            document.apply(Change::Answers(answers.collect()));
            document.select(failure.case());
            self.show_session(Session::new(document));
            self.checker.counterexample = Some(self.session.id);
        }
        self.checker.is_shown = true;
        self.comparison = report.bad_move().map(Into::into);
    }
}
