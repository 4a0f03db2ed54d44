//! Each line is one row: a board or a wall under its header, or a square with none.

use std::rc::Rc;

use tilefall_core::Game;

use super::found::{Found, Layout, header_of, missing};
use crate::ahead::{Ahead, Position};
use crate::fault::Fault;
use crate::scan::{Record, Row};
use crate::{Cause, Hint, Part};

/// The line at `at`, if it has the length `wanted`. Only a case's first lines may follow a title.
pub fn line(ahead: &mut Ahead, at: usize, wanted: (usize, Part)) -> Result<Rc<Row>, Fault> {
    let (expected, part) = wanted;
    let is_inside = matches!(part, Part::Row { row: 2.., .. });
    let row = ahead.row(at).filter(|row| !is_inside || row.title.is_none());
    let row = row.ok_or_else(|| missing(ahead.get(at), part))?;
    row.hole.clone().map_or(Ok(()), Err)?;
    let spot = match row.numbers.get(expected) {
        Some(extra) => extra.spot.clone(),
        None if row.len() < expected => row.end(),
        None => return Ok(row),
    };
    Err(spot.fault(Cause::WrongLength { part, found: row.len(), expected }))
}

/// `N` and N rows, or `N W H` and H rows.
pub fn headed(ahead: &mut Ahead, at: usize, game: Game) -> Result<Found, Fault> {
    let found = Found::new(&line(ahead, at, header_of(game))?.numbers, Layout::Headed)?;
    let Found { width, height, .. } = found;
    fill(ahead, at + 1, found).map_err(|fault| match ahead.width(at + 1) {
        found if found == width || found == 0 => fault,
        found if found == height => fault.hint(Hint::Swapped { width, height }),
        found if game == Game::Tiles && found > 1 && ahead.width(at + 2) == found => {
            fault.hint(Hint::WrongSize { size: width, width: found })
        }
        _ => fault,
    })
}

/// `width` rows of `width` numbers, or as many as a title such as `N = 4` says.
pub fn square(ahead: &mut Ahead, at: usize, width: usize) -> Result<Found, Fault> {
    let first = ahead.row(at).ok_or_else(|| missing(ahead.get(at), Part::Case))?;
    let size = first.titled_size().unwrap_or(width);
    let hint = if size == width { Hint::MustBeSquare } else { Hint::WrongSize { size, width } };
    let found = fill(ahead, at, Found::square(&first, size)?).map_err(|fault| fault.hint(hint))?;
    let rows: Vec<_> = (at..at + size).filter_map(|at| ahead.row(at)).collect();
    let blank = rows.iter().find(|row| row.has_blanks());
    let doubt = blank.map(|row| row.start.fault(Cause::SkippedCells).hint(Hint::SheetShape));
    // It must not straddle the one blank line between two runs of rows.
    let gaps: Vec<_> = rows[1..].iter().filter(|row| row.has_gap).collect();
    match gaps[..] {
        [row] if size > 2 && ahead.width(at + size) == size && !ahead.has_gap(at + size) => {
            Err(row.start.fault(Cause::SplitSquare { side: size }).hint(Hint::OwnLines))
        }
        _ => Ok(Found { doubt, ..found }),
    }
}

fn fill(ahead: &mut Ahead, mut at: usize, mut found: Found) -> Result<Found, Fault> {
    let Found { width, height, .. } = found;
    for row in 1..=height {
        // Between a header and the rows that go with it, `#1 12` is a comment.
        let is_comment = found.layout == Layout::Headed
            && matches!(ahead.get(at), Record::Answer(Some(_), _))
            && ahead.row(at + 1).is_some_and(|row| row.len() == width && !row.has_gap);
        at += usize::from(is_comment);
        let line = line(ahead, at, (width, Part::Row { row, height }))?;
        at += 1;
        found.push_row(&line.numbers, Position(at, 0))?;
    }
    Ok(found)
}
