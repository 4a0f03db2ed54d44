//! What the user can change in a document.

use std::fmt::{self, Formatter};
use std::sync::Arc;

use serde::{Serialize, Serializer};
use tilefall_core::Game;
use tilefall_core::text::DEFAULT_MOVES;
use tilefall_model::{Question, StudyComment};

use super::case::{DocumentCase, Given};

/// Copies share the cases that neither has changed, so they cost little to keep and to compare.
/// Whatever must notice a change keeps a copy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Content {
    /// Never empty.
    cases: Arc<Vec<Arc<DocumentCase>>>,
    board_moves: usize,
}

#[derive(Clone, Debug)]
pub enum Change {
    Replace(usize, DocumentCase),
    Insert(usize, DocumentCase),
    Remove(usize),
    /// The moves of all the boards.
    Moves(usize),
    /// All the stated answers, each with its case. An answer to no case is left out.
    Answers(Vec<(usize, Given)>),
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

    /// Each with its case's index.
    pub fn stated_answers(&self) -> Vec<(usize, Given)> {
        let numbered = self.cases.iter().enumerate();
        numbered.filter_map(|(index, case)| Some((index, case.stated?))).collect()
    }

    pub fn drafts(&self) -> Vec<(usize, String)> {
        let numbered = self.cases.iter().enumerate();
        numbered.filter_map(|(index, case)| Some((index, case.draft.clone()?))).collect()
    }

    /// Returns the change that undoes it.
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

    /// Stated answers and drafts are no part of the text.
    pub fn has_same_text(&self, other: &Self) -> bool {
        let is_same = |(one, two): (&Arc<DocumentCase>, &Arc<DocumentCase>)| {
            one == two || one.has_same_puzzle(two) && one.study == two.study
        };
        self == other
            || self.board_moves == other.board_moves
                && self.cases.len() == other.cases.len()
                && self.cases.iter().zip(other.cases()).all(is_same)
    }

    /// The judge's format, and nothing else.
    pub fn plain_text(&self) -> String {
        fmt::from_fn(|out| self.write(out, |_, _| {})).to_string()
    }

    /// One case alone, with its moves and its study.
    pub fn text_of(&self, case: DocumentCase) -> String {
        let alone = Self::new(vec![case.into()], self.board_moves);
        fmt::from_fn(|out| alone.write_with_comments(out, true)).to_string()
    }

    fn write_with_comments(&self, out: &mut Formatter, mut states_moves: bool) -> fmt::Result {
        self.write(out, |case, text| {
            if case.game() == Game::Tiles && std::mem::take(&mut states_moves) {
                StudyComment::Moves(self.board_moves).write(text);
            }
            case.study.comments().for_each(|comment| comment.write(text));
        })
    }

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

/// The judge's format, with the studies as comments, and the boards' moves if they matter.
impl fmt::Display for Content {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let has_studies = self.cases.iter().any(|case| !case.study.is_empty());
        self.write_with_comments(out, has_studies || self.board_moves != DEFAULT_MOVES)
    }
}

/// As its text, which is written case by case: a second copy of a large one would fill the memory.
impl Serialize for Content {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
