//! Lines with the same number of cells between separators, where a blank cell is 0.

use std::iter;
use std::rc::Rc;

use tilefall_core::Game;

use super::found::{Found, Layout, header_of};
use super::rows;
use crate::Cause;
use crate::ahead::{Ahead, Position};
use crate::fault::Fault;
use crate::scan::{LONGEST_ROW, Number, Row};

/// A row, and the index of the first record after it.
type Line = (Rc<Row>, usize);

/// The sheet below `line` that reaches the record at `at`. A title ends it, and so does a blank
/// line, unless its first two rows have one between them too.
fn lines(ahead: &mut Ahead, mut line: u64, mut at: usize) -> impl Iterator<Item = Line> {
    let (mut cells, mut is_spaced) = (None, None);
    iter::from_fn(move || {
        let filled = ahead.row(at).map(|row| (row, at + 1));
        let empty =
            ahead.empty_rows.iter().find(|(row, below)| *below == at && row.start.line > line);
        let (row, next) = empty.cloned().or(filled)?;
        let is_joined = cells.is_none()
            || row.title.is_none() && (*is_spaced.get_or_insert(row.has_gap) || !row.has_gap);
        (line, at) = (row.start.line, next);
        (is_joined && row.cells == *cells.get_or_insert(row.cells)).then_some((row, next))
    })
    .fuse()
}

/// A header, and rows with numbers only in the columns that it announces.
pub fn headed(ahead: &mut Ahead, at: usize, game: Game) -> Option<Result<Found, Fault>> {
    let header = rows::line(ahead, at, header_of(game)).ok()?;
    let found = Found::new(&header.numbers, Layout::Headed).ok()?;
    let left = header.columns.first().copied().unwrap_or(0);
    let columns = left..left + found.width;
    let fits = |(row, _): &Line| {
        row.cells >= columns.end && row.columns.iter().all(|at| columns.contains(at))
    };
    let lines: Vec<_> =
        lines(ahead, header.start.line, at + 1).take(found.height).take_while(fits).collect();
    (lines.len() == found.height).then(|| fill(found, &lines, left))
}

/// As many lines as each has cells, some of them blank, and whether the sheet has no other number.
pub fn square(ahead: &mut Ahead, at: usize) -> Option<(Result<Found, Fault>, bool)> {
    let first = ahead.row(at);
    let side = first.as_ref().or(ahead.empty_rows.last().map(|(row, _)| row))?.cells;
    // It starts at the last row above that is set apart from the one before.
    let above = ahead.empty_rows.iter().filter(|(_, below)| *below == at).map(|(row, _)| row);
    let last_break = above.chain(&first).rfind(|row| row.cells != side || row.has_gap);
    let top = last_break.map_or(0, |row| row.start.line - u64::from(row.cells == side));
    let mut sheet = lines(ahead, top, at);
    let mut lines: Vec<_> = sheet.by_ref().take(side.min(LONGEST_ROW)).collect();
    if !(2..=LONGEST_ROW).contains(&side) || lines.iter().all(|(row, _)| row.len() == side) {
        return None;
    }
    lines.extend(sheet.take(3 * LONGEST_ROW));
    let is_empty = |(row, _): &Line| row.len() == 0;
    // Empty rows above it are a margin, as few of them as will leave no number right below it.
    let margin = lines.iter().position(|line| !is_empty(line)).unwrap_or(0);
    let mut starts = (margin + 1).saturating_sub(side)..=margin;
    let start = starts.find(|start| lines.get(start + side).is_none_or(is_empty));
    let start = start.or((lines.len() >= 2 * side).then_some(0))?;
    let (square, below) = lines[start..].split_at_checked(side)?;
    let top = &square[0].0;
    let found = Found::square(top, side).and_then(|found| fill(found, square, 0));
    let doubt = (start < margin && !below.is_empty()).then(|| top.start.fault(Cause::SheetMargin));
    let fit = (found.map(|found| Found { doubt, ..found }), below.iter().all(is_empty));
    top.titled_size().is_none_or(|size| size == side).then_some(fit)
}

fn fill(mut found: Found, lines: &[Line], left: usize) -> Result<Found, Fault> {
    for (row, next) in lines {
        let mut cells = vec![Number { value: 0, spot: row.start.at(0..0) }; found.width];
        for (number, column) in row.numbers.iter().zip(&row.columns) {
            cells[column - left] = number.clone();
        }
        found.push_row(&cells, Position(*next, 0))?;
    }
    Ok(found)
}
