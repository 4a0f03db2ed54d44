//! Finds the puzzles in the scanner's rows, by trying several independent grammars.
//!
//! Each grammar either fits the whole text or fails. Its result is a [`Reading`], with a tier that
//! says how usual that form of input is. If the fitting readings of the best tier have the same
//! puzzles, those are the result, and if they differ the text is ambiguous, which is an error. If
//! no grammar fits, the error is that of the grammar that got furthest.

mod breaks;
mod found;
mod headed;
mod reading;
mod rivals;
mod scanf;
mod sheet;
mod squares;

pub use found::Header;
pub use reading::{EarlierCases, Piece, Reading};
pub use rivals::resume;
use tilefall_core::Game;

use self::headed::Assumptions;
use self::reading::Tier;
use self::scanf::Numbers;
use self::sheet::Labels;
use self::squares::EmptyRows;
use crate::scan::Row;

const GAMES: [Game; 2] = [Game::Tiles, Game::Bricks];

/// Finds the puzzles in a text's rows of numbers. If that fails and the user named no game, it also
/// finds out whether naming one would help.
pub fn read(rows: &[Row], game: Option<Game>, before: &EarlierCases) -> Reading {
    let mut reading = choose(rows, game, before);
    if reading.mismatch.is_some() && game.is_none() {
        let fits = |game| choose(rows, Some(game), before).mismatch.is_none();
        reading.needs_game = reading.needs_game || GAMES.into_iter().any(fits);
    }
    reading
}

/// Parses the rows in every known layout. Returns the parse that fits in the most usual layout, or
/// else the failed parse that got furthest.
fn choose(rows: &[Row], game: Option<Game>, before: &EarlierCases) -> Reading {
    let mut furthest: Option<Reading> = None;
    let reach = |reading: &Reading| reading.mismatch.as_ref().map(|mismatch| mismatch.reach);
    // A spreadsheet may number its rows and columns. Numbers along both the top and the side are
    // surely labels, so they are dropped first. Numbers along only one are dropped only if the text
    // has no reading with them as cells.
    for labels in [Some(Labels::Both), None, Some(Labels::Top), Some(Labels::Side)] {
        let stripped = labels.map(|labels| sheet::without_labels(rows, labels));
        let rows = match &stripped {
            None => rows,
            Some(Some(stripped)) => stripped,
            Some(None) => continue,
        };
        let mut fitting = Vec::new();
        for reading in readings(rows, game, before) {
            let has_case = before.last.is_some() || reading.cases().next().is_some();
            if reading.mismatch.is_none() && has_case {
                fitting.push(reading);
            } else if reach(&reading) > furthest.as_ref().and_then(reach) {
                furthest = Some(reading);
            }
        }
        if let Some(best) = rivals::best(fitting) {
            return best;
        }
    }
    furthest.unwrap_or_default()
}

/// The result of parsing the rows in each layout that applies, whether it fits or not. The order
/// matters: of two failures that got equally far, the earlier is shown.
fn readings(rows: &[Row], game: Option<Game>, before: &EarlierCases) -> Vec<Reading> {
    let has_blanks = sheet::has_blanks(rows);
    let mut readings = Vec::new();
    if let Some(rows) = sheet::without_blanks(rows) {
        if !has_blanks && let Some(reading) = unrivalled(&rows, game, before) {
            return vec![reading];
        }
        let numbers = Numbers::of(&rows);
        if before.last.is_none() {
            for each in GAMES.into_iter().filter(|&each| game.is_none_or(|game| game == each)) {
                let read = |is_counted| numbers.read(each, is_counted, game.is_some());
                readings.extend([false, true].map(read));
            }
        }
        let are_flat = numbers.are_flat();
        drop(numbers);
        let mut in_rows = in_rows(&rows, game, before);
        if are_flat {
            readings.append(&mut in_rows);
        } else {
            readings.splice(..0, in_rows);
        }
        if has_blanks {
            readings.iter_mut().for_each(|reading| reading.demote(Tier::Unusual));
        }
    }
    if has_blanks {
        let cells = rows.iter().map(|row| row.cells).max().unwrap_or(0);
        for mut reading in in_rows(rows, game, before) {
            let widths = reading.cases().map(|found| found.header.line_width());
            // One cell more than the puzzles need is not unusual: it comes from a separator at the
            // end of each line, as in `2,4,`.
            let is_too_wide = widths.max().is_some_and(|widest| cells > widest + 1);
            reading.demote(if is_too_wide { Tier::Unusual } else { Tier::Usual });
            readings.push(reading);
        }
    }
    readings
}

/// A shortcut: the parse as headers and rows, if the text has the online judge's own layout, which
/// outranks all others. It is not taken if a puzzle has only one cell, as the `1` above a 1×1 board
/// could also be an answer.
fn unrivalled(rows: &[Row], game: Option<Game>, before: &EarlierCases) -> Option<Reading> {
    let reading =
        headed::read(rows, Assumptions { is_counted: false, has_answers: false }, game, before);
    let is_unrivalled = reading.mismatch.is_none()
        && reading.tier == Tier::Judge
        && reading.cases().map(|found| found.cells.len()).min() > Some(1);
    is_unrivalled.then_some(reading)
}

/// The results of the parsers that respect line breaks: they take each row of the text for a header
/// or a row of a puzzle.
fn in_rows(rows: &[Row], game: Option<Game>, before: &EarlierCases) -> Vec<Reading> {
    let is_first = before.last.is_none();
    let mut readings = Vec::new();
    for is_counted in [false, is_first] {
        for has_answers in [false, true] {
            readings.push(headed::read(
                rows,
                Assumptions { is_counted, has_answers },
                game,
                before,
            ));
        }
    }
    // Boards without headers are tried only if no case came before. Earlier cases had headers, and
    // so the rest must have them too.
    if is_first && game != Some(Game::Bricks) && rows.len() > 1 {
        readings.push(squares::read(rows, EmptyRows::Board));
        if rows.iter().any(Row::is_empty) {
            readings.push(squares::read(rows, EmptyRows::Margin));
        }
    }
    readings
}
