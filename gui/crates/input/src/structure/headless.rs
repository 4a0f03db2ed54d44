//! Several numbers where a case may start: a wall's header, the first row of a board with no N
//! line, a case all on one line, or a stray row.

use std::io::Read;

use tilefall_core::Game::{Bricks, Tiles};

use super::ahead::Ahead;
use super::flow::Grade;
use super::parser::{Layout, Parser};
use super::slip::is_tile;
use crate::fault::Fault;
use crate::scan::{LONGEST_ROW, Record, Row};
use crate::{Cause, Hint};

/// This many numbers could be a case: a 2×2 board with its N.
const SMALLEST_CASE: u64 = 5;
/// The shortest lines that may come from wrapping text.
const WRAPPED: usize = 6;

impl<R: Read> Parser<R> {
    pub(super) fn headless(&mut self, row: &Row) -> Result<(), Fault> {
        let last_width = match self.layout {
            Some(Layout::Rows { width, .. }) => Some(width),
            _ => None,
        };
        // Rows of three after a 3×3 board are no sign of a new game.
        let may_be_wall =
            self.allows(Bricks) && (self.game() != Some(Tiles) || last_width != Some(3));
        if may_be_wall && let Ok(fit) = self.ahead.wall(0) {
            self.refuse_slipped_board(0, fit.0.case.question.puzzle.width(), fit.1, false)?;
            self.accept(fit, true);
            return Ok(());
        }
        if self.game() != Some(Bricks)
            && let Ok(fit) = self.ahead.square(0)
        {
            if !self.flows_rather_than_square(row) {
                self.refuse_regrouped_rows(row)?;
                self.accept(fit, false);
            }
            return Ok(());
        }
        let flows = match last_width {
            None if self.is_oversized_square(row) => false,
            None => self.flow(Grade::Partial, 0),
            // After rows, only a line that could hold a whole case is a change of layout.
            Some(width) => {
                row.len() != width
                    && row.len() as u64 >= SMALLEST_CASE
                    && self.flow(Grade::Whole, 0)
            }
        };
        if flows {
            Ok(())
        } else if self.tally.cases == 0 || self.tally.due() > 0 || self.is_broken_case(row) {
            Err(self.blame_headless(row))
        } else {
            self.strays()
        }
    }

    /// Takes lines that form a square only by chance, and says whether it did.
    fn flows_rather_than_square(&mut self, row: &Row) -> bool {
        let side = row.len();
        // `T N W H` on one line, above a wall that is four wide.
        if self.game().is_none() && matches!(row.values()[..], [1, _, 4, height] if height >= 4) {
            return self.ahead.width(side) == side && self.flow(Grade::Whole, (side * side) as u64);
        }
        let size = row.first().value as usize;
        // Nobody types a board this wide, so it can wait to be told from wrapped text.
        if self.tally.cases == 0
            && side >= WRAPPED
            && (1..LONGEST_ROW).contains(&size)
            && self.ahead.row(side).is_some_and(|next| next.gap.is_none())
            && self.flow_wrapped(side)
        {
            return true;
        }
        let is_board = |ahead: &mut Ahead<R>, at| {
            ahead
                .row(at)
                .is_some_and(|line| line.len() == side && line.first().value as usize == size)
        };
        if size < 2
            || size.checked_mul(size) != Some(side - 1)
            || !(1..side).all(|at| is_board(&mut self.ahead, at))
        {
            return false;
        }
        if matches!(self.layout, Some(Layout::Flow(_))) || is_board(&mut self.ahead, side) {
            return self.flow(Grade::Partial, 0);
        }
        let message = Cause::AlsoOtherPuzzles;
        self.tally.warn(row.first().spot.fault(message).hint(Hint::SizeOnItsOwnLine));
        false
    }

    /// Whether this is the first of as many rows as it has numbers, past the limit of a side. A
    /// line that is one board keeps nobody waiting for the next.
    fn is_oversized_square(&mut self, row: &Row) -> bool {
        let (side, size) = (row.len(), u64::from(row.first().value));
        self.game().is_none()
            && (LONGEST_ROW..2 * LONGEST_ROW).contains(&side)
            && size * size + 1 != side as u64
            && row.values().into_iter().all(is_tile)
            && (1..side).all(|at| self.ahead.width(at) == side)
            && self.ahead.width(side) <= 1
    }

    /// Refuses a square that straddles the one blank line between two runs of rows.
    fn refuse_regrouped_rows(&mut self, row: &Row) -> Result<(), Fault> {
        let side = row.len();
        let rows = (1..side).filter_map(|at| self.ahead.row(at));
        let spaced: Vec<_> = rows.filter(|row| !row.gap.is_none()).collect();
        let [after_blank] = &spaced[..] else { return Ok(()) };
        let abuts_last = match self.layout {
            Some(Layout::Rows { width, has_header: false }) => width == side && row.gap.is_none(),
            _ => false,
        };
        let mut abuts_next =
            || self.ahead.row(side).is_some_and(|next| next.len() == side && next.gap.is_none());
        if side > 2 && (abuts_last || abuts_next()) {
            let message =
                Cause::Missing { part: crate::Part::Row { row: side, height: side }, found: None };
            return Err(after_blank.first().spot.fault(message).hint(Hint::SizeOnItsOwnLine));
        }
        Ok(())
    }

    /// Whether rows after the last case were meant as one more.
    fn is_broken_case(&mut self, row: &Row) -> bool {
        let (width, has_header) = match self.layout {
            Some(Layout::Rows { width, has_header }) => (width, has_header),
            _ => return true,
        };
        if row.len() > LONGEST_ROW {
            return true;
        }
        // After a puzzle three wide, a stray row of three is no sign of a header.
        let is_wall_begun = self.is_wall_begun(0);
        if self.game() == Some(Bricks) {
            let next = self.ahead.width(1);
            let is_faulty_header =
                row.len() != width && row.len().abs_diff(3) == 1 && next > 1 && next != row.len();
            return is_wall_begun && (width != 3 || next != 3)
                || is_faulty_header
                || self.is_wall_in_rows(0);
        } else if is_wall_begun && width != 3 {
            return true;
        }
        // Enough lines for a board, or a second board with no N line that is set apart and cut off.
        let rows = (0..row.len()).take_while(|&at| self.ahead.width(at) > 1).count();
        rows + usize::from(self.ahead.width(rows) == 1) >= row.len()
            || rows > 1 && (self.ahead.width(1) == rows || !has_header && !row.gap.is_none())
    }

    fn starts_case(&mut self, row: &Row) -> bool {
        row.continues
            || row.first().value > 1 && self.allows(Tiles) && self.ahead.board(0).is_ok()
            || self.allows(Bricks) && self.ahead.wall(0).is_ok()
            || self.game() == Some(Tiles) && self.ahead.square(0).is_ok()
    }

    /// Skips numbers that belong to no case. That is forgiven only after the last one.
    pub(super) fn strays(&mut self) -> Result<(), Fault> {
        let Some(first) = self.ahead.row(0) else { return Ok(()) };
        let (spot, case) = (&first.first().spot, self.tally.cases);
        let (mut lines, mut lone) = (0u64, 0);
        loop {
            match self.ahead.get(0) {
                Record::Row(row) => {
                    lone += u64::from(row.len() == 1);
                    if self.starts_case(&row) || lone >= SMALLEST_CASE - 1 {
                        let message = Cause::RowsBetweenCases { after: case };
                        return Err(spot.fault(message).hint(Hint::CheckSize { case }));
                    }
                    lines += 1;
                }
                Record::Answer { case: Some(case), number } => {
                    self.tally.numbered_answer(case, &number);
                }
                Record::Answer { case: None, number } => self.tally.answer(&number),
                Record::Fault(fault) => return Err(fault),
                Record::End { .. } => break,
            }
            self.ahead.take(1);
        }
        self.ahead.scanner.has_notes = true;
        let message = Cause::StrayRows { count: lines };
        self.tally.warn(spot.fault(message).hint(Hint::CheckSize { case }));
        Ok(())
    }
}
