//! Parses puzzles written as rows under a header: the size `N` above a 2048 board, and `N W H`
//! (marbles, width and height) above a brick wall.

use tilefall_core::Game;

use super::found::{FoundCase, Header};
use super::reading::{EarlierCases, Piece, Reading, Tier};
use crate::mismatch::Mismatch;
use crate::scan::{Place, Row, Title, TitleKind};
use crate::{Cause, Hint};

/// What to assume about numbers that are alone on their lines. Such a number may be a 2048 board's
/// size, a count of cases or an expected answer, so the caller tries each combination.
#[derive(Clone, Copy)]
pub struct Assumptions {
    /// Whether the text's first number is a count of cases, even if it could be a board's size.
    pub is_counted: bool,
    /// Whether a lone number below a case may be that case's answer.
    pub has_answers: bool,
}

pub fn read(
    rows: &[Row],
    assumptions: Assumptions,
    game: Option<Game>,
    before: &EarlierCases,
) -> Reading {
    let mut walk = Walk::new(rows, assumptions, game, before);
    let mismatch = walk.run().err();
    let Walk { mut reading, after_last_case, last, .. } = walk;
    if assumptions.is_counted {
        reading.demote(Tier::Counted);
    }
    if mismatch.is_some() {
        reading.trim();
    }
    reading.resolve_lone_numbers(before, assumptions.has_answers);
    reading.mismatch = reading.mismatch.take().or(mismatch);
    if reading.mismatch.is_some() && last.is_some_and(|last| last.game == Game::Bricks) {
        allow_scratch(&mut reading, after_last_case, assumptions, before);
    }
    if game.is_none() && before.last.is_none_or(|last| last.game == Game::Tiles) {
        doubt_lone_wall(&mut reading);
    }
    reading
}

/// The state of one pass down the rows.
struct Walk<'a> {
    /// The rows that have not been read yet.
    rest: &'a [Row],
    /// The rows below the latest case.
    after_last_case: &'a [Row],
    assumptions: Assumptions,
    game: Option<Game>,
    reading: Reading,
    /// The header of the latest case.
    last: Option<Header>,
    /// How many cases in a row were read last, with no line of a single number (a count or an
    /// answer) between them.
    run: u64,
    /// How many numbers alone on their lines have come since the latest case.
    lone_numbers: u64,
    /// Whether 1 could be the answer to the latest case: it is a wall, or a board with no tile
    /// above 1.
    may_be_one: bool,
}

impl<'a> Walk<'a> {
    fn new(
        rows: &'a [Row],
        assumptions: Assumptions,
        game: Option<Game>,
        before: &EarlierCases,
    ) -> Self {
        Self {
            rest: rows,
            after_last_case: rows,
            assumptions,
            game,
            reading: Reading::default(),
            last: before.last,
            run: before.waiting,
            lone_numbers: 0,
            may_be_one: before.last.is_some_and(|last| last.game == Game::Bricks),
        }
    }

    fn run(&mut self) -> Result<(), Mismatch> {
        // Why the single-number lines since the latest case could not be read as a board's size. Of
        // several such errors, this is the one that got furthest into the text.
        let mut no_board: Option<Mismatch> = None;
        while let [row, below @ ..] = self.rest {
            if row.is_empty() {
                self.rest = below;
                continue;
            }
            match (self.case(row, below), row.lone()) {
                (Some(Ok(found)), _) => {
                    self.take(found, below);
                    no_board = None;
                }
                (outcome, Some(number)) => {
                    no_board = furthest(no_board, outcome.and_then(Result::err));
                    self.reading.pieces.push(Piece::Lone(number));
                    self.lone_numbers += 1;
                    self.rest = below;
                }
                (outcome, None) => {
                    let mismatch = furthest(no_board, outcome.and_then(Result::err));
                    let mismatch = mismatch.unwrap_or_else(|| self.no_header(row));
                    return Err(self.extra_row(row).unwrap_or(mismatch));
                }
            }
        }
        match no_board {
            Some(mismatch) if self.last.is_none() => Err(mismatch),
            _ => Ok(()),
        }
    }

    /// Reads the case that has `row` as its header. `None` if the row cannot be a header at all.
    fn case(&self, row: &Row, below: &[Row]) -> Option<Result<FoundCase, Mismatch>> {
        let game = match row.len() {
            1 if self.may_head_board(row, below) => Game::Tiles,
            3 if may_head_wall(row) => Game::Bricks,
            _ => return None,
        };
        if self.game.is_some_and(|named| named != game) || row.columns() != (0..row.len()) {
            return None;
        }
        let header = Header::read(&row.numbers);
        Some(header.and_then(|header| FoundCase::in_rows(header, row.start..row.end, below)))
    }

    /// Whether a row of one number may be the size of a 2048 board below it. The hard case is `1`,
    /// which may also be a count of cases or an answer.
    fn may_head_board(&self, row: &Row, below: &[Row]) -> bool {
        if self.assumptions.is_counted && self.reading.pieces.is_empty() {
            return false;
        }
        if !row.values().eq([1]) {
            return true;
        }
        let is_answer =
            self.assumptions.has_answers && self.may_be_one && self.lone_numbers < self.run;
        let has_cell = match below {
            [cell, ..] if cell.len() > 1 => false,
            // If a longer row follows the number below the `1`, that number is a board's size and
            // not the cell of a 1×1 board, unless a title line comes between them.
            [_, next, ..] => next.len() <= 1 || next.title.is_some(),
            _ => true,
        };
        has_cell && !is_answer
    }

    fn take(&mut self, found: FoundCase, below: &'a [Row]) {
        let header = found.header;
        self.rest = &below[header.height..];
        self.after_last_case = self.rest;
        self.last = Some(header);
        self.run = if self.lone_numbers > 0 { 1 } else { self.run + 1 };
        self.lone_numbers = 0;
        self.may_be_one = header.game == Game::Bricks || found.cells.iter().all(|&tile| tile <= 1);
        self.reading.pieces.push(Piece::Case(found));
    }

    fn no_header(&self, row: &Row) -> Mismatch {
        // If only the first number was read, and it was assumed to be a count of cases, rank this
        // failure as having made no progress, so that another parse's error is shown.
        let reach = if self.assumptions.is_counted && self.last.is_none() { 0 } else { row.start };
        let cause = Cause::NoHeader { found: row.len() };
        Mismatch::new(row.start, cause).reaching(reach).or_hint(Hint::Formats)
    }

    /// If `row` comes straight after a case and has that case's width, the case has a row too many.
    /// Then this drops the case, and returns the mismatch.
    fn extra_row(&mut self, row: &Row) -> Option<Mismatch> {
        if self.lone_numbers > 0 || row.is_apart {
            return None;
        }
        let last = self.last?;
        // Three numbers above a longer row are more likely the header of a faulty wall.
        let is_header = row.len() == 3 && self.rest.get(1).is_some_and(|next| next.len() > 3);
        if is_header || row.len() != last.width && row.cells != last.width {
            return None;
        }
        self.reading.pieces.pop();
        // If the count of cases above the brick wall equals its width, it may really be a 2048
        // board's size, and the wall's header a top row with numbers missing.
        let count = self.reading.pieces.last().and_then(Piece::lone);
        let may_be_board = count.is_some_and(|count| count.value as usize == last.width);
        self.reading.needs_game = self.game.is_none() && last.game == Game::Bricks && may_be_board;
        let cause = Cause::ExtraRow { height: last.height };
        Some(Mismatch::new(row.start, cause).or_hint(Hint::CheckSize))
    }
}

/// Whether a row of three numbers may be a wall's header. Under a title such as `N = 4`, it must
/// start with that N.
fn may_head_wall(row: &Row) -> bool {
    match row.title {
        Some(Title { kind: TitleKind::Size(n), .. }) => row.numbers[0].value == n,
        _ => true,
    }
}

/// The mismatch that got further into the text, or `first` if they got equally far.
fn furthest(first: Option<Mismatch>, second: Option<Mismatch>) -> Option<Mismatch> {
    [second, first].into_iter().flatten().max_by_key(|mismatch| mismatch.reach)
}

/// Rescues a failed parse by ignoring `rest`, the rows after the last brick wall, as scratch notes.
/// They must be set apart from that wall and hold nothing like a wall's header, and no count may
/// promise more cases.
fn allow_scratch(
    reading: &mut Reading,
    rest: &[Row],
    assumptions: Assumptions,
    before: &EarlierCases,
) {
    let Some(start) = rest.iter().position(|row| !row.is_empty()) else { return };
    let is_apart = start > 0 || rest[0].is_apart;
    let has_header = rest.windows(2).any(|pair| pair[0].len() == 3 && pair[1].len() != 3);
    let spoils_wall =
        |it: &Mismatch| it.at < rest[0].start || matches!(it.cause, Cause::ExtraRow { .. });
    if !is_apart || has_header || reading.mismatch.as_ref().is_some_and(spoils_wall) {
        return;
    }
    reading.trim();
    if reading.resolve_lone_numbers(before, assumptions.has_answers) == 0 {
        reading.mismatch = None;
        reading.scratch = Some(rest[start].start);
        reading.demote(Tier::Forgiven);
    }
}

/// Refuses a text's only wall if it may really be a board with a typo, and asks for the game to be
/// named. For example, the lines `3`, `2 3 2`, `1 1 1` and `2 2 2` are one wall under a wrong
/// count, or a 3×3 board with a mistyped 3.
fn doubt_lone_wall(reading: &mut Reading) {
    let is_wall = |piece: &Piece| piece.case().is_some_and(|it| it.header.game == Game::Bricks);
    if reading.pieces.iter().filter(|piece| is_wall(piece)).count() != 1 {
        return;
    }
    let Some(index) = reading.pieces.iter().position(is_wall) else { return };
    let [.., Piece::Count(number) | Piece::Lone(number), Piece::Case(wall)] =
        &reading.pieces[..=index]
    else {
        return;
    };
    let Header { width, height, .. } = wall.header;
    // If the number above the brick wall is really a 2048 board's size, the wall's header of three
    // numbers would be a row of that board, with at most one number too many or too few.
    let is_inside_board = number.value.abs_diff(3) <= 1 && height < number.value as usize;
    if wall.header.could_be_top_row(number.value) {
        let cause = Cause::BoardOrWall { size: width };
        reading.mismatch = Some(Mismatch::new(wall.span.start, cause).reaching(Place::MAX));
    } else if !is_inside_board || reading.mismatch.is_none() {
        return;
    }
    reading.needs_game = true;
    reading.pieces.truncate(index - 1);
}
