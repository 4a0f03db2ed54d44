//! Decides whether a text's line breaks may be ignored, as `scanf` ignores them.
//!
//! They may not if the lines look like rows. Otherwise a row with a number missing would borrow
//! from the next row, and the typo would give another puzzle in place of an error.

use std::ops::Range;

use tilefall_core::Puzzle;
use tilefall_core::tiles::Board;

use crate::scan::{Number, Row};

/// A line of at least this many characters may have been wrapped by an editor. A lower limit would
/// accept narrower wrapping, but would take more faulty rows for wrapped lines.
const LONG: usize = 30;
/// The characters in the widest row of a wall: 16 digits, with spaces between them.
const WALL_ROW: usize = 31;

/// Where a case lies, as indices into the list of all the text's numbers.
pub struct CaseSpan {
    /// The index of the case's header, or of a count before it on the same line.
    pub start: usize,
    /// The index of the case's first cell.
    pub cells: usize,
    /// The index just past the case's last cell.
    pub end: usize,
    pub width: usize,
}

/// Whether a text's line breaks may be ignored.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// The line breaks mean nothing, and may be ignored.
    Free,
    /// The line breaks may be ignored only if the user has named the game.
    Doubtful,
    /// The lines look like rows, so the line breaks must not be ignored.
    Rows,
}

/// Where the lines break among a text's numbers. A number is named by its index in the whole text.
pub struct Breaks<'a> {
    rows: &'a [Row],
    /// For each number, the row that it starts, if any.
    starts: Vec<Option<&'a Row>>,
    /// Whether every line has exactly one number.
    has_one_a_line: bool,
}

impl<'a> Breaks<'a> {
    pub fn of(rows: &'a [Row]) -> Self {
        let starts = |row: &'a Row| (0..row.len()).map(move |index| (index == 0).then_some(row));
        let has_one_a_line = rows.iter().all(|row| row.len() == 1);
        Self { rows, starts: rows.iter().flat_map(starts).collect(), has_one_a_line }
    }

    /// Whether the number at `index` is the first of its line. The end of the text counts too.
    pub fn starts_line(&self, index: usize) -> bool {
        self.starts.get(index).is_none_or(Option::is_some)
    }

    /// Whether the number at `index` is alone on its line, in a text where not every number is.
    pub fn is_alone(&self, index: usize) -> bool {
        !self.has_one_a_line && self.starts_line(index) && self.starts_line(index + 1)
    }

    /// Whether the lines are plainly not rows: all the numbers are on one line, or each is on its
    /// own, or a line is too long for any puzzle and the text is not just an oversized square.
    pub fn are_flat(&self) -> bool {
        let is_too_long = |row: &Row| row.len() > Board::MAX_SIDE + 1;
        let is_square = self.rows.iter().skip(1).all(|row| row.len() + 1 >= self.rows.len())
            && self.rows.len() > Board::MAX_SIDE;
        match self.rows {
            [row] => row.len() > 1,
            rows => self.has_one_a_line || rows.iter().any(is_too_long) && !is_square,
        }
    }

    /// Decides whether the line breaks may be ignored, given the cases that ignoring them finds.
    /// `is_usual` says that brick walls have a count of cases and 2048 boards none, as on the
    /// online judges. Only then may a header above whole rows be split over several lines.
    pub fn layout(&self, cases: &[CaseSpan], is_usual: bool) -> Layout {
        let is_board = self.is_nearly_square() || self.has_announced_rows();
        if is_board || cases.iter().any(|case| self.is_parted(case)) {
            return Layout::Rows;
        }
        // All the cases must be laid out in the same way. Otherwise a row that was pasted twice
        // could pass for a whole case on one line.
        let is_free = self.has_one_a_line
            || cases.iter().all(|case| self.flows(case.start..case.end))
            || cases.iter().all(|case| self.flows_under_header(case))
            || is_usual && cases.iter().all(|case| self.is_in_rows(case));
        match self.rows {
            // Short lines of equally many numbers may be the rows of a wall that lacks its header.
            [first, _, ..] if first.len() > 1 && self.are_equal() && length(first) <= WALL_ROW => {
                Layout::Doubtful
            }
            _ if is_free => Layout::Free,
            _ if self.are_wrapped() => Layout::Doubtful,
            _ => Layout::Rows,
        }
    }

    /// Whether a title line, such as `Case 2:`, interrupts the case's header or its cells, or a
    /// blank line interrupts its header or one of its rows.
    fn is_parted(&self, case: &CaseSpan) -> bool {
        (case.start + 1..case.end).filter(|&index| index != case.cells).any(|index| {
            let starts_row = index > case.cells && (index - case.cells).is_multiple_of(case.width);
            self.starts[index].is_some_and(|row| row.title.is_some() || row.is_apart && !starts_row)
        })
    }

    /// Whether the case starts a line, and each of its rows is exactly one line.
    fn is_in_rows(&self, case: &CaseSpan) -> bool {
        let is_row_start = |index: usize| (index - case.cells).is_multiple_of(case.width);
        self.starts_line(case.start)
            && (case.cells..=case.end).all(|index| self.starts_line(index) == is_row_start(index))
    }

    /// Whether the case has its header on one line and all its cells on the next, either of which
    /// may be wrapped if long. False if the puzzle has several rows, and the first or second line
    /// of cells is exactly one row long.
    fn flows_under_header(&self, case: &CaseSpan) -> bool {
        let boundaries = [case.start, case.cells, case.end];
        let mut first_lines = self.starts[case.cells..case.end].iter().flatten().take(2);
        let has_row = first_lines.any(|row| row.len() == case.width);
        boundaries.into_iter().all(|index| self.starts_line(index))
            && (!has_row || case.end - case.cells == case.width)
            && self.flows(case.start..case.cells)
            && self.flows(case.cells..case.end)
    }

    /// Whether every line break within this range of numbers ends a line long enough to have
    /// wrapped.
    fn flows(&self, numbers: Range<usize>) -> bool {
        let mut breaks = numbers.skip(1).filter(|&index| self.starts_line(index));
        breaks.all(|index| length(self.line_before(index)) >= LONG)
    }

    fn line_before(&self, index: usize) -> &Row {
        self.starts[..index].iter().rev().flatten().next().copied().unwrap_or(&self.rows[0])
    }

    fn are_equal(&self) -> bool {
        self.rows.iter().all(|row| row.len() == self.rows[0].len())
    }

    /// Whether the lines form a square with one number missing or extra, or an exact square that is
    /// too large for a board.
    fn is_nearly_square(&self) -> bool {
        let side = self.rows.len();
        match self.rows.iter().map(|row| row.len().abs_diff(side)).sum() {
            0 => side > Board::MAX_SIDE,
            1 => side > 2,
            _ => false,
        }
    }

    /// Whether the text starts like a 2048 board: with a size N alone on its line, and with N
    /// numbers on most of the lines that have several.
    fn has_announced_rows(&self) -> bool {
        let Some(side) = self.rows.first().and_then(Row::lone) else { return false };
        let lengths = self.rows.iter().map(Row::len).filter(|&length| length > 1);
        let fitting = lengths.clone().filter(|&length| length == side.value as usize);
        2 * fitting.count() > lengths.count()
    }

    /// Whether the lines look wrapped, either at one width in characters or after a fixed number of
    /// numbers.
    fn are_wrapped(&self) -> bool {
        let widest = self.rows.iter().map(length).max().unwrap_or(0);
        let is_full = |pair: &[Row]| length(&pair[0]) + 1 + digits(&pair[1].numbers[0]) > widest;
        let count = self.rows[0].len();
        let has_count = |pair: &[Row]| pair[0].len() == count && pair[1].len() <= count;
        self.rows.windows(2).all(is_full) || self.rows.windows(2).all(has_count)
    }
}

/// The length of a row in characters, if it is written with one space between numbers.
fn length(row: &Row) -> usize {
    row.numbers.iter().map(|number| digits(number) + 1).sum::<usize>() - 1
}

fn digits(number: &Number) -> usize {
    number.value.checked_ilog10().unwrap_or(0) as usize + 1
}
