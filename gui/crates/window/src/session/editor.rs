//! The editing tools: the brush, the cursor, and the puzzle as text.

use tilefall_core::tiles::Direction;
use tilefall_core::{Cell, Game};
use tilefall_input::{Diagnostic, Item, Reader};
use tilefall_model::{AnyPuzzle, Question, judge_input};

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
    /// Lets floating bricks fall.
    Settle,
    Text(String),
    /// Discards the draft, a typed text that does not read as a puzzle.
    DropDraft,
    /// Goes back to before the first move, so that edits change the puzzle and not a later
    /// position.
    GoToStart,
    AddCase,
    DuplicateCase,
    DeleteCase,
}

impl Edit {
    /// Whether this edit works on the number that is being typed. Any other edit first puts that
    /// number in its cell.
    pub fn is_typing(&self) -> bool {
        matches!(self, Self::Digit(_) | Self::Erase | Self::Enter)
    }
}

/// Why the editor's text is not exactly one puzzle, or a warning about it.
#[derive(Debug)]
pub enum EditorProblem {
    Read(Box<Diagnostic>),
    SecondPuzzle { line: u64 },
}

impl EditorProblem {
    /// The line of the text that has the problem, counted from 1.
    pub fn line(&self) -> u64 {
        match self {
            Self::Read(diagnostic) => diagnostic.line,
            Self::SecondPuzzle { line } => *line,
        }
    }
}

#[derive(Debug)]
pub struct Editor {
    /// The value that the brush paints.
    pub brush: u32,
    pub cursor: Cell,
    /// The digits of a tile that is being typed.
    pub typed: String,
    /// Whether typing a brick's digit has just moved the cursor on. If so, an [`Edit::Enter`] that
    /// follows, as from a space, does not move it again.
    pub(super) has_advanced: bool,
    /// The content of the "As text" field, in which the puzzle can be edited as text.
    pub text: String,
    pub fault: Option<EditorProblem>,
}

impl Default for Editor {
    fn default() -> Self {
        Self {
            brush: 2,
            cursor: Cell::new(0, 0),
            typed: String::new(),
            has_advanced: false,
            text: String::new(),
            fault: None,
        }
    }
}

impl Editor {
    pub(super) fn show(&mut self, question: Question, draft: Option<&str>) {
        self.cursor.row = self.cursor.row.min(question.puzzle.height() - 1);
        self.cursor.column = self.cursor.column.min(question.puzzle.width() - 1);
        self.fault = draft.and_then(|draft| read(draft, question.game()).1);
        self.text = draft.map_or_else(|| judge_input(&[question]), String::from);
        self.typed.clear();
    }

    pub(super) fn move_cursor(&mut self, direction: Direction, puzzle: &AnyPuzzle) {
        let Cell { row, column } = &mut self.cursor;
        match direction {
            Direction::Left => *column = column.saturating_sub(1),
            Direction::Right => *column = (*column + 1).min(puzzle.width() - 1),
            Direction::Up => *row = row.saturating_sub(1),
            Direction::Down => *row = (*row + 1).min(puzzle.height() - 1),
        }
    }

    pub(super) fn next_cell(&mut self, puzzle: &AnyPuzzle) {
        let (width, height) = (puzzle.width(), puzzle.height());
        let next = (self.cursor.row * width + self.cursor.column + 1) % (width * height);
        self.cursor = Cell::new(next / width, next % width);
    }
}

/// Reads the text of the "As text" field. Returns its puzzle if it has exactly one, and any problem
/// with the text.
pub(super) fn read(text: &str, game: Game) -> (Option<Question>, Option<EditorProblem>) {
    let mut question = None;
    let mut warning = None;
    for item in Reader::new(text.as_bytes(), Some(game)) {
        match item {
            Item::Case(second) if question.is_some() => {
                return (None, Some(EditorProblem::SecondPuzzle { line: second.line }));
            }
            Item::Case(case) => question = Some(case.question),
            Item::Warning(next) => warning = warning.or(Some(next)),
            Item::Error(error) => return (None, Some(EditorProblem::Read(Box::new(error)))),
            Item::Stated { .. } | Item::Comment { .. } => {}
        }
    }
    (question, warning.map(|warning| EditorProblem::Read(Box::new(warning))))
}
