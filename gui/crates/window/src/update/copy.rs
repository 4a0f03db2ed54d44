//! Copying to the clipboard.

use tilefall_input::link;
use tilefall_messages::say;
use tilefall_model::judge_input;

use super::problems;
use crate::action::Clip;
use crate::state::{Effect, State};

impl State {
    pub(super) fn copy(&mut self, clip: Clip) {
        let said = self.clip(clip).map_or_else(std::convert::identity, |(text, said)| {
            self.effects.push(Effect::Copy(text));
            said
        });
        self.notices.tell(said);
    }

    /// The text and what to say about it, or why there is none.
    fn clip(&self, clip: Clip) -> Result<(String, String), String> {
        let language = self.language();
        let document = &self.session.document;
        let line = &self.session.line;
        Ok(match clip {
            Clip::Position => {
                (judge_input(std::slice::from_ref(line.here())), say!(language, ui_copied_position))
            }
            Clip::Moves if line.steps().is_empty() => {
                return Err(say!(language, ui_no_moves_to_copy));
            }
            Clip::Moves => (line.text(), say!(language, ui_copied_moves)),
            Clip::Study => (self.session.study_text(), say!(language, ui_copied_study)),
            Clip::Link => {
                let (address, said) = match self.host.page_address() {
                    Some(page) => (page, say!(language, ui_copied_link)),
                    None => (link::NO_PAGE.into(), say!(language, ui_copied_link_to_paste)),
                };
                let link = link::write(&address, &self.session.link_text());
                (link.map_err(|fault| problems::bad_link(fault, language))?, said)
            }
            Clip::Input => {
                let cases = self.session.input_cases().map(|index| document.question(index));
                (judge_input(&cases.collect::<Vec<_>>()), say!(language, ui_test_copied))
            }
            Clip::Code(code) => (code, say!(language, ui_check_copied_code)),
            Clip::Answers => {
                let unproven = |index: usize| say!(language, ui_answer_not_ready, case = index + 1);
                let count = document.cases().len();
                (
                    document.answers().map_err(unproven)?,
                    say!(language, ui_copied_answers, count = count),
                )
            }
        })
    }
}
