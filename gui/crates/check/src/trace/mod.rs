//! Following the boards that a program prints, to the first that no legal move explains.

mod follow;
mod nearest;

use follow::Follower;
pub use nearest::BadMove;
use tilefall_core::Game;
use tilefall_input::printed::grids;
use tilefall_model::Question;

use crate::rows::{Rows, images};
use crate::run::Run;

/// How much of a long trace is followed.
const MOST_BOARDS: usize = 5000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PrintedBoards {
    /// The program printed no board but its input.
    Absent,
    /// So many boards were followed, and all can be reached by legal moves.
    Legal {
        boards: usize,
    },
    Bad(Box<BadMove>),
}

impl PrintedBoards {
    /// `None` if the boards cannot be judged.
    pub(crate) fn of(questions: &[Question], run: &Run) -> Option<Self> {
        // With several cases, it is not known which one a board belongs to. And the answer for a
        // board of one cell looks like a board.
        let [question] = questions else { return None };
        let (width, height) = (question.puzzle.width(), question.puzzle.height());
        if width == 1 {
            return None;
        }
        // A wall may be held any way round, but always the same way: the one that fits best. A
        // board may be turned between moves, which `Follower` allows for.
        let ways = if question.game() == Game::Tiles { 1 } else { 8 };
        let are_digits = question.game() == Game::Bricks;
        let mut best = Self::Absent;
        let mut best_fit = 0;
        for text in [&run.stderr, &run.stdout] {
            let upright = grids(text, width, height, are_digits);
            let sideways =
                if ways > 1 { grids(text, height, width, are_digits) } else { Vec::new() };
            for way in 0..ways {
                let boards = if way / 2 % 2 == 0 { &upright } else { &sideways };
                let (trace, fit) = follow(question, boards, way)?;
                if fit > best_fit {
                    best = trace;
                    best_fit = fit;
                }
            }
        }
        Some(best)
    }
}

/// The trace of one of the boards' [`images`], and how many distinct positions in it are legal.
fn follow(question: &Question, printed: &[Rows], way: usize) -> Option<(PrintedBoards, usize)> {
    let image = |rows: &Rows| if way == 0 { rows.clone() } else { images(rows).swap_remove(way) };
    let boards: Vec<Rows> = printed.iter().take(MOST_BOARDS).map(image).collect();
    let start = question.puzzle.rows();
    if printed.iter().all(|rows| *rows == start) {
        return Some((PrintedBoards::Absent, 0));
    }
    let mut follower = Follower::new(question, printed.len())?;
    let mut bad_move = None;
    for rows in &boards {
        if !follower.accept(rows) && bad_move.is_none() {
            bad_move = follower.blame(rows).map(Box::new);
        }
    }
    Some((
        bad_move.map_or(PrintedBoards::Legal { boards: boards.len() }, PrintedBoards::Bad),
        follower.known.len(),
    ))
}
