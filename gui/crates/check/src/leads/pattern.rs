//! Finding a property, such as a size or a needed direction, that all the failures share.

use tilefall_core::Game;
use tilefall_core::tiles::Direction;
use tilefall_engine::Engine;

use super::Lead;
use crate::inputs::NEAR_MISS_SIDE;
use crate::mistakes::{Mistake, Predictor, Topic, Variant};
use crate::trial::Reply;

/// A number of moves that stands in for "unlimited": on a small board, more reach nothing new.
const AMPLE_MOVES: usize = 16;
/// The least side that counts as large. Every fault needs a few cells to show, so a failure is
/// blamed on size only beyond the size of the test boards that expose the faults in every rule.
const LARGE_SIDE: usize = NEAR_MISS_SIDE + 1;
/// The least answer to a wall that counts as large. From here on, answers may outgrow a signed
/// byte, or a best that starts at 99.
const LARGE_WALL_ANSWER: u32 = 100;
/// The least answer to a board that counts as large. From here on, answers may outgrow a `short`,
/// or a program that expects no tile beyond the game's own 2048.
const LARGE_BOARD_ANSWER: u32 = 2048;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// The program gave this answer to every puzzle.
    Constant(i64),
    OneCell,
    /// The wall can be cleared with a marble to spare.
    ClearedEarly,
    /// Wherever the program's answer is too low, the right one needs a slide in this direction. A
    /// wrong slide in one direction can raise any answer, but lowers only the answers that need it.
    Needs(Direction),
    /// The answer is too high. `impossible` counts the answers that no number of moves can reach.
    TooHigh {
        impossible: usize,
    },
    /// The answer is too low. `impossible` counts the answers below the board's largest tile.
    TooLow {
        impossible: usize,
    },
    /// On every puzzle that the program fails, the right answer is at least this.
    AnswerFrom(u32),
    WidthFrom(usize),
    HeightFrom(usize),
    WiderThanHigh,
    HigherThanWide,
}

impl Pattern {
    pub fn topic(self) -> Topic {
        match self {
            Self::Constant(_) => Topic::Search,
            Self::ClearedEarly => Topic::EarlyClear,
            Self::Needs(direction) => Topic::Direction(direction),
            Self::TooHigh { .. } => Topic::TilesGained,
            Self::TooLow { .. } => Topic::TilesLost,
            _ => Topic::Size,
        }
    }

    fn is_in(self, reply: &Reply, engine: &Engine) -> bool {
        let Reply { question, expected, answer, .. } = reply;
        let (width, height) = (question.puzzle.width(), question.puzzle.height());
        let predictor = || Predictor::new(question, engine);
        let is_too_high = answer.is_some_and(|answer| answer > (*expected).into());
        match self {
            Self::Constant(constant) => *answer == Some(constant),
            Self::OneCell => width == 1,
            Self::ClearedEarly => predictor().best_in(question.moves.saturating_sub(1)) == Some(0),
            Self::Needs(direction) => {
                let without = Variant { mistake: Mistake::NoSlide(direction), only: &[] };
                is_too_high || predictor().exposes(without)
            }
            Self::TooHigh { .. } => is_too_high,
            Self::TooLow { .. } => answer.is_some_and(|answer| answer < (*expected).into()),
            Self::AnswerFrom(least) => *expected >= least,
            Self::WidthFrom(least) => width >= least,
            Self::HeightFrom(least) => height >= least,
            Self::WiderThanHigh => width > height,
            Self::HigherThanWide => height > width,
        }
    }
}

/// Reports it as a likely cause if the program gave one answer to every puzzle, though the right
/// answers differ.
pub fn find_constant(replies: &[&Reply]) -> Option<Lead> {
    let answer = replies.first()?.answer?;
    let wrong = replies.iter().filter(|reply| reply.is_wrong()).count();
    let is_constant = replies.iter().all(|reply| reply.answer == Some(answer))
        && replies.iter().any(|reply| reply.expected != replies[0].expected);
    let pattern = Pattern::Constant(answer);
    is_constant.then_some(Lead::Pattern { pattern, failures: wrong, right: replies.len() - wrong })
}

/// The most telling property, such as a size, that every puzzle which the program failed has.
pub fn find_pattern(
    replies: &[&Reply],
    is_allowed: impl Fn(Pattern) -> bool,
    engine: &Engine,
) -> Option<Lead> {
    let (wrong, right): (Vec<&Reply>, Vec<_>) = replies.iter().partition(|it| it.is_wrong());
    let lead = |pattern| Lead::Pattern { pattern, failures: wrong.len(), right: right.len() };
    let is_in_all =
        |pattern: Pattern, all: &[&Reply]| all.iter().all(|it| pattern.is_in(it, engine));

    let game = wrong.first()?.question.game();
    let mut patterns = sizes(game, &wrong);
    // A crash does not show which rule of the game the program gets wrong.
    if wrong.iter().all(|reply| reply.answer.is_some()) {
        patterns.extend(rules(game, &wrong, engine));
    }
    patterns.extend([Pattern::WiderThanHigh, Pattern::HigherThanWide]);
    // Keep the patterns that every failure has, unless every rightly answered puzzle has them too.
    patterns.retain(|&pattern| is_in_all(pattern, &wrong) && !is_in_all(pattern, &right));
    // A long line of moves uses every direction, so a direction is blamed only if it is the only
    // one that all the failures need.
    let is_direction = |pattern: &Pattern| matches!(pattern, Pattern::Needs(_));
    if patterns.iter().filter(|it| is_direction(it)).count() > 1 {
        patterns.retain(|it| !is_direction(it));
    }
    patterns.into_iter().find(|&pattern| is_allowed(pattern)).map(lead)
}

/// The properties of size, such as a least width, that the failed puzzles suggest as a cause.
fn sizes(game: Game, wrong: &[&Reply]) -> Vec<Pattern> {
    use Pattern::*;
    let width = wrong.iter().map(|it| it.question.puzzle.width()).min().unwrap_or(0);
    let height = wrong.iter().map(|it| it.question.puzzle.height()).min().unwrap_or(0);
    let answer = wrong.iter().map(|it| it.expected).min().unwrap_or(0);
    let large_answer = if game == Game::Tiles { LARGE_BOARD_ANSWER } else { LARGE_WALL_ANSWER };
    let sizes = [
        (width == 1, OneCell),
        (answer >= large_answer, AnswerFrom(answer)),
        (width >= LARGE_SIDE, WidthFrom(width)),
        (height >= LARGE_SIDE, HeightFrom(height)),
    ];
    sizes.into_iter().filter_map(|(holds, size)| holds.then_some(size)).collect()
}

/// The properties of failed puzzles that would point at a wrong rule of the game, such as needing a
/// slide in one direction.
fn rules(game: Game, wrong: &[&Reply], engine: &Engine) -> Vec<Pattern> {
    if game == Game::Bricks {
        return vec![Pattern::ClearedEarly];
    }
    let is_above_all = |Reply { question, expected, answer, .. }: &Reply| {
        let sum = || question.puzzle.rows().concat().iter().sum();
        let ceiling = || Predictor::new(question, engine).best_in(AMPLE_MOVES.max(question.moves));
        *answer > Some((*expected).into()) && *answer > Some(ceiling().unwrap_or_else(sum).into())
    };
    let is_below_start = |reply: &Reply| reply.answer < Some(reply.question.puzzle.value().into());
    let mut patterns = Vec::from(Direction::ALL.map(Pattern::Needs));
    if let impossible @ 1.. = wrong.iter().filter(|reply| is_above_all(reply)).count() {
        patterns.push(Pattern::TooHigh { impossible });
    }
    if let impossible @ 1.. = wrong.iter().filter(|reply| is_below_start(reply)).count() {
        patterns.push(Pattern::TooLow { impossible });
    }
    patterns
}
