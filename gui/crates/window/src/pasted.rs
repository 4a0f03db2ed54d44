//! Deciding what a pasted text is: a puzzle, a program's output, moves, or rows to compare.

use tilefall_check::{Output, Rows};
use tilefall_core::MAX_MOVES;
use tilefall_input::printed;
use tilefall_model::{AnyMove, AnyPuzzle};

use crate::session::Session;

#[derive(Debug, PartialEq, Eq)]
pub enum Meaning {
    /// To be opened, or else to get the reader's error.
    Puzzle,
    /// What a program printed for the open cases.
    Output,
    Moves(Vec<AnyMove>),
    /// Bare rows of the position's size, as a program prints them. Any number may be among them.
    Rows(Rows),
}

pub struct Pasted {
    pub meaning: Meaning,
    /// Whether it is taken for something else, but would do as an output too.
    pub may_be_output: bool,
}

impl Pasted {
    /// `puzzle` is the first puzzle of the text, if the reader reads all of it.
    pub fn recognise(text: &str, puzzle: Option<&AnyPuzzle>, session: &Session) -> Self {
        let on_show = &session.line.start().puzzle;
        let cases = session.input_cases().len();
        let answers = Output::read(session.game(), cases, text).count();
        let has_labels = text.lines().any(|line| {
            line.trim_start()
                .strip_prefix('#')
                .is_some_and(|rest| rest.starts_with(char::is_numeric))
        });
        let starts_as_puzzle = printed::starts_as_puzzle(text);
        // Answers, one to a line, can also be read as a puzzle with no regard for its rows.
        let has_rows = text.lines().any(|line| printed::numbers(line).len() > 1);
        let is_puzzle = starts_as_puzzle || has_rows && puzzle.is_some_and(|it| it.width() > 1);

        let meaning = if let Some(steps) = moves(text.trim(), on_show) {
            Meaning::Moves(steps)
        } else if let Some(rows) = rows(text, on_show) {
            Meaning::Rows(rows)
        } else if !is_puzzle && (answers > 0 || has_labels || session.is_test()) {
            Meaning::Output
        } else {
            Meaning::Puzzle
        };
        // The N of a board is a bare number, which is no reason to offer it as an answer.
        let is_plausible = !starts_as_puzzle || has_labels && puzzle.is_none();
        Self { may_be_output: meaning != Meaning::Output && answers > 0 && is_plausible, meaning }
    }
}

fn moves(line: &str, puzzle: &AnyPuzzle) -> Option<Vec<AnyMove>> {
    if line.lines().count() != 1 {
        return None;
    }
    let words = printed::words(line);
    let steps: Vec<_> = words.iter().map(|word| AnyMove::parse(word)).collect::<Option<_>>()?;
    let is_line = (1..=MAX_MOVES).contains(&steps.len());
    (is_line && puzzle.positions(&steps).len() > steps.len()).then_some(steps)
}

fn rows(text: &str, puzzle: &AnyPuzzle) -> Option<Rows> {
    let rows = printed::grid(text)?;
    let fits = rows.len() == puzzle.height() && rows.iter().all(|row| row.len() == puzzle.width());
    // One number alone is an answer.
    (fits && rows.concat().len() > 1).then_some(rows)
}
