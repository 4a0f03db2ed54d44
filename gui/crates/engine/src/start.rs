//! Runs the first slice of each search. Most searches end well within a slice, so one slice of work
//! can answer many questions.

use tilefall_core::backend::{Backend, Portable};
use tilefall_core::{Goal, Puzzle, Status};
use tilefall_model::{Answer, AnyMove, Either, Question};

use crate::job::{Job, new_search};
use crate::memory::Memory;
use crate::{Engine, SLICE};

/// The cost of setting up a search and passing on its answer, in steps. Measured on 4×4 boards.
pub const STEPS_PER_QUESTION: u64 = 16;

/// What one slice of work did with a list of questions.
#[derive(Debug, Default)]
pub struct Started {
    /// The answers to the first questions.
    pub answers: Vec<Answer>,
    /// The search for the first question without an answer, if it outlasted a whole slice of its
    /// own.
    pub job: Option<Job>,
    pub steps: u64,
}

impl Engine {
    /// Answers questions in order, until a slice is spent or the game changes.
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
        // A question with too many moves gets the value of making none, unproven.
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
