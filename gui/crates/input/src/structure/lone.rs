//! A number alone on its line: part of the judge's format, or else a count, or else an answer.

use std::io::Read;

use tilefall_core::Game::{Bricks, Tiles};
use tilefall_core::MAX_MOVES;

use super::flow::Grade;
use super::parser::{Layout, Parser};
use super::shapes::missing;
use super::slip::is_tile;
use crate::Part;
use crate::fault::Fault;
use crate::scan::{Gap, LONGEST_ROW, Number, Record, Row};

/// With more cases than this unanswered, lone numbers are their answers, and no more is tried.
const LONG_LIST: u64 = 64;

impl<R: Read> Parser<R> {
    pub(super) fn lone(&mut self, row: &Row) -> Result<(), Fault> {
        let number = row.first();
        if self.tally.cases == 0 {
            self.ahead.drop_comment(1, |_| true);
        }
        let next = match self.ahead.get(1) {
            Record::Fault(fault) => return Err(fault),
            Record::Row(next) => Some(next),
            _ => None,
        };
        let size = number.value as usize;
        let is_announced = matches!(row.gap, Gap::Title { announces_answer: true, .. })
            && self.tally.unanswered() > 0;
        match next {
            None if self.tally.cases > 0 => self.bare_answer(number),
            None if size == 0 => Err(self.no_puzzle(&number.spot)),
            None if self.forced == Some(Bricks) => Err(missing(self.ahead.get(1), Part::Header)),
            None => self.ahead.board(0).map(drop),
            Some(next) if is_announced && (next.len() == 1 || !next.gap.is_none()) => {
                self.bare_answer(number)
            }
            Some(next) if next.len() == 1 => self.before_lone(number, &next),
            Some(next) => self.before_row(number, &next),
        }
    }

    fn bare_answer(&mut self, number: &Number) -> Result<(), Fault> {
        if self.tally.unanswered() == 0 {
            return self.strays();
        }
        self.tally.answer(number);
        self.ahead.take(1);
        Ok(())
    }

    /// The N of a board, the T of some walls, or what stands before a board with no N line.
    fn before_row(&mut self, number: &Number, next: &Row) -> Result<(), Fault> {
        let size = number.value as usize;
        if self.allows(Tiles)
            && let Ok(fit) = self.ahead.board(0)
        {
            self.accept(fit, true);
            return Ok(());
        }
        if self.allows(Bricks)
            && let Ok(fit) = self.ahead.wall(1)
        {
            self.refuse_slipped_board(1, size, fit.1, size > 1)?;
            self.tally.count_or_answer(number.clone(), Bricks);
            self.accept(fit, true);
            return Ok(());
        }
        if let Some(game) = self.one_line_case_follows() {
            self.tally.count_or_answer(number.clone(), game);
            self.ahead.take(1);
            return Ok(());
        }
        let square = if self.game() == Some(Bricks) { None } else { self.ahead.square(1).ok() };
        let square_end = square.map(|(_, end)| end);
        // Short lines after a large N may be one board, wrapped, unless gaps set a square apart.
        let may_flow = square_end.is_none_or(|end| {
            self.tally.cases == 0 && size > next.len() && !self.ahead.has_gap_only_at(end, 2)
        });
        let least = if square_end.is_some() { Grade::Whole } else { Grade::Partial };
        let is_oversized = size >= LONGEST_ROW && next.len() == size;
        if may_flow && !is_oversized && self.flow(least, 0) {
            return Ok(());
        }
        let could_be_answer =
            self.tally.unanswered() > 0 && (is_tile(number.value) || self.game() == Some(Bricks));
        if let Some(end) = square_end {
            let is_count = size == 1 || size > 1 && self.square_follows(end);
            if !is_count && !could_be_answer {
                return Err(self.blame_numbered(size, next));
            }
            if size == 1 {
                self.refuse_slipped_wall(next)?;
            }
            self.refuse_long_header(next)?;
            self.tally.count_or_answer(number.clone(), Tiles);
            self.ahead.take(1);
            return Ok(());
        }
        let is_board_begun = self.allows(Tiles)
            && (size != 3 || self.game() == Some(Tiles))
            && (next.len() == size || size > 1 && self.ahead.width(2) == size);
        if could_be_answer && !is_board_begun {
            return self.bare_answer(number);
        }
        Err(self.blame_numbered(size, next))
    }

    fn square_follows(&mut self, at: usize) -> bool {
        let is_answer = self.ahead.width(at) <= 1;
        self.ahead.square(at + usize::from(is_answer)).is_ok()
    }

    /// Whether the second of two lone numbers is the N of the rows after it, sound or not.
    fn is_size_of_rows(&mut self, size: usize) -> bool {
        let width = self.ahead.width(2);
        self.allows(Tiles)
            && size > 1
            && (matches!(self.ahead.get(2), Record::Fault(_))
                || width == size && size != 3
                || width > 1 && self.ahead.wall(2).is_err() && self.are_rows(2, size, size))
    }

    /// Takes cases that start with lone numbers, if there are too many numbers to be answers.
    fn flow_from_lone(&mut self, may_be_board: bool, has_rows: bool) -> bool {
        let is_flowing = matches!(self.layout, Some(Layout::Flow(_)));
        // The smallest wall is four numbers.
        let answers = match self.tally.game {
            Some(Bricks) if is_flowing => 3,
            _ if is_flowing || may_be_board => 0,
            _ => self.tally.unanswered().max(3),
        };
        let least = if self.tally.cases == 0 && !has_rows { Grade::Partial } else { Grade::Whole };
        answers <= LONG_LIST && self.flow(least, answers)
    }

    /// A count or an answer before the N or T of what follows, a 1×1 board, or the start of an
    /// input with one number on each line.
    fn before_lone(&mut self, number: &Number, next: &Row) -> Result<(), Fault> {
        let second = next.first().value;
        let may_be_board = number.value == 1
            && self.game() != Some(Bricks)
            && is_tile(second)
            && next.gap.title().is_none();
        // Only a size or a number of marbles could give the second number another meaning.
        if may_be_board && second as usize > MAX_MOVES {
            return self.ahead.board(0).map(|fit| self.accept(fit, true));
        }
        let has_rows = self.ahead.width(2) > 1;
        let is_board = self.is_size_of_rows(second as usize);
        let is_wall = has_rows && !is_board && self.allows(Bricks) && self.ahead.wall(2).is_ok();
        if !is_board && !is_wall {
            // Among boards, a 1 and a tile are one more, unless a second 1 makes the first a count.
            let is_plain = may_be_board && !has_rows && second != 1 && self.game() == Some(Tiles);
            if !is_plain && self.flow_from_lone(may_be_board, has_rows) {
                return Ok(());
            }
            if may_be_board && (!has_rows || second == 0 || self.ahead.square(2).is_ok()) {
                return self.ahead.board(0).map(|fit| self.accept(fit, true));
            }
        }
        // Nothing that follows could be counted, or a count has just been given.
        let starts_nothing = self.tally.cases == 0 && !has_rows && !is_board && second != 1;
        if starts_nothing || self.tally.awaits_first_case() {
            return Err(self.blame_flow());
        }
        let is_list = !has_rows && !is_board && (second != 1 || self.game() == Some(Bricks));
        if is_wall && self.tally.unanswered() > 0 || is_list && self.tally.cases > 0 {
            return self.bare_answer(number);
        }
        self.tally.count_or_answer(number.clone(), Tiles);
        self.ahead.take(1);
        Ok(())
    }
}
