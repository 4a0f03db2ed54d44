//! Records the output of the user's program as its answers to the open puzzles, and leads the user
//! through a test in which they copy inputs to the program and paste its output back.

use tilefall_check::{Flaw, Output};
use tilefall_core::Game;
use tilefall_messages::{Describe, say};

use crate::notice::{Notice, Tone};
use crate::session::Mode;
use crate::state::State;

impl State {
    pub(super) fn use_output(&mut self, text: &str) {
        let said = self.mark_answers(text);
        self.notices.tell(said);
    }

    /// Records a program's output as its answers to the open puzzles, and warns of any fault of
    /// format, as `tilefall check` would. Returns a short message for the user.
    pub(super) fn mark_answers(&mut self, text: &str) -> String {
        let language = self.language();
        let cases = self.session.input_cases();
        let output = Output::read(self.session.game(), cases.len(), text);
        let stated = output.answers.iter().map(|answer| answer.and_then(|it| it.try_into().ok()));
        let mut answers = self.session.document.content().stated_answers();
        answers.extend(cases.zip(stated));
        self.session.state_answers(answers);
        self.session.awaits_verdict = self.session.is_test();
        if let Some(flaw) = output.flaw {
            let flaw = match flaw {
                // The extra line may come from the user's console, and not from the program.
                Flaw::ExtraLine { line } => say!(language, ui_extra_line, line = line),
                flaw => say!(language, ui_format_fault, flaw = flaw.describe(language)),
            };
            self.notices.post(Notice::new(Tone::Warning, flaw));
        }
        say!(language, ui_pasted_answers)
    }

    /// In a copy-and-paste test of the user's program, once the right answers are known, shows the
    /// first puzzle that the pasted output got wrong, or else the next input.
    pub(super) fn give_verdict(&mut self) {
        let language = self.language();
        let session = &mut self.session;
        let document = &session.document;
        let mut cases = session.input_cases();
        if !session.awaits_verdict || cases.clone().any(|index| document.is_right(index).is_none())
        {
            return;
        }
        let wrong = cases.find(|&index| document.is_right(index) == Some(false));
        let next = (0..document.cases().len()).find(|&it| document.is_right(it) != Some(true));
        let said = match (wrong, next) {
            (Some(index), _) => {
                let best = document.best_value(index).map_or(0, |best| best.value);
                let case = index + 1;
                match document.cases()[index].stated.flatten() {
                    Some(stated) => {
                        say!(language, ui_test_wrong, case = case, stated = stated, best = best)
                    }
                    None => say!(language, ui_test_missing, case = case, best = best),
                }
            }
            (None, Some(_)) if session.game() == Game::Tiles => say!(language, ui_test_next),
            (None, _) => say!(language, ui_test_passed),
        };
        session.awaits_verdict = false;
        session.set_mode(Mode::Analyse);
        if let Some(index) = wrong.or(next) {
            session.select(index);
        }
        self.notices.tell(said);
    }
}
