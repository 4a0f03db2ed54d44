//! Changing puzzles, and adding and removing cases.

use tilefall_core::{Error, Game};
use tilefall_model::{AnyPuzzle, Question};

use super::editor::{self, Edit};
use super::history::Gesture;
use super::remark::Remark;
use super::{Mode, Session};
use crate::document::{Change, DocumentCase};

impl Session {
    pub fn edit(&mut self, action: Edit) -> Option<Remark> {
        let puzzle = self.line.here().puzzle.clone();
        let game = puzzle.game();
        let width = puzzle.width();
        let height = puzzle.height();
        let has_advanced = std::mem::take(&mut self.editor.has_advanced);
        match action {
            Edit::Brush(value) => self.editor.brush = value,
            Edit::Paint(cell, value) => {
                self.editor.cursor = cell;
                return self.put(value, Some(Gesture::Stroke));
            }
            Edit::Lift => self.history.end_gesture(),
            Edit::Digit(digit) => {
                // Nine digits hold every tile, and always fit a u32.
                if self.editor.typed.len() < 9 {
                    self.editor.typed.push(digit);
                }
                if game == Game::Bricks {
                    let remark = self.edit(Edit::Enter);
                    self.editor.has_advanced = true;
                    return remark;
                }
            }
            Edit::Erase if self.editor.typed.is_empty() => return self.put(0, None),
            Edit::Erase => drop(self.editor.typed.pop()),
            Edit::Enter if has_advanced => {}
            Edit::Enter => {
                let remark = self.enter_typed();
                if !matches!(remark, Some(Remark::Refused(..))) {
                    self.editor.next_cell(&puzzle);
                }
                return remark;
            }
            Edit::Arrow(direction) => self.editor.move_cursor(direction, &puzzle),
            Edit::Resize { width, height } => return self.resize(width, height),
            Edit::Clear => return self.redraw(AnyPuzzle::empty(game, width, height), None),
            Edit::Settle => return self.redraw(Ok(puzzle.settled()), None),
            Edit::Text(text) => return self.retype(text),
            Edit::DropDraft => {
                self.set_draft(None, None);
                self.show(self.line.clone());
            }
            Edit::GoToStart => self.show(self.line.clone().at(0)),
            Edit::AddCase => {
                let puzzle = AnyPuzzle::empty(game, width, height).unwrap_or(puzzle);
                self.mode = Mode::Edit;
                self.insert_case(DocumentCase::new(Question { puzzle, ..self.question() }), None);
            }
            Edit::DuplicateCase => self.insert_case(self.document.case().clone(), None),
            Edit::DeleteCase if self.document.cases().len() == 1 => {}
            Edit::DeleteCase => {
                self.change(Change::Remove(self.document.current()), None);
                self.show_case();
            }
        }
        None
    }

    /// Puts the typed number, if any, in the cursor's cell.
    pub fn enter_typed(&mut self) -> Option<Remark> {
        let value = std::mem::take(&mut self.editor.typed).parse().ok()?;
        self.put(value, None)
    }

    fn put(&mut self, value: u32, gesture: Option<Gesture>) -> Option<Remark> {
        let mut puzzle = self.line.here().puzzle.clone();
        let cell = self.editor.cursor;
        match puzzle.set(cell, value) {
            Ok(()) => self.change_puzzle(Question { puzzle, ..self.question() }, gesture),
            Err(error) => Some(Remark::Refused(Some(cell), error)),
        }
    }

    /// Resizes the puzzle. Consecutive resizes all start from the puzzle as it was before the
    /// first, so that typing a size of 12 does not first crop the puzzle to 1.
    fn resize(&mut self, width: usize, height: usize) -> Option<Remark> {
        if self.history.is_in(Gesture::Resize) {
            self.undo();
        }
        self.redraw(resized(&self.line.here().puzzle, width, height), Some(Gesture::Resize))
    }

    /// Takes the new text of the "As text" field. A text that is not one puzzle is kept as a draft.
    fn retype(&mut self, text: String) -> Option<Remark> {
        let (question, fault) = editor::read(&text, self.game());
        self.set_draft(question.is_none().then(|| text.clone()), Some(Gesture::Text));
        let remark = question.and_then(|new| self.change_puzzle(new, Some(Gesture::Text)));
        self.editor.text = text;
        self.editor.fault = fault;
        remark
    }

    fn set_draft(&mut self, draft: Option<String>, gesture: Option<Gesture>) {
        let mut case = self.document.case().clone();
        if case.draft != draft {
            case.draft = draft;
            self.replace_case(case, gesture);
        }
    }

    fn redraw(
        &mut self,
        puzzle: Result<AnyPuzzle, Error>,
        gesture: Option<Gesture>,
    ) -> Option<Remark> {
        match puzzle {
            Ok(puzzle) => self.change_puzzle(Question { puzzle, ..self.question() }, gesture),
            Err(error) => Some(Remark::Refused(None, error)),
        }
    }

    /// Replaces the position on show. After any moves, the edit makes a new case, so that the old
    /// case keeps its moves and notes. So does editing a case with a draft (typed text that is not
    /// yet a puzzle), as the draft will replace the old puzzle once it is mended.
    fn change_puzzle(&mut self, question: Question, gesture: Option<Gesture>) -> Option<Remark> {
        let new = DocumentCase::new(question);
        let mut case = self.document.case().clone();
        if (&new.puzzle, new.marbles) == (&self.line.here().puzzle, case.marbles) {
            return None;
        }
        if self.line.cursor() > 0 || case.draft.is_some() {
            self.insert_case(new, gesture);
            return Some(Remark::NewCase);
        }
        case.set_puzzle(new.puzzle, new.marbles);
        case.study.keep_playable(&case.puzzle);
        self.replace_case(case, gesture);
        self.show_case();
        None
    }

    fn insert_case(&mut self, case: DocumentCase, gesture: Option<Gesture>) {
        self.history.end_gesture();
        self.change(Change::Insert(self.document.current() + 1, case), gesture);
        self.show_case();
    }
}

/// The puzzle at a new size, with the cells that still fit. A board keeps its top left corner, and
/// a wall its bottom left.
fn resized(old: &AnyPuzzle, width: usize, height: usize) -> Result<AnyPuzzle, Error> {
    let mut new = AnyPuzzle::empty(old.game(), width, height)?;
    let kept = height.min(old.height());
    let first_row = |height| if old.game() == Game::Bricks { height - kept } else { 0 };
    for (offset, mut values) in old.rows().drain(first_row(old.height())..).take(kept).enumerate() {
        values.resize(width, 0);
        new.set_row(first_row(height) + offset, &values)?;
    }
    Ok(new)
}
