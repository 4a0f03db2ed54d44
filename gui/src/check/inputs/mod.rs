//! The inputs that a program is given: traps for known mistakes, extremes, then random ones.

mod extremes;
mod random;
mod traps;

pub use random::Dealer;
use tilefall_core::Game;
pub use traps::traps;

use super::question::{Question, Range};

/// What the largest wall costs a plain search with the judge's four marbles. A slow language needs
/// seconds for this, so no run holds more.
const RUN_COST: usize = 12usize.pow(4) * 12 * 15;

/// The cells that a search without any cut visits, roughly.
fn cost(width: usize, height: usize, marbles: usize) -> usize {
    width.saturating_pow(marbles as u32).saturating_mul(width * height)
}

/// The inputs that every check starts with.
pub fn opening(dealer: &mut Dealer) -> Vec<Vec<Question>> {
    let mut inputs = into_inputs(traps(dealer.game, dealer.moves));
    inputs.extend(into_inputs(extremes::extremes(dealer)));
    inputs
}

/// Groups questions, in order, into as few inputs as a judge and a slow program allow.
pub fn into_inputs(questions: Vec<Question>) -> Vec<Vec<Question>> {
    let mut inputs: Vec<Vec<Question>> = Vec::new();
    let mut spent = 0usize;
    for question in questions {
        let game = question.game();
        let price = match game {
            Game::Tiles => 0,
            Game::Bricks => cost(question.puzzle.width(), question.puzzle.height(), question.moves),
        };
        spent = spent.saturating_add(price);
        match inputs.last_mut() {
            Some(input) if input.len() < Range::of(game).cases && spent <= RUN_COST => {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_input_is_one_that_a_judge_could_give() {
        for (game, moves) in [(Game::Tiles, None), (Game::Tiles, Some(10)), (Game::Bricks, None)] {
            let mut dealer = Dealer::new(game, moves, 3);
            let mut inputs = opening(&mut dealer);
            inputs.extend((0..60).map(|_| dealer.input()));
            for input in inputs {
                assert!((1..=Range::of(game).cases).contains(&input.len()));
                for question in [&input[0], &dealer.relative(&input[0])].into_iter().chain(&input) {
                    assert_eq!(question.oddities(), [""; 0], "{question:?}");
                }
            }
        }
    }
}
