//! The inputs that a learner's program is given: strong puzzles (which almost any fault gets
//! wrong), probes (tiny puzzles that test few rules each), extremes of size, and random puzzles.

mod batch;
mod extremes;
mod plan;
mod probes;
mod random;
mod strong;

pub use batch::{cost, into_inputs, is_small};
use extremes::extremes;
pub use plan::{InputBatch, Plan};
use probes::first_probes;
pub use probes::probes;
pub use random::{RandomInputs, mirror_images, padded_walls};
pub use strong::NEAR_MISS_SIDE;
use tilefall_core::Game;
use tilefall_model::Question;

use crate::problem::Problem;
use crate::rows::question;

/// Test data for an online judge: tiny puzzles aimed at known mistakes, puzzles that almost any
/// fault gets wrong, and the extremes of size. Each input is the cases of one file.
///
/// With the judges' own numbers of moves, which are 5 or 10 for 2048 and `None` for bricks, the
/// inputs expose every mistake that `check` knows.
pub fn pack(game: Game, moves: Option<usize>, seed: u64) -> Vec<Vec<Question>> {
    let mut random = RandomInputs::new(game, moves, seed);
    let (strong, small) = if game == Game::Tiles { (50, 12) } else { (10, 2) };
    let mut inputs = into_inputs(first_probes(game, moves));
    inputs.extend((0..strong).map(|_| random.strong_input()));
    inputs.extend((0..small).map(|_| random.small_input()));
    inputs.extend(into_inputs(extremes(&mut random)));
    inputs
}

/// A few cases that are likely to expose a fault, for users who run their program by hand. Each
/// board is an input of its own, while the walls together form one input.
pub fn hand_test(problem: Problem, seed: u64) -> Vec<Question> {
    let mut random = RandomInputs::new(problem.game(), problem.moves(), seed);
    if problem == Problem::Bricks {
        return random.strong_input();
    }
    let mut boards: Vec<_> = (0..7).map(|_| random.strong_question()).collect();
    boards.extend((0..2).flat_map(|_| random.small_input()));
    // Add a board that cannot move, to expose a search that records its answer only after the last
    // move. The boards above can always move, so they would not.
    let stuck = vec![vec![2, 4], vec![8, 16]];
    boards.extend(question(Game::Tiles, &stuck, random.board_moves()));
    boards
}

#[cfg(test)]
mod tests {
    use tilefall_engine::Engine;

    use super::*;
    use crate::limits::{Limits, oddities};
    use crate::mistakes::{Predictor, variants};

    const PROBLEMS: [(Game, Option<usize>); 3] =
        [(Game::Tiles, Some(5)), (Game::Tiles, Some(10)), (Game::Bricks, None)];

    #[test]
    fn every_input_is_one_that_a_judge_could_give() {
        for (game, moves) in PROBLEMS {
            let mut random = RandomInputs::new(game, moves, 3);
            let mut inputs = into_inputs(probes(game, moves));
            inputs.extend(into_inputs(extremes(&mut random)));
            inputs.extend((0..60).map(|_| random.input(usize::MAX)));
            inputs.extend((0..3).map(|_| random.strong_input()));
            for input in inputs {
                assert!((1..=Limits::of(game).cases).contains(&input.len()));
                for question in input.iter().chain([&random.neighbour(&input[0])]) {
                    assert_eq!(oddities(question), [], "{question:?}");
                }
            }
        }
    }

    #[test]
    fn a_hand_test_has_a_board_that_cannot_move() {
        let is_stuck = |board: &Question| {
            let mut after = board.puzzle.moves().into_iter().filter_map(|mv| board.after(mv));
            after.all(|next| next.puzzle == board.puzzle)
        };
        for problem in [Problem::Easy, Problem::Hard] {
            assert!(hand_test(problem, 1).iter().any(is_stuck), "{problem}");
        }
    }

    /// If a newly simulated mistake passes all the test data, generate puzzles that expose it with
    /// `examples/breed.rs`.
    #[test]
    fn a_pack_fails_every_variant() {
        let engine = Engine::default();
        for (game, moves) in PROBLEMS {
            let questions = pack(game, moves, 1).concat();
            let mut escaped = variants(game, moves.unwrap_or(0));
            for question in &questions {
                let predictor = Predictor::new(question, &engine);
                escaped.retain(|&variant| !predictor.exposes(variant));
            }
            assert_eq!(escaped, [], "in {moves:?} moves");
        }
    }
}
