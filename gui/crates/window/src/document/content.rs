//! What the user can change in a document.

use std::fmt::{self, Formatter};
use std::sync::Arc;

use serde::{Serialize, Serializer};
use tilefall_core::Game;
use tilefall_core::text::DEFAULT_MOVES;
use tilefall_model::{Question, StudyComment};

use super::case::{DocumentCase, StatedAnswer};

/// The cases of a document, and the number of moves for its boards. Clones share the cases that
/// neither has changed, so they are cheap to keep and to compare. Code that must notice a change
/// keeps a clone to compare with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Content {
    /// There is always at least one case.
    cases: Arc<Vec<Arc<DocumentCase>>>,
    board_moves: usize,
}

#[derive(Clone, Debug)]
pub enum Change {
    Replace(usize, DocumentCase),
    Insert(usize, DocumentCase),
    Remove(usize),
    /// Sets the number of moves for all the boards.
    Moves(usize),
    /// Replaces all the answers that a file or a program's output gave for the cases. Each comes
    /// with its case's index, and is ignored if there is no such case.
    Answers(Vec<(usize, StatedAnswer)>),
}

impl Content {
    pub fn new(cases: Vec<Arc<DocumentCase>>, board_moves: usize) -> Self {
        Self { cases: cases.into(), board_moves }
    }

    pub fn cases(&self) -> &[Arc<DocumentCase>] {
        &self.cases
    }

    pub fn board_moves(&self) -> usize {
        self.board_moves
    }

    pub fn question(&self, index: usize) -> Question {
        self.cases[index].question(self.board_moves)
    }

    /// The answers that a file or a program's output gave, each with its case's index.
    pub fn stated_answers(&self) -> Vec<(usize, StatedAnswer)> {
        let numbered = self.cases.iter().enumerate();
        numbered.filter_map(|(index, case)| Some((index, case.stated?))).collect()
    }

    pub fn drafts(&self) -> Vec<(usize, String)> {
        let numbered = self.cases.iter().enumerate();
        numbered.filter_map(|(index, case)| Some((index, case.draft.clone()?))).collect()
    }

    /// Applies a change, and returns the change that undoes it.
    pub fn apply(&mut self, change: Change) -> Change {
        match change {
            Change::Replace(index, new) => {
                let old = std::mem::replace(&mut self.cases_mut()[index], new.into());
                Change::Replace(index, Arc::unwrap_or_clone(old))
            }
            Change::Insert(index, new) => {
                self.cases_mut().insert(index, new.into());
                Change::Remove(index)
            }
            Change::Remove(index) => {
                Change::Insert(index, Arc::unwrap_or_clone(self.cases_mut().remove(index)))
            }
            Change::Moves(moves) => Change::Moves(std::mem::replace(&mut self.board_moves, moves)),
            Change::Answers(answers) => {
                let old = self.stated_answers();
                let withdrawn = old.iter().map(|&(index, _)| (index, None));
                let stated = answers.into_iter().map(|(index, given)| (index, Some(given)));
                for (index, stated) in withdrawn.chain(stated) {
                    if let Some(case) = self.cases_mut().get_mut(index) {
                        Arc::make_mut(case).stated = stated;
                    }
                }
                Change::Answers(old)
            }
        }
    }

    fn cases_mut(&mut self) -> &mut Vec<Arc<DocumentCase>> {
        Arc::make_mut(&mut self.cases)
    }

    /// Whether both contents would be saved as the same text. Answers read from a file or a
    /// program, and typed text that is not yet a puzzle, are not saved, so they are ignored.
    pub fn has_same_text(&self, other: &Self) -> bool {
        let is_same = |(one, two): (&Arc<DocumentCase>, &Arc<DocumentCase>)| {
            one == two || one.has_same_puzzle(two) && one.study == two.study
        };
        self == other
            || self.board_moves == other.board_moves
                && self.cases.len() == other.cases.len()
                && self.cases.iter().zip(other.cases()).all(is_same)
    }

    /// The puzzles in the online judges' input format, with no comments.
    pub fn plain_text(&self) -> String {
        fmt::from_fn(|out| self.write(out, |_, _| {})).to_string()
    }

    /// The text of one puzzle alone, with comments for its number of moves, the moves that the user
    /// has tried, and their notes.
    pub fn text_of(&self, case: DocumentCase) -> String {
        let alone = Self::new(vec![case.into()], self.board_moves);
        fmt::from_fn(|out| alone.write_with_comments(out, true)).to_string()
    }

    /// Writes the puzzles, with the user's tried moves and notes as comments. With `states_moves`,
    /// a comment after the first board gives the number of moves allowed.
    fn write_with_comments(&self, out: &mut Formatter, mut states_moves: bool) -> fmt::Result {
        self.write(out, |case, text| {
            if case.game() == Game::Tiles && std::mem::take(&mut states_moves) {
                StudyComment::Moves(self.board_moves).write(text);
            }
            case.study.comments().for_each(|comment| comment.write(text));
        })
    }

    /// Writes the puzzles in the online judges' input format. `after` may append comments to each
    /// puzzle's text.
    fn write(
        &self,
        out: &mut Formatter,
        mut after: impl FnMut(&DocumentCase, &mut String),
    ) -> fmt::Result {
        let mut text = String::new();
        for run in self.cases.chunk_by(|one, next| one.game() == next.game()) {
            if run[0].game() == Game::Bricks {
                writeln!(out, "{}", run.len())?;
            }
            for case in run {
                text.clear();
                case.question(self.board_moves).write(&mut text);
                after(case, &mut text);
                out.write_str(&text)?;
            }
        }
        Ok(())
    }
}

/// Writes the puzzles in the online judges' input format, with the user's tried moves and notes as
/// comments. Another comment gives the boards' number of moves if it is not the default, or if any
/// puzzle has such moves or notes.
impl fmt::Display for Content {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let has_studies = self.cases.iter().any(|case| !case.study.is_empty());
        self.write_with_comments(out, has_studies || self.board_moves != DEFAULT_MOVES)
    }
}

/// Serialises the content as its text. The text is written case by case, as a second whole copy of
/// a large document would fill the memory.
impl Serialize for Content {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
