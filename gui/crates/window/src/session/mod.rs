//! The open document and the user's place in it. Nothing here searches, draws or touches a file.

mod editing;
mod editor;
mod history;
mod line;
mod playback;
mod playing;
mod remark;
mod snapshot;

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use serde::{Deserialize, Serialize};
use tilefall_core::{Game, MAX_MOVES};
use tilefall_model::{AnyMove, Question, StudyComment};

use self::editor::Editor;
pub use self::editor::{Edit, EditorProblem};
use self::history::{Gesture, History};
use self::line::Line;
pub use self::playback::Advice;
use self::playback::Playback;
pub use self::playing::{Play, Variation};
pub use self::remark::Remark;
pub use self::snapshot::Snapshot;
use self::snapshot::StoredCopy;
use crate::document::{Change, Document, DocumentCase, Name, StatedAnswer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Analyse,
    /// The user solves the puzzle unaided, and sees only the value to reach. Their moves are an
    /// attempt that is not yet among the puzzle's recorded variations.
    Practise,
    Edit,
}

/// How the practice of the current case has gone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct PracticeRecord {
    /// How many hints the user has taken. A look at the analysis counts as a hint.
    pub hints: usize,
    /// Whether this practice puzzle has been solved since it was opened, so that it cannot be added
    /// to the user's count of solved levels again.
    pub is_counted: bool,
}

#[derive(Debug)]
pub struct Session {
    /// A number that no other session of this window has.
    pub id: u64,
    pub document: Document,
    pub line: Line,
    pub playback: Playback,
    pub editor: Editor,
    pub history: History,
    pub mode: Mode,
    pub record: PracticeRecord,
    pub copy: StoredCopy,
    /// Whether the user has pasted their program's output in a copy-and-paste test, and it has not
    /// yet been compared with the right answers.
    pub awaits_verdict: bool,
}

impl Session {
    pub fn new(document: Document) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(1);
        let mut session = Self {
            id: NEXT_ID.fetch_add(1, Ordering::Relaxed),
            line: Line::new(document.question(document.current()), &[], false),
            document,
            playback: Playback::default(),
            editor: Editor::default(),
            history: History::default(),
            mode: Mode::Analyse,
            record: PracticeRecord::default(),
            copy: StoredCopy::default(),
            awaits_verdict: false,
        };
        session.show_case();
        session
    }

    pub fn game(&self) -> Game {
        self.line.start().game()
    }

    pub fn is_test(&self) -> bool {
        matches!(self.document.name, Name::Test)
    }

    /// The indices of the puzzles that one run of the user's program answers: all of them, except
    /// in a copy-and-paste test of 2048, as the online judges give one board to a run.
    pub fn input_cases(&self) -> Range<usize> {
        let current = self.document.current();
        match self.game() {
            Game::Tiles if self.is_test() => current..current + 1,
            _ => 0..self.document.cases().len(),
        }
    }

    /// The text of the puzzle on show with its variations and notes. The moves made in practice
    /// mode, if any, are one of the variations.
    pub fn study_text(&self) -> String {
        let mut case = self.document.case().clone();
        if !self.attempt().is_empty() {
            case.study.add(self.attempt());
        }
        self.document.content().text_of(case)
    }

    /// The text that a link to this session holds: which generated practice level it is, if any,
    /// and the puzzle on show with its variations and notes.
    pub fn link_text(&self) -> String {
        let mut text = String::new();
        if let Some(level) = self.document.name.level() {
            StudyComment::Level(level).write(&mut text);
        }
        text + &self.study_text()
    }

    pub fn select(&mut self, index: usize) {
        if index != self.document.current() && index < self.document.cases().len() {
            self.keep_attempt();
            self.document.select(index);
            self.history.end_gesture();
            // The record of hints is reset for another puzzle, except in a practice level: a
            // duplicate of its puzzle is still that level, so the hints taken still count.
            if self.document.name.level().is_none() {
                self.record = PracticeRecord::default();
            }
            self.awaits_verdict = false;
            self.show_case();
        }
    }

    pub fn set_moves(&mut self, moves: usize) {
        if moves > MAX_MOVES || moves == self.line.start().moves {
            return;
        }
        let mut case = self.document.case().clone();
        match case.marbles {
            Some(_) => {
                case.set_puzzle(case.puzzle.clone(), Some(moves));
                self.replace_case(case, Some(Gesture::Moves));
            }
            None => self.change(Change::Moves(moves), Some(Gesture::Moves)),
        }
        self.restore(&self.line.clone());
    }

    pub fn set_mode(&mut self, mode: Mode) {
        if mode == self.mode {
            return;
        }
        self.keep_attempt();
        self.history.end_gesture();
        self.record.hints += usize::from(self.mode == Mode::Practise);
        self.mode = mode;
        match mode {
            Mode::Practise => self.show_case(),
            _ => self.restore(&self.line.clone()),
        }
    }

    pub fn resume_practice(&mut self, moves: &[AnyMove]) {
        self.mode = Mode::Practise;
        self.show(Line::new(self.question(), moves, true).at(moves.len()));
    }

    /// The moves that have been made in practice.
    pub fn attempt(&self) -> &[AnyMove] {
        if self.mode == Mode::Practise { self.line.path() } else { &[] }
    }

    /// Adds the moves made in practice mode to the puzzle's recorded variations. This is done when
    /// the user leaves the attempt or saves.
    pub fn keep_attempt(&mut self) {
        if !self.attempt().is_empty() {
            let mut case = self.document.case().clone();
            case.study.add(self.attempt());
            self.replace_case(case, None);
        }
    }

    /// Replaces the answers that the user or their program gave for the document's puzzles.
    pub fn state_answers(&mut self, answers: Vec<(usize, StatedAnswer)>) {
        self.change(Change::Answers(answers), None);
    }

    pub fn undo(&mut self) {
        if let Some(line) = self.history.undo(&mut self.document, &self.line) {
            self.restore(&line);
        }
    }

    pub fn redo(&mut self) {
        if let Some(line) = self.history.redo(&mut self.document, &self.line) {
            self.restore(&line);
        }
    }

    /// Records `moves` as a variation of the puzzle, and shows the position after the first
    /// `cursor` of them.
    pub fn add_line(&mut self, moves: &[AnyMove], cursor: usize) {
        let mut case = self.document.case().clone();
        case.study.add(moves);
        self.replace_case(case, None);
        self.show_path(moves, cursor);
    }

    fn replace_case(&mut self, case: DocumentCase, gesture: Option<Gesture>) {
        self.change(Change::Replace(self.document.current(), case), gesture);
    }

    fn change(&mut self, change: Change, gesture: Option<Gesture>) {
        self.history.apply(change, gesture, &mut self.document, &self.line);
    }

    fn question(&self) -> Question {
        self.document.question(self.document.current())
    }

    /// Shows the current case from its start.
    fn show_case(&mut self) {
        match self.mode {
            Mode::Practise => self.show(Line::new(self.question(), &[], true)),
            _ => self.show_path(&[], 0),
        }
    }

    /// Shows the puzzle's first recorded variation that starts with the moves `path`. If there is
    /// none, shows no moves, until [`Self::advance`] fills in the best that the search has found.
    fn show_path(&mut self, path: &[AnyMove], cursor: usize) {
        let moves = self.document.case().study.line_through(path);
        self.show(
            Line::new(self.question(), moves.unwrap_or_default(), moves.is_some()).at(cursor),
        );
    }

    fn show(&mut self, line: Line) {
        let question = Question { puzzle: line.here().puzzle.clone(), moves: line.start().moves };
        self.editor.show(question, self.document.case().draft.as_deref());
        self.line = line;
        self.playback = Playback::default();
    }

    /// Shows a line of moves again after a change, as far as it still fits the current puzzle.
    fn restore(&mut self, line: &Line) {
        match line.is_own() {
            true => self.show_path(line.moves(), line.cursor()),
            false if *line.start() == self.question() => self.show(line.clone()),
            false => self.show(Line::new(self.question(), &[], false)),
        }
    }
}
