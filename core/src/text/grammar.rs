//! Numbers and line ends to cases, once the game is known.

use super::case::header_length;
use super::{Case, Fault, Readable};
use crate::{Cell, Game};

/// What the current line is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Line {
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

    /// Takes a number, or `None` for the end of a line, and says whether that completed a case.
    pub fn take(&mut self, game: Game, number: Option<u32>) -> Result<bool, Fault> {
        let (width, height) = match (game, self.header) {
            (Game::Tiles, [side, ..]) => (side as usize, side as usize),
            (Game::Bricks, [_, width, height]) => (width as usize, height as usize),
        };
        let (line, expected) = match game {
            _ if self.in_rows => (Line::Row, width),
            Game::Bricks if self.walls_left == 0 => (Line::Count, 1),
            _ => (Line::Header, header_length(game)),
        };
        match number {
            Some(_) if self.next.column >= expected => Err(Fault::LongLine { expected }),
            Some(number) => self.take_number(line, expected, number).map(|()| false),
            None if self.next.column < expected => Err(Fault::ShortLine { expected }),
            None => Ok(self.end_line(line, height)),
        }
    }

    fn take_number(&mut self, line: Line, length: usize, number: u32) -> Result<(), Fault> {
        let cell = self.next;
        self.next.column = cell.column.wrapping_add(1);
        if let (Line::Row, Some(case)) = (line, &mut self.case) {
            return case.puzzle.fill(cell, number).map_err(Fault::Puzzle);
        }
        if let Some(slot) = self.header.get_mut(cell.column) {
            *slot = number;
        }
        if line == Line::Header && self.next.column == length {
            let header = self.header.get(..length).unwrap_or_default();
            let case = self.case.insert(Case::from_header(header).map_err(Fault::Puzzle)?);
            case.number = self.cases_read.saturating_add(1);
        }
        Ok(())
    }

    fn end_line(&mut self, line: Line, height: usize) -> bool {
        self.next.column = 0;
        match line {
            Line::Count => [self.walls_left, ..] = self.header,
            Line::Header => (self.in_rows, self.next.row) = (true, 0),
            Line::Row => {
                self.next.row = self.next.row.wrapping_add(1);
                self.in_rows = self.next.row < height;
            }
        }
        let complete = line == Line::Row && !self.in_rows;
        if complete {
            self.walls_left = self.walls_left.saturating_sub(1);
            self.cases_read = self.cases_read.saturating_add(1);
        }
        complete
    }

    /// Whether the text may end here.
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
