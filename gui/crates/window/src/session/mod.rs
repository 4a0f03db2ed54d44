//! The open document and the user's place in it. Nothing here searches, draws or touches a file.

mod editing;
mod editor;
mod history;
mod line;
mod playback;
mod playing;
mod remark;

use tilefall_core::{Game, MAX_MOVES};
use tilefall_model::{AnyMove, Question};

use self::editor::Editor;
pub use self::editor::{Edit, Fault};
use self::history::{Gesture, History};
use self::line::Line;
pub use self::playback::Advice;
use self::playback::Playback;
pub use self::playing::{Play, Variation};
pub use self::remark::Remark;
use crate::document::{Case, Change, Document};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Analyse,
    /// Only the target is shown, and the line is an attempt that is not yet in the study.
    Practise,
    Edit,
}

#[derive(Debug)]
pub struct Session {
    pub document: Document,
    pub line: Line,
    pub playback: Playback,
    pub editor: Editor,
    pub history: History,
    pub mode: Mode,
    /// The hints taken in this practice.
    pub hints: usize,
}

impl Session {
    pub fn new(document: Document) -> Self {
        let line = Line::new(document.question(document.current()), &[], false);
        let (playback, editor, history) = Default::default();
        let mut session =
            Self { document, line, playback, editor, history, mode: Mode::Analyse, hints: 0 };
        session.show_case();
        session
    }

    pub fn game(&self) -> Game {
        self.line.start().game()
    }

    pub fn select(&mut self, index: usize) {
        if index != self.document.current() && index < self.document.cases().len() {
            self.document.select(index);
            self.history.end_gesture();
            self.show_case();
        }
    }

    pub fn set_moves(&mut self, moves: usize) {
        if moves > MAX_MOVES || moves == self.line.start().moves {
            return;
        }
        let mut case = self.document.case().clone();
        match &mut case.marbles {
            Some(marbles) => {
                *marbles = moves;
                self.replace_case(case, None);
            }
            None => self.document.set_board_moves(moves),
        }
        self.restore(&self.line.clone());
    }

    pub fn set_mode(&mut self, mode: Mode) {
        match (std::mem::replace(&mut self.mode, mode), mode) {
            (old, new) if old == new => {}
            (_, Mode::Practise) => self.show_case(),
            (Mode::Practise, _) => {
                let attempt = self.line.path().to_vec();
                self.add_line(&attempt, attempt.len());
            }
            _ => self.restore(&self.line.clone()),
        }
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

    /// Adds a line to the study, and shows it from this place.
    pub fn add_line(&mut self, steps: &[AnyMove], cursor: usize) {
        let mut case = self.document.case().clone();
        case.study.add(steps);
        self.replace_case(case, None);
        self.show_path(steps, cursor);
    }

    fn replace_case(&mut self, case: Case, gesture: Option<Gesture>) {
        self.change(Change::Replace(self.document.current(), case), gesture);
    }

    fn change(&mut self, change: Change, gesture: Option<Gesture>) {
        self.history.apply(change, gesture, &mut self.document, &self.line);
    }

    fn question(&self) -> Question {
        self.document.case().question(self.document.board_moves())
    }

    /// Starts afresh on the current case.
    fn show_case(&mut self) {
        self.hints = 0;
        match self.mode {
            Mode::Practise => self.show(Line::new(self.question(), &[], true)),
            _ => self.show_path(&[], 0),
        }
    }

    /// Shows the study's first line through this path. With no such line, the answer's will follow.
    fn show_path(&mut self, path: &[AnyMove], cursor: usize) {
        let steps = self.document.case().study.line_through(path);
        self.show(
            Line::new(self.question(), steps.unwrap_or_default(), steps.is_some()).at(cursor),
        );
    }

    fn show(&mut self, line: Line) {
        self.editor
            .show(Question { puzzle: line.here().puzzle.clone(), moves: line.start().moves });
        (self.line, self.playback) = (line, Playback::default());
    }

    /// Shows a line again, as far as it still fits the case.
    fn restore(&mut self, line: &Line) {
        match line.is_own() {
            true => self.show_path(line.steps(), line.cursor()),
            false if *line.start() == self.question() => self.show(line.clone()),
            false => self.show(Line::new(self.question(), &[], false)),
        }
    }
}
