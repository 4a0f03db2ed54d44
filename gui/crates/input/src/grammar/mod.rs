//! A few grammars that each take all of a text or nothing, and know nothing of one another.
//!
//! If those of the best rank agree, that is the reading. If they differ it is an error, and if none
//! fits, the error is that of the grammar that got furthest.

mod breaks;
mod found;
mod headed;
mod reading;
mod rivals;
mod scanf;
mod sheet;
mod squares;

pub use found::Header;
pub use reading::{Before, Piece, Reading};
pub use rivals::resume;
use tilefall_core::Game;

use self::headed::Form;
use self::reading::Rank;
use self::scanf::Numbers;
use self::sheet::Labels;
use self::squares::EmptyRows;
use crate::scan::Row;

const GAMES: [Game; 2] = [Game::Tiles, Game::Bricks];

pub fn read(rows: &[Row], game: Option<Game>, before: &Before) -> Reading {
    let mut reading = choose(rows, game, before);
    if reading.fault.is_some() && game.is_none() {
        let fits = |game| choose(rows, Some(game), before).fault.is_none();
        reading.needs_game = reading.needs_game || GAMES.into_iter().any(fits);
    }
    reading
}

fn choose(rows: &[Row], game: Option<Game>, before: &Before) -> Reading {
    let mut furthest: Option<Reading> = None;
    let reach = |reading: &Reading| reading.fault.as_ref().map(|fault| fault.reach);
    // Labels on both sides are surely labels. Those on one side are cells if they can be.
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
            if reading.fault.is_none() && has_case {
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

fn readings(rows: &[Row], game: Option<Game>, before: &Before) -> Vec<Reading> {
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
            readings.iter_mut().for_each(|reading| reading.lower(Rank::Unusual));
        }
    }
    if has_blanks {
        let cells = rows.iter().map(|row| row.cells).max().unwrap_or(0);
        for mut reading in in_rows(rows, game, before) {
            let widths = reading.cases().map(|found| found.header.line_width());
            // One more cell is only a separator at the end of each line.
            let is_too_wide = widths.max().is_some_and(|widest| cells > widest + 1);
            reading.lower(if is_too_wide { Rank::Unusual } else { Rank::Usual });
            readings.push(reading);
        }
    }
    readings
}

/// The reading as headers and rows, if no other grammar need be tried: none ranks as high, unless
/// the `1` above a board of one cell could be an answer.
fn unrivalled(rows: &[Row], game: Option<Game>, before: &Before) -> Option<Reading> {
    let reading = headed::read(rows, Form { is_counted: false, has_answers: false }, game, before);
    let is_unrivalled = reading.fault.is_none()
        && reading.rank == Rank::Judge
        && reading.cases().map(|found| found.cells.len()).min() > Some(1);
    is_unrivalled.then_some(reading)
}

fn in_rows(rows: &[Row], game: Option<Game>, before: &Before) -> Vec<Reading> {
    let is_first = before.last.is_none();
    let mut readings = Vec::new();
    for is_counted in [false, is_first] {
        for has_answers in [false, true] {
            readings.push(headed::read(rows, Form { is_counted, has_answers }, game, before));
        }
    }
    // The cases before had headers, and so must the rest.
    if is_first && game != Some(Game::Bricks) && rows.len() > 1 {
        readings.push(squares::read(rows, EmptyRows::Board));
        if rows.iter().any(Row::is_empty) {
            readings.push(squares::read(rows, EmptyRows::Margin));
        }
    }
    readings
}
