//! Text that is one game only if something is forgiven, while the other game is one slip away.

use std::io::Read;

use tilefall_core::tiles::Board5;
use tilefall_core::{Game, Puzzle};

use super::parser::Parser;
use super::shapes::{announce, wrong_length};
use crate::fault::Fault;
use crate::scan::{LONGEST_ROW, Row};
use crate::{Cause, Hint, Part};

pub fn is_tile(value: u32) -> bool {
    Board5::from_rows(&[[value]]).is_ok()
}

impl<R: Read> Parser<R> {
    /// Whether the lines ahead plainly are a puzzle in rows, whatever is wrong with it.
    pub(super) fn are_rows_ahead(&mut self) -> bool {
        // The last lone number of two at most may be an N.
        let at = (0..2).take_while(|&at| self.ahead.width(at) == 1).count();
        let size = at
            .checked_sub(1)
            .and_then(|at| self.ahead.row(at))
            .map_or(0, |row| row.first().value as usize);
        let length = self.ahead.width(at);
        self.are_rows(at, size, size)
            || self.is_wall_in_rows(at)
            || self.is_counted_wall_in_rows()
            || (length.max(4) - 1..=length + 1).any(|side| self.slips(at, side, side) == Some(1))
    }

    /// Whether the lines ahead are a board that lacks only its last rows.
    pub(super) fn is_board_cut_off(&mut self) -> bool {
        match self.ahead.row(0) {
            Some(row) if row.len() == 1 => {
                let size = row.first().value as usize;
                size <= LONGEST_ROW && self.are_rows(1, size, size)
            }
            Some(row) => {
                row.len() > 3
                    && self.slips(0, row.len(), row.len() - 1) == Some(0)
                    && row.values().into_iter().all(is_tile)
            }
            None => false,
        }
    }

    pub(super) fn is_wall_in_rows(&mut self, at: usize) -> bool {
        let header = self.ahead.row(at).map(|row| row.values()).unwrap_or_default();
        let [_, width, height] = header[..] else { return false };
        self.are_rows(at + 1, width as usize, height as usize)
    }

    /// Whether the lines ahead are a count and a wall in rows, though a row or its header has a slip.
    pub(super) fn is_counted_wall_in_rows(&mut self) -> bool {
        self.allows(Game::Bricks)
            && self.ahead.width(0) == 1
            && (self.is_wall_in_rows(1) || self.wall_under_slipped_header().is_some())
    }

    /// The width and height of a wall whose rows follow a count and a header that has a number too
    /// few or too many.
    fn wall_under_slipped_header(&mut self) -> Option<(usize, usize)> {
        let header: Vec<_> = self.ahead.row(1)?.values().into_iter().map(|n| n as usize).collect();
        let found = self.ahead.width(2);
        let sizes = match header[..] {
            // Whichever number was lost, the last is H or W.
            [_, last] if found > 2 => vec![(found, last), (last, 2)],
            [_, a, b, c] => vec![(a, b), (a, c), (b, c)],
            _ => return None,
        };
        let fits = |&(width, height): &(usize, usize)| {
            width.min(height) > 1 && self.slips(2, width, height) == Some(0)
        };
        sizes.into_iter().filter(fits).max()
    }

    /// Whether the lines start as rows of `width` do, or all are such rows but for one slip.
    pub(super) fn are_rows(&mut self, at: usize, width: usize, height: usize) -> bool {
        width > 1
            && height > 1
            && (self.ahead.width(at) == width && [0, 1, width].contains(&self.ahead.width(at + 1))
                || self.slips(at, width, height).is_some())
    }

    /// How many numbers are missing or extra in `height` rows, if it is at most one.
    fn slips(&mut self, at: usize, width: usize, height: usize) -> Option<usize> {
        let rows = (height < LONGEST_ROW).then_some(at..at + height)?;
        rows.into_iter().try_fold(0, |slips, at| {
            Some(slips + self.ahead.width(at).abs_diff(width)).filter(|&slips| slips <= 1)
        })
    }

    /// Refuses the wall in records `at..end` if they start a board of `side` rows with one slip,
    /// unless the walls go on as they should.
    pub(super) fn refuse_slipped_board(
        &mut self,
        at: usize,
        side: usize,
        end: usize,
        promises_more: bool,
    ) -> Result<(), Fault> {
        if self.forced.is_some() || self.game() == Some(Game::Bricks) || !(2..=4).contains(&side) {
            return Ok(());
        }
        let Some(header) = self.ahead.row(at) else { return Ok(()) };
        let strangers: Vec<_> =
            header.numbers.iter().filter(|number| !is_tile(number.value)).collect();
        let slip = match strangers[..] {
            [] if side == 3 && end == at + 2 && self.slips(at, 3, 3) == Some(1) => {
                let Some(row) = self.ahead.row(at + 1) else { return Ok(()) };
                return self.refuse_unless_walls_go_on(wrong_length(&row, 3, Part::Case), end);
            }
            [stranger] if side == 3 => stranger.spot.fault(Cause::TwoWays),
            [] | [_] if side == 2 => wrong_length(&header, side, Part::Case),
            [] if side == 4 => wrong_length(&header, side, Part::Case),
            _ => return Ok(()),
        };
        // A wall that is longer than the board would take more than one slip.
        let is_board = end <= at + side
            && (at + 1..at + side).all(|at| {
                self.ahead
                    .row(at)
                    .is_some_and(|row| row.len() == side && row.values().into_iter().all(is_tile))
            });
        if !is_board || end == at + side && !promises_more {
            return Ok(());
        }
        self.refuse_unless_walls_go_on(slip, end)
    }

    fn refuse_unless_walls_go_on(&mut self, slip: Fault, end: usize) -> Result<(), Fault> {
        let next = end + usize::from(self.ahead.width(end) <= 1);
        if self.ahead.wall(next).is_ok() {
            return Ok(());
        }
        let message = Cause::TwoWays;
        Err(slip.spot.fault(message).hint(Hint::NameTheGame))
    }

    /// Refuses 4×4 boards with no N lines after a count, if a row is left over, and the lines are
    /// also a wall four wide with a number too many in its header.
    pub(super) fn refuse_long_header(&mut self, header: &Row) -> Result<(), Fault> {
        // Only a header that could name such a wall is worth waiting for the lines after the board.
        let may_be_wall = self.game().is_none()
            && header.len() == 4
            && header.values()[1..].iter().filter(|&&size| size >= 4).count() > 1;
        let is_wall = may_be_wall
            && matches!(self.wall_under_slipped_header(), Some((4, height @ 4..))
                if self.ahead.width(2 + height) != 4);
        if !is_wall {
            return Ok(());
        }
        let slip = wrong_length(header, 3, Part::Header);
        let message = Cause::TwoWays;
        Err(slip.spot.fault(message).hint(Hint::NameTheGame))
    }

    /// Refuses a 3×3 board with no N line after a lone 1, if it is also a wall with a wrong W.
    pub(super) fn refuse_slipped_wall(&mut self, header: &Row) -> Result<(), Fault> {
        if self.game().is_some() || header.len() != 3 {
            return Ok(());
        }
        let Ok(wall) = announce(&header.numbers) else { return Ok(()) };
        let height = wall.question.puzzle.height();
        if height < 2 || !(2..2 + height).all(|at| self.ahead.width(at) == 3) {
            return Ok(());
        }
        let message = Cause::TwoWays;
        Err(header.numbers[1].spot.fault(message).hint(Hint::NameTheGame))
    }
}
