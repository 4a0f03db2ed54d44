//! Changing the puzzle: by brush, by keyboard, or as text.

use tilefall_core::tiles::Direction;
use tilefall_core::{Cell, Error, Game};

use super::State;
use super::document::marbles;
use tilefall_input::{self as input, Case};
use tilefall_messages::{Describe, Language};
use tilefall_model::AnyPuzzle;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Brush(u32),
    Paint(Cell, u32),
    /// The end of a stroke of the brush.
    Lift,
    Digit(char),
    Erase,
    /// Enters the typed number and goes to the next cell.
    Enter,
    Arrow(Direction),
    Resize {
        width: usize,
        height: usize,
    },
    Clear,
    Text(String),
}

/// A run of changes that is undone as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Stroke,
    Text,
}

/// Why the text view is not a puzzle, or what is doubtful about it.
#[derive(Debug)]
pub struct Fault {
    /// Counted from 1.
    pub line: usize,
    pub message: String,
}

#[derive(Debug)]
pub struct Editor {
    pub brush: u32,
    pub cursor: Cell,
    /// The digits of a tile that is being typed.
    pub typed: String,
    pub text: String,
    pub fault: Option<Fault>,
    pub(super) gesture: Option<Gesture>,
}

impl Default for Editor {
    fn default() -> Self {
        let (typed, text) = Default::default();
        Self { brush: 2, cursor: Cell::new(0, 0), typed, text, fault: None, gesture: None }
    }
}

impl Editor {
    pub(super) fn show(&mut self, case: &Case) {
        self.cursor.row = self.cursor.row.min(case.question.puzzle.height() - 1);
        self.cursor.column = self.cursor.column.min(case.question.puzzle.width() - 1);
        self.text = tilefall_model::judge_input(std::slice::from_ref(&case.question));
        self.typed.clear();
        (self.fault, self.gesture) = (None, None);
    }
}

impl State {
    pub(super) fn edit(&mut self, action: Edit) {
        let puzzle = self.document.case().question.puzzle.clone();
        match action {
            Edit::Brush(value) => self.editor.brush = value,
            Edit::Paint(cell, value) => {
                self.enter_typed();
                self.editor.cursor = cell;
                self.put(value, Some(Gesture::Stroke));
            }
            Edit::Lift => self.editor.gesture = None,
            Edit::Digit(digit) => {
                // Nine digits hold every tile, and always fit a u32.
                if self.editor.typed.len() < 9 {
                    self.editor.typed.push(digit);
                }
                if puzzle.game() == Game::Bricks {
                    self.edit(Edit::Enter);
                }
            }
            Edit::Erase => {
                if self.editor.typed.pop().is_none() {
                    self.put(0, None);
                }
            }
            Edit::Enter => {
                if self.enter_typed() {
                    let Cell { row, column } = self.editor.cursor;
                    let (width, height) = (puzzle.width(), puzzle.height());
                    let next = (row * width + column + 1) % (width * height);
                    self.editor.cursor = Cell::new(next / width, next % width);
                }
            }
            Edit::Arrow(direction) => {
                self.enter_typed();
                let Cell { row, column } = &mut self.editor.cursor;
                match direction {
                    Direction::Left => *column = column.saturating_sub(1),
                    Direction::Right => *column = (*column + 1).min(puzzle.width() - 1),
                    Direction::Up => *row = row.saturating_sub(1),
                    Direction::Down => *row = (*row + 1).min(puzzle.height() - 1),
                }
            }
            Edit::Resize { width, height } => self.try_change(resized(&puzzle, width, height)),
            Edit::Clear => {
                self.try_change(AnyPuzzle::empty(puzzle.game(), puzzle.width(), puzzle.height()));
            }
            Edit::Text(text) => self.edit_text(text),
        }
    }

    /// Puts the typed number, if any, in the cursor's cell. False if it is refused.
    pub(super) fn enter_typed(&mut self) -> bool {
        let Ok(value) = std::mem::take(&mut self.editor.typed).parse() else { return true };
        self.put(value, None)
    }

    fn put(&mut self, value: u32, gesture: Option<Gesture>) -> bool {
        let case = self.document.case();
        let (mut puzzle, marbles) = (case.question.puzzle.clone(), marbles(case));
        let outcome = puzzle.set(self.editor.cursor, value);
        match outcome {
            Ok(()) => self.change(puzzle, marbles, gesture),
            Err(error) => self.complain(format!("At {}: {error}.", self.editor.cursor)),
        }
        outcome.is_ok()
    }

    fn try_change(&mut self, puzzle: Result<AnyPuzzle, Error>) {
        match puzzle {
            Ok(puzzle) => self.change(puzzle, marbles(self.document.case()), None),
            Err(error) => self.complain(format!("Not changed: {error}.")),
        }
    }

    pub(super) fn change(
        &mut self,
        puzzle: AnyPuzzle,
        marbles: Option<usize>,
        gesture: Option<Gesture>,
    ) {
        let case = self.document.case();
        if case.question.puzzle == puzzle && self::marbles(case) == marbles {
            return;
        }
        if gesture.is_none() || gesture != self.editor.gesture {
            self.remember();
        }
        self.document.change(puzzle, marbles);
        self.survey.forget(self.document.current);
        self.show_case();
        self.editor.gesture = gesture;
    }

    fn edit_text(&mut self, text: String) {
        let read = input::read_all(text.as_bytes(), Some(self.game()));
        let fault = |found: &input::Diagnostic| Fault {
            line: found.line as usize,
            message: found.cause.describe(Language::English),
        };
        let fault = match (&read.error, read.cases.as_slice()) {
            (Some(error), _) => Some(fault(error)),
            (None, []) => Some(Fault { line: 1, message: "expected a puzzle".into() }),
            (None, [case]) => {
                self.change(case.question.puzzle.clone(), marbles(case), Some(Gesture::Text));
                read.warnings.first().map(fault)
            }
            (None, [_, second, ..]) => Some(Fault {
                line: second.line as usize,
                message: "a second puzzle starts here, but this text is one case".into(),
            }),
        };
        (self.editor.text, self.editor.fault) = (text, fault);
    }
}

/// Keeps what fits. A board keeps its top left corner, and a wall stays on the ground.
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
