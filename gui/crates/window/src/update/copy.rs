//! Copying to the clipboard.

use tilefall_input::link;
use tilefall_messages::say;
use tilefall_model::judge_input;

use super::problems;
use crate::action::CopyKind;
use crate::state::{HostCommand, State};

impl State {
    pub(super) fn copy(&mut self, kind: CopyKind) {
        let said = match self.text_to_copy(kind) {
            Ok((text, said)) => {
                self.host_commands.push(HostCommand::Copy(text));
                said
            }
            Err(reason) => reason,
        };
        self.notices.tell(said);
    }

    /// Returns the text to copy and a remark that confirms it, or else why there is nothing to
    /// copy.
    fn text_to_copy(&self, kind: CopyKind) -> Result<(String, String), String> {
        let language = self.language();
        let document = &self.session.document;
        let line = &self.session.line;
        Ok(match kind {
            CopyKind::Position => {
                (judge_input(std::slice::from_ref(line.here())), say!(language, ui_copied_position))
            }
            CopyKind::Moves if line.moves().is_empty() => {
                return Err(say!(language, ui_no_moves_to_copy));
            }
            CopyKind::Moves => (line.text(), say!(language, ui_copied_moves)),
            CopyKind::Study => (self.session.study_text(), say!(language, ui_copied_study)),
            CopyKind::Link => {
                let (address, said) = match self.host.page_address() {
                    Some(page) => (page, say!(language, ui_copied_link)),
                    None => (link::NO_PAGE.into(), say!(language, ui_copied_link_to_paste)),
                };
                let link = link::write(&address, &self.session.link_text());
                (link.map_err(|fault| problems::bad_link(fault, language))?, said)
            }
            CopyKind::Input => {
                let cases = self.session.input_cases().map(|index| document.question(index));
                (judge_input(&cases.collect::<Vec<_>>()), say!(language, ui_test_copied))
            }
            CopyKind::Code(code) => (code, say!(language, ui_check_copied_code)),
            CopyKind::Answers => {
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
