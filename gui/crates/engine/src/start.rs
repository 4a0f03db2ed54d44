//! Starts each search, and runs it for one slice (a fixed number of steps). Most searches end well
//! within that, so one slice of work can answer many questions.

use tilefall_core::backend::{Backend, Portable};
use tilefall_core::{Goal, Puzzle, Status};
use tilefall_model::{Answer, AnyMove, Either, Question};

use crate::job::{Job, new_search};
use crate::memory::Memory;
use crate::{Engine, SLICE};

/// The cost of setting up a search and passing on its answer, in steps. Measured on 4×4 boards.
pub const STEPS_PER_QUESTION: u64 = 16;

/// The result of searching a list of questions in order for one slice: a fixed number of steps.
#[derive(Debug, Default)]
pub struct Started {
    /// The answers to the first questions.
    pub answers: Vec<Answer>,
    /// The unfinished search for the first question without an answer, if a whole slice (`SLICE`
    /// steps) of its own was not enough for it.
    pub job: Option<Job>,
    pub steps: u64,
}

impl Engine {
    /// Answers questions in order, until `SLICE` search steps are spent or the next question is of
    /// the other game.
    pub(crate) fn start(&self, questions: &[Question], goal: Goal) -> Started {
        match self.vector {
            Some(vector) => start_either(questions, goal, vector, &self.memory),
            None => start_either(questions, goal, Portable, &self.memory),
        }
    }
}

fn start_either<B: Backend>(
    questions: &[Question],
    goal: Goal,
    backend: B,
    memory: &Memory,
) -> Started {
    let boards = questions.iter().map_while(|question| match &question.puzzle.0 {
        Either::Tiles(board) => Some((board, question.moves)),
        Either::Bricks(_) => None,
    });
    let walls = questions.iter().map_while(|question| match &question.puzzle.0 {
        Either::Tiles(_) => None,
        Either::Bricks(wall) => Some((wall, question.moves)),
    });
    if boards.clone().next().is_some() {
        start_each(boards, goal, backend, memory)
    } else {
        start_each(walls, goal, backend, memory)
    }
}

fn start_each<'a, P: Puzzle<Move: Into<AnyMove>>, B: Backend>(
    puzzles: impl Iterator<Item = (&'a P, usize)>,
    goal: Goal,
    backend: B,
    memory: &Memory,
) -> Started {
    let mut started = Started::default();
    let mut search = new_search(backend, memory);
    for (puzzle, moves) in puzzles {
        if started.steps >= SLICE.into() {
            break;
        }
        // A puzzle with more moves than the search supports is answered with its score before any
        // move, marked as unproven.
        let unsearched =
            || Answer { value: puzzle.value(), line: Vec::new(), optimal: false, proven: false };
        if search.start(puzzle, moves, goal).is_err() {
            started.answers.push(unsearched());
            continue;
        }
        let status = search.run(SLICE);
        started.steps += search.steps() + STEPS_PER_QUESTION;
        if status != Status::Done
            && let Some(split) = search.split()
        {
            started.job = Some(Job::new(search, split, moves, backend, memory));
            break;
        }
        started.answers.push(match (goal, search.value()) {
            // Listing the moves would add a quarter to the time of a small solve.
            (Goal::Value, Some(value)) => {
                Answer { value, line: Vec::new(), optimal: true, proven: true }
            }
            _ => search.solution().map_or_else(unsearched, Answer::from),
        });
    }
    started
}
