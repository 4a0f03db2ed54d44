//! When no reading fits: the fault of the one that the writer most likely meant.

use std::io::Read;

use tilefall_core::Game::{Bricks, Tiles};

use super::parser::{Layout, Parser};
use super::shapes::{Fit, missing, wrong_length};
use super::slip::is_tile;
use crate::fault::Fault;
use crate::scan::{LONGEST_ROW, Row};
use crate::{Hint, Part};

impl<R: Read> Parser<R> {
    /// Whether three numbers at `at` are followed by a row as long as their W or their H.
    pub(super) fn is_wall_begun(&mut self, at: usize) -> bool {
        let Some(header) = self.ahead.row(at).filter(|_| self.allows(Bricks)) else { return false };
        let [_, width, height] = header.values()[..] else { return false };
        let found = self.ahead.width(at + 1) as u32;
        found > 0 && (found == width || found == height)
    }

    /// For a lone number that is followed by `next`.
    pub(super) fn blame_numbered(&mut self, size: usize, next: &Row) -> Fault {
        let after = self.ahead.width(2);
        let is_flowed =
            next.len() > size + 1 && next.len() > 4 && (after <= 1 || next.len() > LONGEST_ROW);
        if is_flowed {
            return self.blame_flow();
        }
        let is_wall = self.is_meant_as_header(size, next);
        let fit = if is_wall { self.ahead.wall(1) } else { self.ahead.board(0) };
        let mut fault = self.fault_of(fit);
        if !is_wall && next.len() != size && after == next.len() {
            fault = fault.hint(Hint::WrongSize { size, width: after });
        }
        if self.game().is_none() && next.len() == 3 && (size == 3 || size == after) {
            let game = if is_wall { Bricks } else { Tiles };
            return fault.hint(Hint::ReadAs(game));
        }
        fault
    }

    /// Whether the line after a lone `size` is a wall's header rather than a board's first row.
    fn is_meant_as_header(&mut self, size: usize, line: &Row) -> bool {
        if let Some(game) = self.forced {
            return game == Bricks;
        }
        let (after, last_game) = (self.ahead.width(2), self.tally.game);
        let expects_wall = size == 1 || last_game == Some(Bricks);
        if line.len() != 3 {
            return expects_wall && line.len() != size && after != size;
        }
        // A 3×3 board whose second row is the faulty one.
        if size == 3 && line.values().into_iter().all(is_tile) {
            let third = self.ahead.width(3);
            if third >= 3 && third != after {
                return false;
            }
        }
        if self.is_wall_begun(1) {
            last_game != Some(Tiles) || size != after
        } else {
            expects_wall || size != 3 && after != size && after != 3
        }
    }

    /// For a case that starts with the several numbers of `row`.
    pub(super) fn blame_headless(&mut self, row: &Row) -> Fault {
        let (length, next) = (row.len(), self.ahead.width(1));
        let size = u64::from(row.first().value);
        let is_one_board = size * size + 1 == length as u64 && next != length || row.continues;
        let is_flowed = match length {
            0..=3 => false,
            4..=LONGEST_ROW => next <= 1 || is_one_board && next.abs_diff(length) > 1,
            _ => next != length || row.continues || size * size + 1 == length as u64,
        };
        let is_wall = self.game() == Some(Bricks)
            || self.is_wall_begun(0)
            || self.game().is_none() && length == 3 && next == 0;
        let is_extra_row =
            matches!(self.layout, Some(Layout::Rows { width, .. }) if width == length);
        if is_flowed && !is_extra_row {
            self.blame_flow()
        } else if is_wall {
            let fit = self.ahead.wall(0);
            self.fault_of(fit)
        } else {
            let fault = if next > 1 && next != length && self.ahead.width(2) == next {
                wrong_length(row, next, Part::Row { row: 1, height: next })
            } else {
                let fit = self.ahead.square(0);
                self.fault_of(fit)
            };
            fault.hint(Hint::MustBeSquare)
        }
    }

    fn fault_of(&mut self, fit: Fit) -> Fault {
        fit.err().unwrap_or_else(|| self.unplaced().hint(Hint::NameTheGame))
    }

    /// The fault of numbers that fit only a reading that is not allowed where they stand.
    pub(super) fn unplaced(&mut self) -> Fault {
        let record = self.ahead.get(0);
        missing(record, Part::Case)
    }
}
