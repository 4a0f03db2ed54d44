//! The cases that are open, and where they came from.

mod case;
mod cases;
mod examples;
mod file;
mod name;
mod reading;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use tilefall_core::Game;
use tilefall_core::text::{DEFAULT_MOVES, write_answer};
use tilefall_model::{Question, StudyComment};

pub use self::case::{BestValue, Case, Given};
use self::cases::Cases;
pub use self::examples::{EXAMPLES, Example};
pub use self::file::{File, Loss, fingerprint};
pub use self::name::{Name, file_name};
pub use self::reading::{Reading, Source};

#[derive(Clone, Debug)]
pub enum Change {
    Replace(usize, Case),
    Insert(usize, Case),
    Remove(usize),
    /// The moves of all the boards.
    Moves(usize),
    /// All the stated answers, each with its case.
    Answers(Vec<(usize, Given)>),
}

impl Change {
    fn case(&self) -> Option<usize> {
        match self {
            Self::Replace(index, _) | Self::Insert(index, _) | Self::Remove(index) => Some(*index),
            Self::Moves(_) | Self::Answers(_) => None,
        }
    }

    /// A hash of what it puts in the document's text.
    fn text_hash(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        match self {
            Self::Replace(index, case) | Self::Insert(index, case) => {
                (index, &case.puzzle, case.marbles, &case.study).hash(&mut hasher);
            }
            Self::Moves(moves) => moves.hash(&mut hasher),
            Self::Remove(_) | Self::Answers(_) => return 0,
        }
        hasher.finish()
    }
}

#[derive(Debug)]
pub struct Document {
    pub name: Name,
    pub file: Option<File>,
    /// Never empty.
    cases: Cases,
    current: usize,
    /// The current case, unpacked.
    case: Case,
    board_moves: usize,
    /// The sum of the hashes of what was added to its text since the last save, less those of what
    /// was removed. A change and its opposite cancel out.
    difference: u64,
    /// New after every change, and never the same in two documents.
    revision: u64,
}

impl Document {
    /// There must be a case.
    fn new(name: Name, cases: Cases, board_moves: usize) -> Self {
        Self {
            name,
            file: None,
            case: cases.get(0),
            cases,
            current: 0,
            board_moves,
            difference: 0,
            revision: new_revision(),
        }
    }

    pub fn single(name: Name, question: Question) -> Self {
        let board_moves =
            if question.game() == Game::Tiles { question.moves } else { DEFAULT_MOVES };
        let mut cases = Cases::default();
        cases.insert(0, Case::new(question));
        Self::new(name, cases, board_moves)
    }

    pub fn cases(&self) -> &Cases {
        &self.cases
    }

    pub fn current(&self) -> usize {
        self.current
    }

    pub fn case(&self) -> &Case {
        &self.case
    }

    pub fn board_moves(&self) -> usize {
        self.board_moves
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn question(&self, index: usize) -> Question {
        self.cases.get(index).question(self.board_moves)
    }

    pub fn is_edited(&self) -> bool {
        self.difference != 0
    }

    /// Past the end, it selects the last.
    pub fn select(&mut self, index: usize) {
        self.current = index.min(self.cases.len() - 1);
        self.case = self.cases.get(self.current);
    }

    /// Selects the case that it changes, and returns the change that undoes it.
    pub fn apply(&mut self, change: Change) -> Change {
        self.difference = self.difference.wrapping_add(change.text_hash());
        let undo = match change {
            Change::Replace(index, new) => {
                let old = self.cases.get(index);
                self.cases.replace(index, new);
                Change::Replace(index, old)
            }
            Change::Insert(index, new) => {
                self.cases.insert(index, new);
                Change::Remove(index)
            }
            Change::Remove(index) => {
                let old = self.cases.get(index);
                self.cases.remove(index);
                Change::Insert(index, old)
            }
            Change::Moves(moves) => {
                self.cases.forget_best_values(Game::Tiles);
                Change::Moves(std::mem::replace(&mut self.board_moves, moves))
            }
            Change::Answers(answers) => Change::Answers(self.cases.replace_stated(answers)),
        };
        self.difference = self.difference.wrapping_sub(undo.text_hash());
        self.revision = new_revision();
        self.select(undo.case().unwrap_or(self.current));
        undo
    }

    pub fn mark_saved(&mut self, file: File) {
        self.name = Name::Given(file_name(&file.path));
        self.file = Some(file);
        self.difference = 0;
        self.revision = new_revision();
    }

    pub fn mark_unsaved(&mut self) {
        self.difference = 1;
    }

    pub fn record(&mut self, index: usize, best_value: BestValue) {
        self.cases.record(index, best_value);
    }

    pub fn unanswered(&mut self, limit: usize) -> Vec<usize> {
        self.cases.unanswered(limit)
    }

    /// The judge's format, and nothing else.
    pub fn plain_text(&self) -> String {
        self.write(0..self.cases.len(), |_, _| {})
    }

    /// The judge's format, with the studies as comments, and the boards' moves if they matter.
    pub fn text(&self) -> String {
        let states_moves = self.board_moves != DEFAULT_MOVES || self.cases.has_studies();
        self.with_comments(0..self.cases.len(), states_moves)
    }

    /// The current case alone, with its moves and its study.
    pub fn case_text(&self) -> String {
        self.with_comments(self.current..self.current + 1, true)
    }

    fn with_comments(&self, range: Range<usize>, mut states_moves: bool) -> String {
        self.write(range, |case, text| {
            if case.marbles.is_none() && std::mem::take(&mut states_moves) {
                StudyComment::Moves(self.board_moves).write(text);
            }
            case.study.comments().for_each(|comment| comment.write(text));
        })
    }

    /// Unpacks one case at a time, as all of them together may be too large.
    fn write(&self, range: Range<usize>, mut after: impl FnMut(&Case, &mut String)) -> String {
        let is_wall = |index: &usize| self.cases.game(*index) == Game::Bricks;
        let mut text = String::new();
        for index in range.clone() {
            if is_wall(&index) && (index == range.start || !is_wall(&(index - 1))) {
                text += &format!("{}\n", (index..range.end).take_while(is_wall).count());
            }
            let case = self.cases.get(index);
            case.question(self.board_moves).write(&mut text);
            after(&case, &mut text);
        }
        text
    }

    /// What the judge expects. The error is the first case whose answer is not proven.
    pub fn answers(&self) -> Result<String, usize> {
        let mut text = String::new();
        for index in 0..self.cases.len() {
            let best_value =
                self.cases.best_value(index).filter(|found| found.optimal).ok_or(index)?;
            let out = |byte| text.push(char::from(byte));
            write_answer(self.cases.game(index), index as u32 + 1, best_value.value, out);
        }
        Ok(text)
    }
}

fn new_revision() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    NEXT.fetch_add(1, Ordering::Relaxed)
}
