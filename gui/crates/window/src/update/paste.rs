//! Handles pasted text: a link, source code, moves, a program's output, rows or a new puzzle.

use tilefall_check::{Program, Rows, SourceLanguage};
use tilefall_core::Game;
use tilefall_input::link;
use tilefall_messages::say;
use tilefall_model::{AnyMove, AnyPuzzle, Question};

use super::{open_result, problems};
use crate::action::{Action, Open};
use crate::comparison::Comparison;
use crate::document::{Document, Name, Origin, Reading};
use crate::notice::{Notice, Tone};
use crate::pasted::{Meaning, Pasted};
use crate::session::Mode;
use crate::state::State;
use crate::transfer::{OpenResult, Transfer};

impl State {
    pub(super) fn paste(&mut self, text: &str) {
        self.dialog = None;
        if let Some(fragment) = link::fragment(text) {
            return self.open_link(fragment);
        }
        self.transfers.retain(Transfer::is_export);
        let reading = Reading::of(Origin::new(Name::Pasted, text.into()), self.moves_on_show());
        if let Some(language) = SourceLanguage::of_text(text)
            && reading.error.is_some()
        {
            return self.offer_check(Program::Text(language, text.into()));
        }
        let is_puzzle = reading.error.is_none() && reading.warnings.is_empty();
        let language = self.language();
        let open = Open::Origin(reading.origin.clone());
        let Pasted { meaning, may_be_output } =
            Pasted::recognise(text, reading.puzzle(), &self.session);
        let said = match meaning {
            Meaning::Moves(moves) => self.paste_moves(&moves),
            Meaning::Output => self.mark_answers(text),
            // Pasted rows of numbers are compared with the position on show. But on the window's
            // opening example, rows that also read as a puzzle are opened, as the user more likely
            // wants.
            Meaning::Rows(rows) if self.past_sessions.can_go_back() || !is_puzzle => {
                return self.compare(rows);
            }
            Meaning::Rows(_) | Meaning::Puzzle => {
                return self.open_pasted(reading, text, may_be_output);
            }
        };
        let mut offer = Notice::new(Tone::Offer, said);
        if may_be_output {
            offer = offer.with(
                say!(language, ui_use_as_output),
                Action::Output(self.session.id, text.into()),
            );
        } else if is_puzzle {
            offer = offer.with(say!(language, ui_open_as_puzzle), open);
        }
        if offer.suggestions.is_empty() {
            self.notices.tell(offer.text);
        } else {
            self.notices.post(offer);
        }
    }

    fn open_pasted(&mut self, reading: Reading, text: &str, may_be_output: bool) {
        let language = self.language();
        let mut result = OpenResult { unread: None, ..open_result::of_reading(reading, language) };
        if may_be_output {
            let offer = || Notice::new(Tone::Offer, say!(language, ui_could_be_output));
            let back = Action::Output(self.session.id, text.into());
            let notice = result.notice.take().unwrap_or_else(offer);
            result.notice = Some(notice.with(say!(language, ui_use_as_output), back));
        } else if let (Some(session), None) = (&result.session, &result.notice) {
            result.notice = self.offer_about(&session.document, text);
        }
        self.show_opened(result);
    }

    fn paste_moves(&mut self, moves: &[AnyMove]) -> String {
        self.session.set_mode(Mode::Analyse);
        self.session.add_line(moves, moves.len());
        let words = self.words();
        let game = self.session.game();
        let allowed = self.session.line.start().moves;
        let line = words.turns(game, moves.len());
        match moves.len() > allowed {
            true => say!(words.language, ui_pasted_too_many, line = line, allowed = allowed),
            false => say!(words.language, ui_pasted_moves, line = line),
        }
    }

    fn compare(&mut self, rows: Rows) {
        self.comparison = Some(Comparison::new(rows, &self.session.line.here().puzzle));
    }

    /// Offers another use for a pasted puzzle: to compare it with the position on show, or to read
    /// a board as a wall.
    fn offer_about(&self, pasted: &Document, text: &str) -> Option<Notice> {
        let new = &pasted.case().puzzle;
        let old = &self.session.line.here().puzzle;
        let language = self.language();
        let shape = |it: &AnyPuzzle| (it.game(), it.width(), it.height());
        if pasted.cases().len() > 1 || text.contains("//") {
            return None;
        }
        if shape(new) == shape(old) && self.past_sessions.can_go_back() {
            let compare = Action::Compare(Some(Comparison::new(new.rows(), old)));
            let notice = Notice::new(Tone::Offer, say!(language, ui_same_size));
            return Some(notice.with(say!(language, ui_compare), compare));
        }
        if (old.game(), new.game()) != (Game::Bricks, Game::Tiles) {
            return None;
        }
        let puzzle = AnyPuzzle::from_rows(Game::Bricks, &new.rows()).ok()?;
        let question = Question { puzzle, moves: self.session.line.start().moves };
        let notice = Notice::new(Tone::Offer, say!(language, ui_could_be_wall));
        let label = problems::read_as(Game::Bricks, language);
        Some(notice.with(label, Open::Question(Name::Pasted, question.into())))
    }
}
