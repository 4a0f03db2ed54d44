//! Applies the comment `// tilefall moves: K`, which sets the moves for every board of its text.

use tilefall_core::{Game, MAX_MOVES};
use tilefall_model::{DamagedComment, StudyComment};

use crate::{Case, Cause, Comment, Diagnostic, Hint};

#[derive(Default)]
pub struct Moves {
    /// The number of moves that a comment has stated.
    stated: Option<usize>,
    /// The number of moves that was given to the 2048 boards already passed to the caller.
    used: Option<usize>,
}

impl Moves {
    /// Takes note of a `moves` comment. Returns an error if it is damaged, differs from an earlier
    /// one, or comes after a board that was yielded with other moves.
    pub fn take(&mut self, comment: &Comment) -> Option<Diagnostic> {
        let error = |cause| Diagnostic::error(comment.line, cause);
        let moves = match comment.content {
            Ok(StudyComment::Moves(moves)) => moves,
            Err(DamagedComment::Moves) => {
                return Some(error(Cause::DamagedMoves { limit: MAX_MOVES }));
            }
            _ => return None,
        };
        let before = *self.stated.get_or_insert(moves);
        if before != moves {
            return Some(error(Cause::OtherMoves { moves, before }));
        }
        let is_late = self.used.is_some_and(|used| used != moves);
        is_late.then(|| error(Cause::LateMoves { moves }).with_hint(Hint::MovesFirst))
    }

    /// Gives a board the stated number of moves. A wall is left as it is.
    pub fn apply(&mut self, Case { question, has_stated_moves, .. }: &mut Case) {
        if question.game() == Game::Tiles {
            *has_stated_moves = self.stated.is_some();
            question.moves = self.stated.unwrap_or(question.moves);
            self.used = Some(question.moves);
        }
    }
}
