//! Words for games, moves, and the reasons why a puzzle or a move is refused.

use tilefall_core::bricks::MAX_BRICK;
use tilefall_core::tiles::{Direction, SUM_LIMIT};
use tilefall_core::{Error, Game};
use tilefall_model::{AnyMove, AnyPuzzle, Grade, MoveError, RecipeError};

use crate::{Describe, Language, say};

impl Describe for Game {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::Tiles => say!(language, game_tiles),
            Self::Bricks => say!(language, game_bricks),
        }
    }
}

impl Describe for Direction {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::Left => say!(language, direction_left),
            Self::Right => say!(language, direction_right),
            Self::Up => say!(language, direction_up),
            Self::Down => say!(language, direction_down),
        }
    }
}

/// Describes a move as, for example, `left` or `column 3`.
impl Describe for AnyMove {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::Slide(direction) => direction.describe(language),
            Self::Drop(column) => say!(language, column_number, column = column.index() + 1),
        }
    }
}

/// Describes a puzzle by its value: `largest tile 8`, or `3 bricks left`.
impl Describe for AnyPuzzle {
    fn describe(&self, language: Language) -> String {
        match self.game() {
            Game::Tiles => say!(language, largest_tile, tile = self.value()),
            Game::Bricks => say!(language, bricks_left, count = self.value()),
        }
    }
}

/// The caption of the position after the moves `made`, such as `move 2, left: largest tile 8`.
/// Columns are counted from `count_from`.
pub fn caption(
    made: &[AnyMove],
    position: &AnyPuzzle,
    count_from: usize,
    language: Language,
) -> String {
    let number = made.len();
    let state = position.describe(language);
    let Some(last) = made.last() else { return say!(language, caption_start, state = state) };
    match last {
        AnyMove::Slide(direction) => {
            say!(
                language,
                caption_slide,
                number = number,
                mv = direction.describe(language),
                state = state
            )
        }
        AnyMove::Drop(column) => {
            let mv = say!(language, column_number, column = column.index() + count_from);
            say!(language, caption_drop, number = number, mv = mv, state = state)
        }
    }
}

impl Describe for Error {
    fn describe(&self, language: Language) -> String {
        match *self {
            Self::Size { found, limit } => say!(language, error_size, found = found, limit = limit),
            Self::NotSquare { width, height } => {
                say!(language, error_not_square, width = width, height = height)
            }
            Self::RowLength { found, expected } => {
                say!(language, error_row_length, found = found, expected = expected)
            }
            Self::NoSuchCell(cell) => {
                say!(language, error_no_such_cell, row = cell.row + 1, column = cell.column + 1)
            }
            Self::NotATile { found, .. } => say!(language, error_not_a_tile, found = found),
            Self::SumTooLarge { found, .. } => {
                say!(language, error_sum_too_large, found = found, limit = SUM_LIMIT)
            }
            Self::NotABrick { found, .. } => {
                say!(language, error_not_a_brick, found = found, limit = MAX_BRICK)
            }
            Self::NoSuchColumn { column, width } => {
                say!(language, error_no_such_column, column = column.index() + 1, width = width)
            }
            Self::TooManyMoves { found, limit } => {
                say!(language, error_too_many_moves, found = found, limit = limit)
            }
            Self::NoLevel { width, height, moves } => {
                say!(language, error_no_level, width = width, height = height, moves = moves)
            }
            // The core library's `Error` is non-exhaustive. An error with no translation here is
            // shown with the core's own English text.
            _ => self.to_string(),
        }
    }
}

impl Describe for MoveError {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::OtherGame(AnyMove::Slide(direction)) => {
                say!(language, error_slide_on_wall, word = direction.name())
            }
            Self::OtherGame(AnyMove::Drop(column)) => {
                say!(language, error_drop_on_board, word = column.to_string())
            }
            Self::Refused(error) => error.describe(language),
        }
    }
}

impl Describe for RecipeError {
    fn describe(&self, language: Language) -> String {
        match *self {
            Self::Puzzle(error) => error.describe(language),
            Self::Value { game: Game::Tiles, found, limit } => {
                say!(language, error_recipe_tile, found = found, limit = limit)
            }
            Self::Value { game: Game::Bricks, found, limit } => {
                say!(language, error_recipe_brick, found = found, limit = limit)
            }
            Self::Range { low, high } => say!(language, error_recipe_range, low = low, high = high),
        }
    }
}

impl Describe for Grade {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::Easy => say!(language, ui_grade_easy),
            Self::Medium => say!(language, ui_grade_medium),
            Self::Hard => say!(language, ui_grade_hard),
            Self::Expert => say!(language, ui_grade_expert),
        }
    }
}
