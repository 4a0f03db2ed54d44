//! Builds a puzzle from its header (its size and moves) and its cells, and checks it. The parsers
//! of all the input layouts share this.

use std::ops::Range;

use tilefall_core::text::{Case, Either};
use tilefall_core::{Cell, Error, Game};
use tilefall_model::{AnyPuzzle, Question};

use crate::mismatch::Mismatch;
use crate::scan::{Number, Place, Row};
use crate::{Cause, Hint, Part};

/// All of a case except its cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Header {
    pub game: Game,
    pub moves: usize,
    pub width: usize,
    pub height: usize,
}

impl Header {
    pub fn of(Question { puzzle, moves }: &Question) -> Self {
        Self { game: puzzle.game(), moves: *moves, width: puzzle.width(), height: puzzle.height() }
    }

    /// Reads a board's header, `[N]`, or a wall's, `[N, W, H]`.
    pub fn read(numbers: &[Number]) -> Result<Self, Mismatch> {
        let values: Vec<_> = numbers.iter().map(|number| number.value).collect();
        let error = match Case::<Either>::from_header(&values) {
            Ok(Case { puzzle, moves, .. }) => {
                return Ok(Self::of(&Question { puzzle: AnyPuzzle(puzzle), moves }));
            }
            Err(error) => error,
        };
        let last = numbers[numbers.len() - 1];
        let (number, cause) = match (error, numbers) {
            (Error::TooManyMoves { found, limit }, _) => {
                (numbers[0], Cause::TooManyMarbles { found, limit })
            }
            (Error::Size { found, .. }, &[_, width, _]) if width.value as usize == found => {
                (width, Cause::Puzzle(error))
            }
            _ => (last, Cause::Puzzle(error)),
        };
        Err(Mismatch::new(number.at, cause).reaching(last.at))
    }

    /// The most numbers on any line of the puzzle in the online judge's input format, counting its
    /// header's line.
    pub fn line_width(self) -> usize {
        self.width.max(if self.game == Game::Bricks { 3 } else { 1 })
    }

    /// Whether this brick wall's header, below the number `count`, could instead be the mistyped
    /// top row of a 2048 board of size `count`. That is so if the wall is `count` wide and has one
    /// row fewer.
    pub fn could_be_top_row(self, count: u32) -> bool {
        self.game == Game::Bricks && self.width == count as usize && self.width == self.height + 1
    }
}

/// A case whose cells have been checked. A long text has many cases, so this holds only the cells,
/// and builds the much larger puzzle on demand.
pub struct FoundCase {
    pub header: Header,
    pub cells: Box<[u32]>,
    pub span: Range<Place>,
}

impl FoundCase {
    /// Makes a case from its cells in reading order. It fails if a cell is invalid, or if there are
    /// too few.
    pub fn new(header: Header, span: Range<Place>, cells: &[Number]) -> Result<Self, Mismatch> {
        let Header { game, width, height, .. } = header;
        let mismatch = |at, error| Mismatch::new(at, Cause::Puzzle(error));
        let mut puzzle =
            AnyPuzzle::empty(game, width, height).map_err(|error| mismatch(span.start, error))?;
        let values: Box<[u32]> = cells.iter().map(|number| number.value).collect();
        for (row, (values, numbers)) in values.chunks(width).zip(cells.chunks(width)).enumerate() {
            // Setting a whole row is quicker. Only a row that is refused is set cell by cell, to
            // find the wrong number.
            if puzzle.set_row(row, values).is_err() {
                for (column, number) in numbers.iter().enumerate() {
                    let cell = Cell::new(row, column);
                    puzzle.set(cell, number.value).map_err(|error| mismatch(number.at, error))?;
                }
            }
        }
        if cells.len() < width * height {
            let part = Part::Number { number: cells.len() + 1, width, height };
            return Err(Mismatch::new(span.end, Cause::EndsEarly(part)));
        }
        Ok(Self { header, cells: values, span })
    }

    /// Reads a case from the first `header.height` of `rows`. `span` is where its header stands.
    pub fn in_rows(header: Header, mut span: Range<Place>, rows: &[Row]) -> Result<Self, Mismatch> {
        let Header { width, height, .. } = header;
        let fits = |row: &Row| {
            row.width() >= width && row.columns().end <= width && row.cells == rows[0].cells
        };
        let mut cells = Vec::with_capacity(width * height);
        for index in 0..height {
            let part = Part::Row { row: index + 1, height };
            let row = rows.get(index).ok_or(Mismatch::new(span.end, Cause::EndsEarly(part)))?;
            if index > 0
                && let Some(title) = row.title
            {
                return Err(Mismatch::new(title.at, Cause::Interrupted(part)));
            }
            if !fits(row) {
                let mismatch = wrong_length(header, rows, index);
                // If all the rows below the wrong one fit, this parse counts as having reached the
                // last row. Of several failed parses, the user sees the one that got furthest.
                return Err(match rows.get(index + 1..height) {
                    Some(below @ [.., last]) if below.iter().all(fits) => {
                        mismatch.reaching(last.start)
                    }
                    _ => mismatch,
                });
            }
            let first = cells.len();
            cells.resize(first + width, Number { value: 0, column: 0, at: row.start });
            for &number in row.numbers.iter() {
                cells[first + number.column as usize] = number;
            }
            span.end = row.end;
        }
        // Of several failed parses, the user sees the one that got furthest. All the rows are here,
        // so a wrong cell counts as further than a parse that runs out of rows at the same place.
        let reach = span.end + 1;
        Self::new(header, span, &cells).map_err(|mismatch| mismatch.reaching(reach))
    }

    pub fn question(&self) -> Question {
        let rows: Vec<_> = self.cells.chunks(self.header.width).collect();
        let puzzle = AnyPuzzle::from_rows(self.header.game, &rows).expect("the cells were checked");
        Question { puzzle, moves: self.header.moves }
    }
}

/// The parse error for `rows[index]`, which has the wrong length, with a hint at the likely reason.
fn wrong_length(
    Header { game, width, height, .. }: Header,
    rows: &[Row],
    index: usize,
) -> Mismatch {
    let row = &rows[index];
    let found = row.width();
    let extra = row.numbers.iter().find(|number| number.column as usize >= width);
    let cause = Cause::RowLength { row: index + 1, found, expected: width };
    let reach = row.title.map_or(row.start, |title| title.at);
    let mismatch = Mismatch::new(extra.map_or(row.end, |number| number.at), cause).reaching(reach);
    let is_usual = index == 0 && rows.get(1).is_some_and(|next| next.width() == found);
    let hint = match game {
        _ if found == 1 && row.end - row.start == width as Place => Some(Hint::Spaces),
        _ if row.cells > row.len() => Some(Hint::SheetShape),
        Game::Bricks if is_usual && found == height => Some(Hint::Swapped { width, height }),
        Game::Tiles if is_usual => Some(Hint::WrongSize { size: width, width: found }),
        _ => None,
    };
    Mismatch { hint, ..mismatch }
}
