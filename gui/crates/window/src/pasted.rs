//! Deciding what a pasted text is: a puzzle, a program's output, moves, or rows to compare.

use tilefall_check::{Output, Rows};
use tilefall_core::MAX_MOVES;
use tilefall_input::printed;
use tilefall_model::{AnyMove, AnyPuzzle};

use crate::session::Session;

#[derive(Debug, PartialEq, Eq)]
pub enum Meaning {
    /// A puzzle to open. A text that fits no other meaning counts as one too, so that the user is
    /// shown the reader's error.
    Puzzle,
    /// The answers that the user's program printed for the open puzzles.
    Output,
    Moves(Vec<AnyMove>),
    /// Bare rows of the position's size, as a program prints them. They may hold numbers that no
    /// legal puzzle has.
    Rows(Rows),
}

pub struct Pasted {
    pub meaning: Meaning,
    /// Whether the text could also be a program's output, though `meaning` says otherwise.
    pub may_be_output: bool,
}

impl Pasted {
    /// Decides what a text means. `puzzle` is its first puzzle, if all of it reads as puzzles.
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
        // A list of answers, one to a line, may also read as a puzzle, as the reader does not
        // insist on rows. So a puzzle must have a row of several numbers, or start as one.
        let has_rows = text.lines().any(|line| printed::numbers(line).len() > 1);
        let is_puzzle = starts_as_puzzle || has_rows && puzzle.is_some_and(|it| it.width() > 1);

        let meaning = if let Some(moves) = moves(text.trim(), on_show) {
            Meaning::Moves(moves)
        } else if let Some(rows) = rows(text, on_show) {
            Meaning::Rows(rows)
        } else if !is_puzzle && (answers > 0 || has_labels || session.is_test()) {
            Meaning::Output
        } else {
            Meaning::Puzzle
        };
        // A 2048 board's text starts with its size, a bare number. That number is no reason to
        // offer to read the pasted text as the answer of the user's program.
        let is_plausible = !starts_as_puzzle || has_labels && puzzle.is_none();
        Self { may_be_output: meaning != Meaning::Output && answers > 0 && is_plausible, meaning }
    }
}

/// Reads one line of text as moves, if all of them can be played on this puzzle.
fn moves(line: &str, puzzle: &AnyPuzzle) -> Option<Vec<AnyMove>> {
    if line.lines().count() != 1 {
        return None;
    }
    let words = printed::words(line);
    let moves: Vec<_> = words.iter().map(|word| AnyMove::parse(word)).collect::<Option<_>>()?;
    let is_line = (1..=MAX_MOVES).contains(&moves.len());
    (is_line && puzzle.positions(&moves).len() > moves.len()).then_some(moves)
}

/// Reads a text as bare rows of numbers, if they have this puzzle's width and height.
fn rows(text: &str, puzzle: &AnyPuzzle) -> Option<Rows> {
    let rows = printed::grid(text)?;
    let fits = rows.len() == puzzle.height() && rows.iter().all(|row| row.len() == puzzle.width());
    // One number alone is taken as a program's answer, not as a grid of one cell.
    (fits && rows.concat().len() > 1).then_some(rows)
}
