//! Values and moves in the user's language, and with their numbering of rows and columns.

use std::io;

use tilefall_check::Program;
use tilefall_core::{Cell, Game};
use tilefall_messages::{Describe, Language, caption, say};
use tilefall_model::{AnyMove, AnyPuzzle};

use crate::document::{BestValue, file_name};
use crate::purpose::Purpose;
use crate::session::Remark;

#[derive(Clone, Copy, Debug)]
pub struct Wording {
    pub language: Language,
    /// The number of the first row and column: 0 or 1.
    pub count_from: usize,
}

impl Wording {
    /// The name of a move: its direction, or its column.
    pub fn move_name(self, mv: AnyMove) -> String {
        match mv {
            AnyMove::Slide(direction) => direction.describe(self.language),
            AnyMove::Drop(column) => {
                say!(self.language, column_number, column = column.index() + self.count_from)
            }
        }
    }

    /// A caption for the position after the moves `made`, such as `move 2, left: largest tile 8`.
    pub fn caption(self, made: &[AnyMove], position: &AnyPuzzle) -> String {
        caption(made, position, self.count_from, self.language)
    }

    pub fn cell(self, Cell { row, column }: Cell) -> String {
        say!(self.language, ui_cell, row = row + self.count_from, column = column + self.count_from)
    }

    /// A number of moves in the game's own terms, such as `3 moves` or `1 marble`.
    pub fn turns(self, game: Game, count: usize) -> String {
        match game {
            Game::Tiles => say!(self.language, ui_count_moves, count = count),
            Game::Bricks => say!(self.language, ui_count_marbles, count = count),
        }
    }

    pub fn game(self, game: Game) -> String {
        capitalised(&game.describe(self.language))
    }

    /// The online judges' problems for this game, such as `BOJ 12100, 12094`.
    pub fn problems(self, game: Game) -> String {
        say!(self.language, ui_problems, game = key(game))
    }

    pub fn program(self, program: &Program) -> String {
        match program {
            Program::File(path) => file_name(path),
            Program::Command { path, .. } => file_name(path.as_ref()),
            Program::Text(kind, _) => say!(self.language, ui_check_pasted, kind = kind.name()),
        }
    }

    pub fn purpose(self, purpose: Purpose) -> String {
        match purpose {
            Purpose::Open => say!(self.language, ui_title_open),
            Purpose::Save => say!(self.language, ui_title_save),
            Purpose::SavePlain => say!(self.language, ui_title_save_plain),
            Purpose::Check => say!(self.language, ui_check_title),
            Purpose::Export(_) => say!(self.language, ui_title_export),
        }
    }

    /// Describes a storage error in the user's language. The system's own message would be English.
    pub fn storage_error(self, error: &io::Error) -> String {
        use io::ErrorKind::{PermissionDenied, QuotaExceeded, ReadOnlyFilesystem, StorageFull};
        match error.kind() {
            StorageFull | QuotaExceeded => say!(self.language, ui_storage_full),
            PermissionDenied | ReadOnlyFilesystem => say!(self.language, ui_storage_denied),
            _ => say!(self.language, ui_storage_failed),
        }
    }

    pub fn remark(self, remark: Remark) -> String {
        let language = self.language;
        match remark {
            Remark::NoMovesLeft => say!(language, ui_no_moves_left),
            Remark::NothingImproves => say!(language, ui_nothing_improves),
            Remark::ChangesNothing => say!(language, ui_move_not_counted),
            Remark::TargetOutOfReach => say!(language, ui_out_of_reach),
            Remark::NewCase => say!(language, ui_new_case),
            Remark::Refused(None, error) => {
                say!(language, ui_not_changed, cause = error.describe(language))
            }
            Remark::Refused(Some(cell), error) => {
                say!(
                    language,
                    ui_refused_at,
                    cell = self.cell(cell),
                    cause = error.describe(language)
                )
            }
        }
    }
}

/// The value to pass as `$game` to a message whose wording depends on the game.
pub fn key(game: Game) -> &'static str {
    match game {
        Game::Tiles => "tiles",
        Game::Bricks => "bricks",
    }
}

/// Writes a best value. A value that is not known to be optimal is written as a bound, such as
/// `≥512` or `≤7`, and a missing value as `…`.
pub fn best_value(game: Game, best_value: Option<BestValue>) -> String {
    bounded(game, best_value, |value| value.to_string())
}

/// Writes a best value as [`best_value`] does, but shortened to fit in about five characters.
pub fn short_best_value(game: Game, best_value: Option<BestValue>) -> String {
    let optimal = best_value.is_some_and(|best_value| best_value.optimal);
    bounded(game, best_value, if optimal { short } else { abbreviated })
}

/// Writes a value in full if it has at most five digits, and otherwise with K or M.
pub fn short(value: u32) -> String {
    if value < 100_000 { value.to_string() } else { abbreviated(value) }
}

/// A tile in at most four characters: K is 1024, and M is 1024 K.
fn abbreviated(value: u32) -> String {
    match value {
        ..=1024 => value.to_string(),
        1025..1_048_576 => format!("{}K", value >> 10),
        _ => format!("{}M", value >> 20),
    }
}

fn bounded(game: Game, best_value: Option<BestValue>, write: fn(u32) -> String) -> String {
    match (best_value, game) {
        (None, _) => "…".into(),
        (Some(BestValue { value, optimal: true }), _) => write(value),
        (Some(BestValue { value, .. }), Game::Tiles) => format!("≥{}", write(value)),
        (Some(BestValue { value, .. }), Game::Bricks) => format!("≤{}", write(value)),
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Writes a large count briefly, such as `1.2 M` for 1,234,567.
pub fn roughly(number: f64) -> String {
    match number {
        1e9.. => format!("{:.1} G", number / 1e9),
        1e6.. => format!("{:.1} M", number / 1e6),
        1e3.. => format!("{:.0} k", number / 1e3),
        _ => format!("{number:.0}"),
    }
}
