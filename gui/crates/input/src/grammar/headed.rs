//! Rows with every header: `N` above each board, and `N W H` above each wall.

use tilefall_core::Game;

use super::found::{Found, Header};
use super::reading::{Before, Piece, Rank, Reading};
use crate::fault::Fault;
use crate::scan::{Place, Row, Title, TitleKind};
use crate::{Cause, Hint};

/// Two things that a lone number cannot show by itself, so each way is tried.
#[derive(Clone, Copy)]
pub struct Form {
    /// Whether the first is a count, even if it could head a board.
    pub is_counted: bool,
    pub has_answers: bool,
}

pub fn read(rows: &[Row], form: Form, game: Option<Game>, before: &Before) -> Reading {
    let mut walk = Walk::new(rows, form, game, before);
    let fault = walk.run().err();
    let Walk { mut reading, after_last_case, last, .. } = walk;
    if form.is_counted {
        reading.lower(Rank::Counted);
    }
    if fault.is_some() {
        reading.trim();
    }
    reading.settle(before, form.has_answers);
    reading.fault = reading.fault.take().or(fault);
    if reading.fault.is_some() && last.is_some_and(|last| last.game == Game::Bricks) {
        allow_scratch(&mut reading, after_last_case, form, before);
    }
    if game.is_none() && before.last.is_none_or(|last| last.game == Game::Tiles) {
        doubt_lone_wall(&mut reading);
    }
    reading
}

struct Walk<'a> {
    rest: &'a [Row],
    after_last_case: &'a [Row],
    form: Form,
    game: Option<Game>,
    reading: Reading,
    last: Option<Header>,
    /// The cases in the latest run of them, and the lone numbers since.
    run: u64,
    lones: u64,
    /// Whether 1 could be the answer to the last case.
    may_be_one: bool,
}

impl<'a> Walk<'a> {
    fn new(rows: &'a [Row], form: Form, game: Option<Game>, before: &Before) -> Self {
        Self {
            rest: rows,
            after_last_case: rows,
            form,
            game,
            reading: Reading::default(),
            last: before.last,
            run: before.waiting,
            lones: 0,
            may_be_one: before.last.is_some_and(|last| last.game == Game::Bricks),
        }
    }

    fn run(&mut self) -> Result<(), Fault> {
        // Why the lone numbers since the last case head no board.
        let mut no_board: Option<Fault> = None;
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
                    self.lones += 1;
                    self.rest = below;
                }
                (outcome, None) => {
                    let fault = furthest(no_board, outcome.and_then(Result::err));
                    let fault = fault.unwrap_or_else(|| self.no_header(row));
                    return Err(self.extra_row(row).unwrap_or(fault));
                }
            }
        }
        no_board.filter(|_| self.last.is_none()).map_or(Ok(()), Err)
    }

    /// The case that this row heads. `None` if it is no header.
    fn case(&self, row: &Row, below: &[Row]) -> Option<Result<Found, Fault>> {
        let game = match row.len() {
            1 if self.may_head_board(row, below) => Game::Tiles,
            3 if may_head_wall(row) => Game::Bricks,
            _ => return None,
        };
        if self.game.is_some_and(|named| named != game) || row.columns() != (0..row.len()) {
            return None;
        }
        let header = Header::read(&row.numbers);
        Some(header.and_then(|header| Found::in_rows(header, row.start..row.end, below)))
    }

    fn may_head_board(&self, row: &Row, below: &[Row]) -> bool {
        if self.form.is_counted && self.reading.pieces.is_empty() {
            return false;
        }
        if !row.values().eq([1]) {
            return true;
        }
        let is_answer = self.form.has_answers && self.may_be_one && self.lones < self.run;
        let has_cell = match below {
            [cell, ..] if cell.len() > 1 => false,
            // The number below is rather the N of these rows.
            [_, next, ..] => next.len() <= 1 || next.title.is_some(),
            _ => true,
        };
        has_cell && !is_answer
    }

    fn take(&mut self, found: Found, below: &'a [Row]) {
        let header = found.header;
        self.rest = &below[header.height..];
        self.after_last_case = self.rest;
        self.last = Some(header);
        self.run = if self.lones > 0 { 1 } else { self.run + 1 };
        self.lones = 0;
        self.may_be_one = header.game == Game::Bricks || found.cells.iter().all(|&tile| tile <= 1);
        self.reading.pieces.push(Piece::Case(found));
    }

    fn no_header(&self, row: &Row) -> Fault {
        // Taking the first number for a count is no progress.
        let reach = if self.form.is_counted && self.last.is_none() { 0 } else { row.start };
        let cause = Cause::NoHeader { found: row.len() };
        Fault::new(row.start, cause).reaching(reach).or_hint(Hint::Formats)
    }

    /// A row that goes on where a case ended shows that case to be wrong.
    fn extra_row(&mut self, row: &Row) -> Option<Fault> {
        let last = self.last.filter(|_| self.lones == 0 && !row.is_apart)?;
        // Three numbers above rows of another length are rather the header of a faulty wall.
        let is_header = row.len() == 3 && self.rest.get(1).is_some_and(|next| next.len() > 3);
        if is_header || row.len() != last.width && row.cells != last.width {
            return None;
        }
        self.reading.pieces.pop();
        // Under a count that is its width, the wall may be a board whose top row lacks numbers.
        let count = self.reading.pieces.last().and_then(Piece::lone);
        let may_be_board = count.is_some_and(|count| count.value as usize == last.width);
        self.reading.needs_game = self.game.is_none() && last.game == Game::Bricks && may_be_board;
        let cause = Cause::ExtraRow { height: last.height };
        Some(Fault::new(row.start, cause).or_hint(Hint::CheckSize))
    }
}

/// Under `N = 4`, a header would start with that N.
fn may_head_wall(row: &Row) -> bool {
    match row.title {
        Some(Title { kind: TitleKind::Size(n), .. }) => row.numbers[0].value == n,
        _ => true,
    }
}

/// Of two that reach as far, the first.
fn furthest(first: Option<Fault>, second: Option<Fault>) -> Option<Fault> {
    [second, first].into_iter().flatten().max_by_key(|fault| fault.reach)
}

/// Ignores the numbers that are set apart after the last wall, unless a wall seems to be among them.
fn allow_scratch(reading: &mut Reading, rest: &[Row], form: Form, before: &Before) {
    let Some(start) = rest.iter().position(|row| !row.is_empty()) else { return };
    let is_apart = start > 0 || rest[0].is_apart;
    let has_header = rest.windows(2).any(|pair| pair[0].len() == 3 && pair[1].len() != 3);
    let spoils_wall =
        |it: &Fault| it.at < rest[0].start || matches!(it.cause, Cause::ExtraRow { .. });
    if !is_apart || has_header || reading.fault.as_ref().is_some_and(spoils_wall) {
        return;
    }
    reading.trim();
    if reading.settle(before, form.has_answers) == 0 {
        reading.fault = None;
        reading.scratch = Some(rest[start].start);
        reading.lower(Rank::Forgiven);
    }
}

/// A wall with no other beside it, under a count, may be the top of a board with a slip.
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
    // Its header would be a row of that board, give or take a number.
    let is_inside_board = number.value.abs_diff(3) <= 1 && height < number.value as usize;
    if wall.header.could_be_top_row(number.value) {
        let cause = Cause::BoardOrWall { size: width };
        reading.fault = Some(Fault::new(wall.span.start, cause).reaching(Place::MAX));
    } else if !is_inside_board || reading.fault.is_none() {
        return;
    }
    reading.needs_game = true;
    reading.pieces.truncate(index - 1);
}
