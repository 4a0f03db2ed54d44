//! One puzzle put to the program, and the range in which the judges' own puzzles lie.

use std::ops::RangeInclusive;
use std::sync::LazyLock;
use std::time::Duration;

use tilefall_core::bricks::MAX_BRICK;
use tilefall_core::{Game, Goal};

use crate::engine::{Answer, Engine, Options, Watch};
use tilefall_model::AnyPuzzle;

/// How long the search for one right answer may take. Only many more moves than a judge's need it.
pub const ANSWER_TIME: Duration = Duration::from_secs(5);

pub type Rows = Vec<Vec<u32>>;

/// What a judge's input may hold. Besides, a puzzle is never empty and a wall is settled.
pub struct Range {
    pub cases: usize,
    pub width: RangeInclusive<usize>,
    pub height: RangeInclusive<usize>,
    pub values: RangeInclusive<u32>,
    pub moves: RangeInclusive<usize>,
}

impl Range {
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

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Question {
    pub puzzle: AnyPuzzle,
    pub moves: usize,
}

impl Question {
    /// A question with these rows, unless they are not a puzzle. A wall's bricks fall first.
    pub fn settled(game: Game, mut rows: Rows, moves: usize) -> Option<Self> {
        if game == Game::Bricks {
            for column in 0..rows.first()?.len() {
                let mut bricks: Vec<u32> = rows.iter().map(|row| row[column]).collect();
                bricks.sort_by_key(|&brick| brick != 0);
                rows.iter_mut().zip(bricks).for_each(|(row, brick)| row[column] = brick);
            }
        }
        Some(Self { puzzle: AnyPuzzle::from_rows(game, &rows).ok()?, moves })
    }

    pub fn game(&self) -> Game {
        self.puzzle.game()
    }

    pub fn area(&self) -> usize {
        self.puzzle.width() * self.puzzle.height()
    }

    /// The right answer, unless it takes longer than [`ANSWER_TIME`] to prove.
    pub fn answer(&self) -> Option<u32> {
        let answer = self.solve(Goal::Value);
        answer.proven.then_some(answer.value)
    }

    pub fn solve(&self, goal: Goal) -> Answer {
        static ENGINE: LazyLock<Engine> = LazyLock::new(|| {
            Engine::new(Options { threads: 1, time_limit: Some(ANSWER_TIME), ..Options::default() })
        });
        ENGINE.solve(&self.puzzle, self.moves, goal, &Watch::default())
    }

    /// The ways in which no judge would give this puzzle.
    pub fn oddities(&self) -> Vec<&'static str> {
        let range = Range::of(self.game());
        let values = self.puzzle.rows().concat();
        let oddities = [
            (!range.width.contains(&self.puzzle.width()), "its width"),
            (!range.height.contains(&self.puzzle.height()), "its height"),
            (values.iter().any(|value| *value != 0 && !range.values.contains(value)), "a value"),
            (values.iter().all(|&value| value == 0), "it is empty"),
            (self.game() == Game::Bricks && !range.moves.contains(&self.moves), "its marbles"),
            (self.puzzle.is_floating(), "floating bricks"),
        ];
        oddities.into_iter().filter_map(|(odd, what)| odd.then_some(what)).collect()
    }

    /// Whether this is as legal as the question that it was made from.
    pub fn is_no_odder_than(&self, original: &Self) -> bool {
        self.oddities().iter().all(|oddity| original.oddities().contains(oddity))
    }
}

/// The input of one run, in the judge's format.
pub fn input_text(questions: &[Question]) -> String {
    let case = |question: &Question| tilefall_model::Question {
        puzzle: question.puzzle.clone(),
        moves: question.moves,
    };
    tilefall_model::judge_input(&questions.iter().map(case).collect::<Vec<_>>())
}
