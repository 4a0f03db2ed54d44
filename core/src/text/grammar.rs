//! Parses a stream of numbers and line ends into puzzles, once it is known whether the text is for
//! 2048 or for bricks.

use super::case::header_length;
use super::{Case, Fault, Readable, row};
use crate::{Cell, Game};

/// What a line of the input holds: the number of walls, a puzzle's header, or one of its rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum LineKind {
    Count,
    Header,
    Row,
}

#[derive(Clone, Debug)]
pub struct Grammar<T> {
    case: Option<Case<T>>,
    header: [u32; 3],
    /// The cell that the next number fills, or its place in a header.
    next: Cell,
    in_rows: bool,
    walls_left: u32,
    cases_read: u32,
}

impl<T: Readable> Grammar<T> {
    pub const fn new() -> Self {
        let next = Cell::new(0, 0);
        Self { case: None, header: [0; 3], next, in_rows: false, walls_left: 0, cases_read: 0 }
    }

    pub fn case(&self) -> Option<&Case<T>> {
        self.case.as_ref()
    }

    pub fn walls_left(&self) -> u32 {
        self.walls_left
    }

    /// Takes a number, or `None` for the end of a line, and says whether that completed a case.
    pub fn take(&mut self, game: Game, number: Option<u32>) -> Result<bool, Fault> {
        let (width, height) = self.size(game);
        let (kind, expected) = match game {
            _ if self.in_rows => (LineKind::Row, width),
            Game::Bricks if self.walls_left == 0 => (LineKind::Count, 1),
            _ => (LineKind::Header, header_length(game)),
        };
        match number {
            Some(_) if self.next.column >= expected => Err(Fault::LongLine { expected }),
            Some(number) => self.take_number(kind, expected, number).map(|()| false),
            None if self.next.column < expected => Err(Fault::ShortLine { expected }),
            None => Ok(self.end_line(kind, height)),
        }
    }

    /// The fast path: reads whole rows from the start of a line, for as long as their numbers are
    /// separated by single spaces. Returns the number of rows read, and whether they completed a
    /// case.
    #[inline]
    pub fn take_rows(&mut self, game: Game, bytes: &mut &[u8]) -> (u32, bool) {
        let (width, height) = self.size(game);
        let mut values = row::RowBuffer::default();
        let mut taken = 0;
        let mut are_digits = true;
        while let (true, Some(case)) = (self.in_rows, &mut self.case) {
            // `row::digits` is a fast parser for rows of one-digit numbers. After a row with a
            // longer number, stop trying it: whether it succeeds would be unpredictable.
            let rest = if are_digits { row::digits(bytes, width, &mut values) } else { None };
            are_digits = rest.is_some();
            let Some(rest) = rest.or_else(|| row::numbers(bytes, width, &mut values)) else {
                break;
            };
            let values = values.get(..width).unwrap_or_default();
            if case.puzzle.fill_row(self.next.row, values).is_err() {
                break;
            }
            *bytes = rest;
            taken += 1;
            if self.end_line(LineKind::Row, height) {
                return (taken, true);
            }
        }
        (taken, false)
    }

    fn size(&self, game: Game) -> (usize, usize) {
        match (game, self.header) {
            (Game::Tiles, [side, ..]) => (side as usize, side as usize),
            (Game::Bricks, [_, width, height]) => (width as usize, height as usize),
        }
    }

    fn take_number(&mut self, kind: LineKind, length: usize, number: u32) -> Result<(), Fault> {
        let cell = self.next;
        self.next.column = cell.column.wrapping_add(1);
        if let (LineKind::Row, Some(case)) = (kind, &mut self.case) {
            return case.puzzle.fill(cell, number).map_err(Fault::Puzzle);
        }
        if let Some(slot) = self.header.get_mut(cell.column) {
            *slot = number;
        }
        if kind == LineKind::Header && self.next.column == length {
            let header = self.header.get(..length).unwrap_or_default();
            let case = self.case.insert(Case::from_header(header).map_err(Fault::Puzzle)?);
            case.number = self.cases_read.saturating_add(1);
        }
        Ok(())
    }

    fn end_line(&mut self, kind: LineKind, height: usize) -> bool {
        self.next.column = 0;
        match kind {
            LineKind::Count => [self.walls_left, ..] = self.header,
            LineKind::Header => (self.in_rows, self.next.row) = (true, 0),
            LineKind::Row => {
                self.next.row = self.next.row.wrapping_add(1);
                self.in_rows = self.next.row < height;
            }
        }
        let complete = kind == LineKind::Row && !self.in_rows;
        if complete {
            self.walls_left = self.walls_left.saturating_sub(1);
            self.cases_read = self.cases_read.saturating_add(1);
        }
        complete
    }

    /// Checks that the text may end here.
    pub fn end(&self) -> Result<(), Fault> {
        if self.in_rows {
            Err(Fault::MissingRows)
        } else if self.walls_left > 0 {
            Err(Fault::MissingCases)
        } else if self.cases_read == 0 {
            Err(Fault::Empty)
        } else {
            Ok(())
        }
    }
}
