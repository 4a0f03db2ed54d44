//! What a picture shows, and how.

use tilefall_model::{AnyMove, AnyPuzzle};

use crate::colours::Colours;

/// One position in an exported picture of a sequence of moves. The frames of a picture are all of
/// one puzzle.
#[derive(Clone, Debug)]
pub struct Frame {
    pub puzzle: AnyPuzzle,
    /// A short line of text above the board.
    pub caption: String,
    /// The user's note on this position, which is wrapped below the board.
    pub note: String,
    /// The move that leads to the next frame.
    pub next: Option<AnyMove>,
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub colours: &'static Colours,
    /// The number of the first row and column: 0 or 1.
    pub count_from: usize,
}

impl Frame {
    /// A frame for the start and for the position after each move, with no notes. `caption` is
    /// given the moves so far.
    pub fn of_line(
        start: &AnyPuzzle,
        line: &[AnyMove],
        caption: impl Fn(&[AnyMove], &AnyPuzzle) -> String,
    ) -> Vec<Self> {
        let frame = |(made, puzzle)| Self {
            caption: caption(&line[..made], &puzzle),
            note: String::new(),
            next: line.get(made).copied(),
            puzzle,
        };
        start.positions(line).into_iter().enumerate().map(frame).collect()
    }
}
