//! How many puzzles go into the input for one run of a learner's program.

use tilefall_core::Game;
use tilefall_model::Question;

use crate::limits::Limits;
use crate::rows::area;

/// The most total [`cost`] in one run: that of the largest wall (12 by 15) with four marbles, which
/// takes a slow language seconds.
pub const RUN_COST: usize = 12usize.pow(4) * 12 * 15;

/// Estimates the work of a search with no pruning: the number of move sequences times the cells.
pub fn cost(question: &Question) -> usize {
    let lines = question.puzzle.moves().len().saturating_pow(question.moves as u32);
    lines.saturating_mul(area(question))
}

/// Whether the puzzles are so small that a search with no pruning takes only about a tenth of a
/// second, even in Python.
pub fn is_small(questions: &[Question]) -> bool {
    questions.iter().map(cost).fold(0, usize::saturating_add) <= 100_000
}

/// Groups questions, in order, into as few inputs as a judge and a slow program allow.
pub fn into_inputs(questions: Vec<Question>) -> Vec<Vec<Question>> {
    let mut inputs: Vec<Vec<Question>> = Vec::new();
    let mut spent = 0usize;
    for question in questions {
        let game = question.game();
        let price = match game {
            Game::Tiles => 0,
            Game::Bricks => cost(&question),
        };
        spent = spent.saturating_add(price);
        match inputs.last_mut() {
            Some(input) if input.len() < Limits::of(game).cases && spent <= RUN_COST => {
                input.push(question);
            }
            _ => {
                inputs.push(vec![question]);
                spent = price;
            }
        }
    }
    inputs
}
