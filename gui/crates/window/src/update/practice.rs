//! Counts the practice levels that the user has solved, and the streak of those solved with no
//! hint.

use tilefall_core::Outcome;
use tilefall_model::Level;

use crate::session::Mode;
use crate::state::State;
use crate::storage::Preference;

impl State {
    /// The level that is being practised, unless it has been solved before.
    fn unsolved_level(&self) -> Option<Level> {
        let session = &self.session;
        let level = session.document.name.level()?;
        let is_new = !session.record.is_counted && !self.preferences.has_solved(level);
        (session.mode == Mode::Practise && is_new).then_some(level)
    }

    /// Counts the level on show as solved, if the user has just solved it.
    pub(super) fn keep_score(&mut self) {
        let session = &self.session;
        let is_solved = session.mode == Mode::Practise
            && session.line.cursor() > 0
            && session.practice_outcome(&self.searches.analysis) == Some(Outcome::Solved);
        if !is_solved {
            return;
        }
        let Some(level) = self.unsolved_level() else { return };
        self.session.record.is_counted = true;
        // Only an unchanged level counts, as the user or a link's author may have made it easier.
        if level.question().ok().as_ref() == Some(self.session.line.start()) {
            let is_unaided = self.session.record.hints == 0;
            self.prefer(Preference::Solved { level, is_unaided });
        }
    }

    /// Runs `act`. If it takes a hint on an unsolved practice level, ends the user's streak of
    /// levels solved with no hint.
    pub(super) fn watching_for_hints(&mut self, act: impl FnOnce(&mut Self)) {
        let before = self.unsolved_level().map(|_| (self.session.id, self.session.record.hints));
        act(self);
        let session = &self.session;
        if before.is_some_and(|(id, hints)| id == session.id && hints < session.record.hints) {
            self.prefer(Preference::EndStreak);
        }
    }
}
