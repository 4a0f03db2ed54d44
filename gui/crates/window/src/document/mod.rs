//! The cases that are open, their answers, and where they came from.

mod case;
mod content;
mod examples;
mod file;
mod name;
mod reading;

use std::sync::Arc;

use tilefall_core::Game;
use tilefall_core::text::{DEFAULT_MOVES, write_answer};
use tilefall_model::Question;

pub use self::case::{BestValue, DocumentCase, StatedAnswer};
pub use self::content::{Change, Content};
pub use self::examples::{EXAMPLES, Example};
pub use self::file::{File, Loss, fingerprint};
pub use self::name::{Name, file_name};
pub use self::reading::{MAX_CASES, Origin, Reading};

#[derive(Debug)]
pub struct Document {
    pub name: Name,
    pub file: Option<File>,
    content: Content,
    /// The content as it was when opened or last saved, if that is known.
    saved: Option<Content>,
    /// The best value found so far for each case.
    best_values: Vec<Option<BestValue>>,
    /// The index of the selected case.
    current: usize,
}

impl Document {
    fn new(name: Name, content: Content) -> Self {
        let best_values = vec![None; content.cases().len()];
        Self { name, file: None, saved: Some(content.clone()), content, best_values, current: 0 }
    }

    /// Makes a document of one or more questions. All boards get the first board's number of moves.
    pub fn of(name: Name, questions: Vec<Question>) -> Self {
        let board = questions.iter().find(|question| question.game() == Game::Tiles);
        let board_moves = board.map_or(DEFAULT_MOVES, |board| board.moves);
        let cases = questions.into_iter().map(|question| DocumentCase::new(question).into());
        Self::new(name, Content::new(cases.collect(), board_moves))
    }

    pub fn content(&self) -> &Content {
        &self.content
    }

    pub fn cases(&self) -> &[Arc<DocumentCase>] {
        self.content.cases()
    }

    pub fn current(&self) -> usize {
        self.current
    }

    pub fn case(&self) -> &DocumentCase {
        &self.cases()[self.current]
    }

    pub fn question(&self, index: usize) -> Question {
        self.content.question(index)
    }

    pub fn is_edited(&self) -> bool {
        self.saved.as_ref().is_none_or(|saved| !saved.has_same_text(&self.content))
    }

    /// Selects a case, or the last case if the index is past the end.
    pub fn select(&mut self, index: usize) {
        self.current = index.min(self.cases().len() - 1);
    }

    /// Applies a change, selects the case that it touches, and returns the change that undoes it.
    pub fn apply(&mut self, change: Change) -> Change {
        let mut selected = self.current;
        match change {
            Change::Replace(index, ref new) => {
                if !new.has_same_puzzle(&self.content.cases()[index]) {
                    self.best_values[index] = None;
                }
                selected = index;
            }
            Change::Insert(index, _) => {
                self.best_values.insert(index, None);
                selected = index;
            }
            Change::Remove(index) => {
                self.best_values.remove(index);
                selected = index;
            }
            Change::Moves(_) => {
                for (case, best_value) in self.content.cases().iter().zip(&mut self.best_values) {
                    if case.game() == Game::Tiles {
                        *best_value = None;
                    }
                }
            }
            Change::Answers(_) => {}
        }
        let undo = self.content.apply(change);
        self.select(selected);
        undo
    }

    pub fn mark_saved(&mut self, file: File) {
        self.name = Name::Given(file_name(&file.path));
        self.file = Some(file);
        self.saved = Some(self.content.clone());
    }

    pub fn mark_unsaved(&mut self) {
        self.saved = None;
    }

    pub fn best_value(&self, index: usize) -> Option<BestValue> {
        self.best_values[index]
    }

    /// Records a case's best value, unless the case already has an optimal one.
    pub fn record(&mut self, index: usize, best_value: BestValue) {
        if self.best_value(index).is_none_or(|old| !old.optimal) {
            self.best_values[index] = Some(best_value);
        }
    }

    /// The cases that have no best value.
    pub fn unanswered(&self) -> impl Iterator<Item = usize> {
        (0..self.best_values.len()).filter(|&index| self.best_value(index).is_none())
    }

    /// Whether the answer that a file or a program's output gave for a case is right, if known.
    pub fn is_right(&self, index: usize) -> Option<bool> {
        let case = &self.cases()[index];
        self.best_value(index)?.judge(case.game(), case.stated?)
    }

    /// The indices of the cases whose answers, as given by a file or a program's output, are known
    /// to be right, or with `right` false, known to be wrong.
    pub fn judged(&self, right: bool) -> impl Iterator<Item = usize> {
        (0..self.cases().len()).filter(move |&index| self.is_right(index) == Some(right))
    }

    pub fn has_stated_answers(&self) -> bool {
        self.cases().iter().any(|case| case.stated.is_some())
    }

    /// The output that the judge expects for all the cases. The error is the index of the first
    /// case whose value is not known to be optimal.
    pub fn answers(&self) -> Result<String, usize> {
        let mut text = String::new();
        for (index, case) in self.cases().iter().enumerate() {
            let best_value = self.best_value(index).filter(|found| found.optimal).ok_or(index)?;
            let out = |byte| text.push(char::from(byte));
            write_answer(case.game(), index as u32 + 1, best_value.value, out);
        }
        Ok(text)
    }
}
