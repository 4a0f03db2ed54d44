//! Following the boards that a program prints, to the first that no legal move explains.

mod nearest;
mod tracker;

pub use nearest::BadMove;
use tilefall_core::Game;
use tilefall_input::printed::grids;
use tilefall_model::Question;
use tracker::BoardTracker;

use crate::rows::{Rows, images};
use crate::run::Run;

/// The most printed boards that are examined.
const MOST_BOARDS: usize = 5000;

/// What the boards in a program's debug output show about its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PrintedBoards {
    /// The program printed no board but its input.
    Absent,
    /// Legal moves can reach every board that was examined. `boards` is how many there were.
    Legal {
        boards: usize,
    },
    Bad(Box<BadMove>),
}

impl PrintedBoards {
    /// Examines the boards that a run printed. `None` if they cannot be judged.
    pub(crate) fn of(questions: &[Question], run: &Run) -> Option<Self> {
        // With several cases, it is not known which one a board belongs to. And the answer for a
        // board of one cell looks like a board.
        let [question] = questions else { return None };
        let (width, height) = (question.puzzle.width(), question.puzzle.height());
        if width == 1 {
            return None;
        }
        // A program may store a wall in any of eight orientations, but always the same one, so take
        // the one that fits best. A 2048 board may be turned between moves, which `BoardTracker`
        // allows for.
        let orientations = if question.game() == Game::Tiles { 1 } else { 8 };
        let are_digits = question.game() == Game::Bricks;
        let mut best = Self::Absent;
        let mut best_fit = 0;
        for text in [&run.stderr, &run.stdout] {
            let upright = grids(text, width, height, are_digits);
            let sideways =
                if orientations > 1 { grids(text, height, width, are_digits) } else { Vec::new() };
            for orientation in 0..orientations {
                let boards = if orientation / 2 % 2 == 0 { &upright } else { &sideways };
                let (outcome, fit) = follow(question, boards, orientation)?;
                if fit > best_fit {
                    best = outcome;
                    best_fit = fit;
                }
            }
        }
        Some(best)
    }
}

/// Examines the printed boards in one `orientation`, which is an index into [`images`]. Also
/// returns how many distinct positions were legal, as a measure of how well the orientation fits.
fn follow(
    question: &Question,
    printed: &[Rows],
    orientation: usize,
) -> Option<(PrintedBoards, usize)> {
    let image = |rows: &Rows| {
        if orientation == 0 { rows.clone() } else { images(rows).swap_remove(orientation) }
    };
    let boards: Vec<Rows> = printed.iter().take(MOST_BOARDS).map(image).collect();
    let start = question.puzzle.rows();
    if printed.iter().all(|rows| *rows == start) {
        return Some((PrintedBoards::Absent, 0));
    }
    let mut tracker = BoardTracker::new(question, printed.len())?;
    let mut bad_move = None;
    for rows in &boards {
        if !tracker.accept(rows) && bad_move.is_none() {
            bad_move = tracker.blame(rows).map(Box::new);
        }
    }
    Some((
        bad_move.map_or(PrintedBoards::Legal { boards: boards.len() }, PrintedBoards::Bad),
        tracker.known.len(),
    ))
}
