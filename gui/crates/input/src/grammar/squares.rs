//! Rows with no header: square boards, each set apart from the one before.

use super::found::{Found, Header};
use super::reading::{Before, Piece, Rank, Reading};
use crate::fault::Fault;
use crate::scan::{Number, Place, Row, Title, TitleKind};
use crate::{Cause, Hint};

/// A sheet's empty row above a board may be a margin, or the board's top row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum EmptyRows {
    Margin,
    Board,
}

pub fn read(rows: &[Row], empty_rows: EmptyRows) -> Reading {
    let mut reading = Reading { rank: Rank::Usual, ..Reading::default() };
    let fault = walk(rows, empty_rows, &mut reading.pieces).err();
    let is_counted = matches!(reading.pieces.first(), Some(Piece::Lone(_)));
    if fault.is_some() {
        reading.trim();
    }
    reading.settle(&Before::default(), true);
    reading.fault = reading.fault.take().or(fault);
    // A number above rows is far more often their N than a count, so its slips are not ours.
    if is_counted && reading.pieces.is_empty() || reading.rank == Rank::Forgiven {
        reading.fault = Some(Fault::new(0, Cause::NoPuzzle));
    }
    reading
}

fn walk(mut rest: &[Row], empty_rows: EmptyRows, pieces: &mut Vec<Piece>) -> Result<(), Fault> {
    let mut is_after_margin = false;
    while let [row, below @ ..] = rest {
        let above =
            pieces.last().and_then(Piece::case).filter(|_| !row.is_apart && !is_after_margin);
        is_after_margin = row.is_empty() && (empty_rows == EmptyRows::Margin || above.is_some());
        if is_after_margin {
            rest = below;
        } else if let Some(number) = row.lone().filter(|_| row.cells == 0) {
            pieces.push(Piece::Lone(number));
            rest = below;
        } else if let Some(above) = above {
            let cause = Cause::ExtraRow { height: above.header.height };
            pieces.pop();
            return Err(Fault::new(row.start, cause).or_hint(Hint::MustBeSquare));
        } else {
            let found = square(rest)?;
            rest = &rest[found.header.height..];
            pieces.push(Piece::Case(found));
        }
    }
    Ok(())
}

fn square(rows: &[Row]) -> Result<Found, Fault> {
    let top = &rows[0];
    let side = match top.title {
        Some(Title { at, kind: TitleKind::PartOfHeader }) => {
            return Err(Fault::new(at, Cause::PartOfHeader).reaching(Place::MAX));
        }
        Some(Title { kind: TitleKind::Size(side), .. }) => side,
        _ => top.width() as u32,
    };
    let header = Header::read(&[Number { value: side, column: 0, at: top.start }]);
    let header = header.map_err(|fault| fault.reaching(top.end))?;
    // A title that gives the size is a header of sorts, so that much was read.
    let least = if side as usize == top.width() { 0 } else { top.end };
    Found::in_rows(header, top.start..top.end, rows).map_err(|fault| {
        let reach = fault.reach.max(least);
        fault.reaching(reach).or_hint(Hint::MustBeSquare)
    })
}
