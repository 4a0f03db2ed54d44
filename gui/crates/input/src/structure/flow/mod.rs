//! Numbers read as `scanf` reads them, wherever the lines break.
//!
//! With no shape to go by, every reading is run over the same numbers and the best one is taken.

mod cursor;
mod run;

use std::cmp::Reverse;
use std::io::Read;

use tilefall_core::Game::{self, Bricks, Tiles};

use super::parser::{Layout, Parser};
use super::shapes::announce;
use super::slip::is_tile;
use crate::fault::Fault;
use crate::{Cause, Hint};
use cursor::Cursor;
use run::{Rank, Run, Step};

pub use run::Grade;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Counts {
    Absent,
    /// A count, that many cases, and perhaps another count.
    Exact,
    /// A count, then any number of cases.
    Loose,
}

/// One way to read a run of numbers.
#[derive(Clone, Copy, Debug)]
pub struct Reading {
    game: Game,
    counts: Counts,
    /// Cases before the next count.
    due: u64,
}

impl Reading {
    fn is_format(self) -> bool {
        matches!((self.game, self.counts), (Tiles, Counts::Absent) | (Bricks, Counts::Exact))
    }
}

impl<R: Read> Parser<R> {
    /// Takes the best reading, if it is at least of grade `least` and spans more than `beyond`
    /// numbers, and says whether it did.
    pub(super) fn flow(&mut self, least: Grade, beyond: u64) -> bool {
        let run = self.best_run();
        let is_taken = run.grade >= least && run.reach as u64 > beyond;
        if is_taken {
            self.take_run(run);
        }
        is_taken
    }

    /// Takes a reading of text that was wrapped at `width` numbers, if it ends on a shorter line.
    pub(super) fn flow_wrapped(&mut self, width: usize) -> bool {
        let run = self.best_run();
        let is_taken = run.grade == Grade::Whole
            && run.rank == Rank::Format
            && run.end.at_line_start
            && self.ahead.width(run.end.record - 1) < width;
        if is_taken {
            self.take_run(run);
        }
        is_taken
    }

    /// Goes on in the middle of a line.
    pub(super) fn flow_on(&mut self, reading: Reading) -> Result<(), Fault> {
        let mut run = Run::new(&mut self.ahead, reading, true, usize::MAX);
        let fault = run.fault.take();
        self.take_run(run);
        fault.map_or(Ok(()), Err)
    }

    /// The fault of the reading that got furthest, whose cases before it are yielded.
    pub(super) fn blame_flow(&mut self) -> Fault {
        let mut run = self.best_run();
        let Some(fault) = run.fault.take() else { return self.unplaced() };
        let side = self.ahead.width(0).isqrt();
        if self.tally.cases == 0
            && side > 2
            && side * side == self.ahead.width(0)
            && self.allows(Tiles)
        {
            return fault.hint(Hint::AddSize { size: side });
        }
        let game = run.reading.game;
        if !run.end.is_untidy && (run.steps.len() > 1 || run.stop.taken > 2) {
            self.take_run(run);
        }
        match self.forced {
            Some(_) => fault,
            None => fault.hint(Hint::ReadAs(game)),
        }
    }

    fn best_run(&mut self) -> Run {
        let due = self.tally.due();
        if let Some(Layout::Flow(mut reading)) = self.layout {
            reading.due = due + u64::from(self.tally.is_in_doubt() && due == 0);
            let run = Run::new(&mut self.ahead, reading, true, usize::MAX);
            if run.grade == Grade::Whole && run.leftover.is_none() {
                return run;
            }
        }
        let mut runs = self.runs(due);
        let usual = self.tally.game;
        let merit = |run: &Run| {
            let is_usual = Some(run.reading.game) == usual;
            match run.grade {
                Grade::Whole => (run.grade, run.tidiness(), run.rank, is_usual, 0),
                Grade::Partial => (run.grade, 0, Rank::Format, false, run.reach),
                Grade::Failed => (run.grade, 0, run.rank.max(Rank::Tolerated), is_usual, run.reach),
            }
        };
        runs.sort_by_key(|run| Reverse(merit(run)));
        let mut best = runs.remove(0);
        let is_tied = runs
            .iter()
            .any(|run| run.reading.game != best.reading.game && merit(run) == merit(&best));
        // 1×1 boards with a number on each line are in the judge's own layout.
        let is_tied =
            is_tied && !(best.reading.game == Tiles && best.is_lone_tile(&mut self.ahead));
        let is_doubtful = best.grade == Grade::Whole
            && (is_tied
                || best.rank < Rank::Format
                    && !(best.reading.game == Tiles
                        && (best.leftover.is_some() || best.has_own_line))
                    && self.is_slipped_board(best.reach));
        if is_doubtful && let Some(row) = self.ahead.row(0) {
            let message = Cause::TwoWays;
            // An oversized board is not in doubt.
            let oversized = announce(&row.numbers[..1]).err().filter(|_| !is_tied);
            if let Some(fault) = oversized {
                best.fail(fault);
                return best;
            }
            best.fail(row.first().spot.fault(message).hint(Hint::NameTheGame));
        }
        best
    }

    /// The readings that are worth following, of which there is at least one.
    fn runs(&mut self, due: u64) -> Vec<Run> {
        let readings = [
            (Tiles, Counts::Absent, 0),
            (Bricks, Counts::Exact, due),
            (Tiles, Counts::Exact, due),
            (Bricks, Counts::Absent, 0),
            (Bricks, Counts::Loose, 0),
        ];
        let (mut runs, mut limit) = (Vec::new(), usize::MAX);
        for (game, counts, due) in readings {
            let reading = Reading { game, counts, due };
            if !self.allows(game) {
                continue;
            }
            let mut run = Run::new(&mut self.ahead, reading, false, limit);
            if run.grade > Grade::Failed && self.is_chance(&run) {
                run.fail(self.unplaced());
                run.reach = 0;
            } else if run.grade == Grade::Whole && run.rank == Rank::Format && !run.end.splits_rows
            {
                // No rival may keep a complete case waiting for lines that follow it.
                limit = run.end.last_record() + 1;
            }
            runs.push(run);
        }
        runs
    }

    /// Among rows with a fault, some reading or other fits by chance. One that disregards the lines
    /// is believed only if it is the judge's own, is whole, and has no rows to account for.
    fn is_chance(&mut self, run: &Run) -> bool {
        let Cursor { is_untidy, splits_rows, .. } = run.end;
        let is_weak = run.rank < Rank::Format || run.grade < Grade::Whole;
        let follows_rows = matches!(self.layout, Some(Layout::Rows { .. }));
        // `N` before the first row, on the same line.
        let is_joined_header = !splits_rows
            && run.reading.game == Tiles
            && run.end.taken == run.stop.taken
            && run.steps.len() == 1;
        is_untidy && (is_weak || follows_rows)
            || (splits_rows || is_untidy && !is_joined_header) && self.are_rows_ahead()
            || is_weak && (self.is_board_cut_off() || self.is_counted_wall_in_rows())
    }

    /// Whether the line after a lone number is a whole case, read as the last one was.
    pub(super) fn one_line_case_follows(&mut self) -> Option<Game> {
        let Some(Layout::Flow(Reading { game, .. })) = self.layout else { return None };
        let mut cursor = Cursor { record: 1, limit: 2, ..Cursor::new(&self.ahead) };
        (cursor.case(&mut self.ahead, game).is_ok() && cursor.at_line_start).then_some(game)
    }

    /// Whether the next `reach` numbers are one board, but for one that is missing, extra or wrong.
    fn is_slipped_board(&mut self, reach: usize) -> bool {
        let mut cursor = Cursor::new(&self.ahead);
        let mut values = (0..reach)
            .map_while(|_| cursor.next(&mut self.ahead, true).ok())
            .map(|number| number.value);
        let side = u64::from(values.next().unwrap_or(0));
        let strangers = values.filter(|&value| !is_tile(value)).count() as u64;
        self.allows(Tiles) && side > 1 && (side * side + 1).abs_diff(reach as u64) + strangers <= 1
    }

    fn take_run(&mut self, run: Run) {
        self.layout = Some(Layout::Flow(run.reading));
        self.ahead.take(run.stop.record);
        self.ahead.used = run.stop.offset;
        for Step { count, found } in run.steps {
            if let Some(count) = count {
                self.tally.count(count);
            }
            self.emit(found);
        }
        if let Some(number) = run.leftover {
            self.ahead.scanner.has_notes = true;
            self.tally.warn(number.spot.fault(Cause::StrayRows { count: 1 }));
        }
    }
}
