//! The grammar for rows with no header: square 2048 boards, each set apart from the one before.

use super::found::{FoundCase, Header};
use super::reading::{EarlierCases, Piece, Reading, Tier};
use crate::mismatch::Mismatch;
use crate::scan::{Number, Place, Row, Title, TitleKind};
use crate::{Cause, Hint};

/// How to take a spreadsheet's empty row, such as `,,`, above a board: as a margin to skip, or as
/// the board's top row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum EmptyRows {
    Margin,
    Board,
}

pub fn read(rows: &[Row], empty_rows: EmptyRows) -> Reading {
    let mut reading = Reading { tier: Tier::Usual, ..Reading::default() };
    let mismatch = walk(rows, empty_rows, &mut reading.pieces).err();
    let is_counted = matches!(reading.pieces.first(), Some(Piece::Lone(_)));
    if mismatch.is_some() {
        reading.trim();
    }
    reading.resolve_lone_numbers(&EarlierCases::default(), true);
    reading.mismatch = reading.mismatch.take().or(mismatch);
    // A lone number above the first rows is far more often their size than a count of boards. So if
    // no board fits below it, or a count is wrong, fail at the very start of the text. The parser
    // for boards with headers then gets further, and its error is the one shown.
    if is_counted && reading.pieces.is_empty() || reading.tier == Tier::Forgiven {
        reading.mismatch = Some(Mismatch::new(0, Cause::NoPuzzle));
    }
    reading
}

fn walk(mut rest: &[Row], empty_rows: EmptyRows, pieces: &mut Vec<Piece>) -> Result<(), Mismatch> {
    let mut is_after_margin = false;
    while let [row, below @ ..] = rest {
        let is_adjacent = !row.is_apart && !is_after_margin;
        let above = if is_adjacent { pieces.last().and_then(Piece::case) } else { None };
        is_after_margin = row.is_empty() && (empty_rows == EmptyRows::Margin || above.is_some());
        if is_after_margin {
            rest = below;
        } else if row.cells == 0
            && let Some(number) = row.lone()
        {
            pieces.push(Piece::Lone(number));
            rest = below;
        } else if let Some(above) = above {
            let cause = Cause::ExtraRow { height: above.header.height };
            pieces.pop();
            return Err(Mismatch::new(row.start, cause).or_hint(Hint::MustBeSquare));
        } else {
            let found = square(rest)?;
            rest = &rest[found.header.height..];
            pieces.push(Piece::Case(found));
        }
    }
    Ok(())
}

/// Reads one board from the first of `rows`. Its size is the width of its top row, unless a title
/// such as `4x4` gives it.
fn square(rows: &[Row]) -> Result<FoundCase, Mismatch> {
    let top = &rows[0];
    let side = match top.title {
        Some(Title { at, kind: TitleKind::PartOfHeader }) => {
            return Err(Mismatch::new(at, Cause::PartOfHeader).reaching(Place::MAX));
        }
        Some(Title { kind: TitleKind::Size(side), .. }) => side,
        _ => top.width() as u32,
    };
    let header = Header::read(&[Number { value: side, column: 0, at: top.start }]);
    let header = header.map_err(|mismatch| mismatch.reaching(top.end))?;
    // If a title such as `4x4` gave a size that the top row does not have, it served as a header.
    // So when failed parses are ranked by progress, this one got at least to the end of that row.
    let least = if side as usize == top.width() { 0 } else { top.end };
    FoundCase::in_rows(header, top.start..top.end, rows).map_err(|mismatch| {
        let reach = mismatch.reach.max(least);
        mismatch.reaching(reach).or_hint(Hint::MustBeSquare)
    })
}
