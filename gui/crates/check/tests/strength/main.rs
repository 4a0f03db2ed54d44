//! Measures how many solvers with a rare bug would pass the checker's test inputs. The bugs are
//! drawn at random, and neither the inputs nor the checker's list of known mistakes allows for
//! them. Run with `--nocapture` to see the counts.

mod bricks;
mod tiles;

use tilefall_check::pack;
use tilefall_core::Game;
use tilefall_engine::{Engine, Goal};
use tilefall_model::{Generator, Question};

const FAULTS: usize = 100;

/// Draws random bugs, and counts those with which a solver still gets all of the checker's
/// generated test puzzles right. Puzzles that fail `is_affordable` are left out.
fn count_passing<F>(
    (game, moves): (Game, Option<usize>),
    is_affordable: impl Fn(&Question) -> bool,
    new_fault: fn(&mut Generator) -> F,
    answer: fn(&F, &Question) -> u32,
) -> usize {
    let engine = Engine::default();
    let mut questions = pack(game, moves, 7).concat();
    questions.retain(is_affordable);
    let right: Vec<_> = questions.iter().map(|it| engine.solve(it, Goal::Value).value).collect();
    let mut random = Generator::new(8);
    let passes =
        |fault: &F| questions.iter().zip(&right).all(|(it, &right)| answer(fault, it) == right);
    let passing = (0..FAULTS).map(|_| new_fault(&mut random)).filter(passes).count();
    println!(
        "{game}, {moves:?} moves: {passing} of {FAULTS} faults pass {} puzzles",
        questions.len()
    );
    passing
}

#[test]
fn few_faults_of_a_slide_pass_the_boards() {
    for (moves, most) in [(5, 6), (10, 10)] {
        let is_affordable = |board: &Question| board.puzzle.width() <= 8;
        let problem = (Game::Tiles, Some(moves));
        let passing =
            count_passing(problem, is_affordable, tiles::RareFault::new, tiles::RareFault::answer);
        assert!(passing <= most, "{passing} in {moves} moves");
    }
}

#[test]
fn few_faults_of_a_blast_a_fall_or_a_search_pass_the_walls() {
    let problem = (Game::Bricks, None);
    let passing =
        count_passing(problem, |_| true, bricks::RareFault::new, bricks::RareFault::answer);
    assert!(passing <= 10, "{passing}");
}
