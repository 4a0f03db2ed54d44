//! The range in which the judges' own puzzles lie.

use std::ops::RangeInclusive;

use tilefall_core::Game;
use tilefall_core::bricks::MAX_BRICK;
use tilefall_model::Question;

/// What an online judge's input may hold. Besides, a puzzle is never empty, and no brick floats.
pub struct Limits {
    pub cases: usize,
    pub width: RangeInclusive<usize>,
    pub height: RangeInclusive<usize>,
    pub values: RangeInclusive<u32>,
    pub moves: RangeInclusive<usize>,
}

impl Limits {
    pub const fn of(game: Game) -> Self {
        match game {
            Game::Tiles => {
                Self { cases: 1, width: 1..=20, height: 1..=20, values: 2..=1024, moves: 5..=10 }
            }
            Game::Bricks => Self {
                cases: 50,
                width: 2..=12,
                height: 2..=15,
                values: 1..=MAX_BRICK,
                moves: 1..=4,
            },
        }
    }
}

/// A reason why no judge would give a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Oddity {
    Width,
    Height,
    Value,
    Empty,
    Marbles,
    Floating,
}

/// The ways in which a question lies outside the judges' limits.
pub fn oddities(Question { puzzle, moves }: &Question) -> Vec<Oddity> {
    let limits = Limits::of(puzzle.game());
    let values = puzzle.rows().concat();
    let oddities = [
        (!limits.width.contains(&puzzle.width()), Oddity::Width),
        (!limits.height.contains(&puzzle.height()), Oddity::Height),
        (values.iter().any(|value| *value != 0 && !limits.values.contains(value)), Oddity::Value),
        (puzzle.value() == 0, Oddity::Empty),
        (puzzle.game() == Game::Bricks && !limits.moves.contains(moves), Oddity::Marbles),
        (puzzle.is_floating(), Oddity::Floating),
    ];
    oddities.into_iter().filter_map(|(is_odd, oddity)| is_odd.then_some(oddity)).collect()
}

/// Whether `question` breaks none of the judges' limits except those that `original` breaks too.
pub fn is_as_legal(question: &Question, original: &Question) -> bool {
    oddities(question).iter().all(|oddity| oddities(original).contains(oddity))
}
