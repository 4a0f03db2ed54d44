//! The records ahead, read only when they are looked at.

use std::collections::VecDeque;
use std::io::Read;
use std::rc::Rc;

use crate::lines::Lines;
use crate::scan::{Record, Row, Scanner};

/// A reading that holds for this many numbers is followed no further before it is chosen.
pub const LOOKAHEAD: usize = 2048;
/// Of more empty sheet rows than this in a run, the rest are blank lines.
const MOST_EMPTY_ROWS: usize = 64;

/// A record, and how many of its numbers lie before the place.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Position(pub usize, pub usize);

pub struct Ahead<'a> {
    pub lines: Lines<'a>,
    pub scanner: Scanner,
    pub records: VecDeque<Record>,
    /// Numbers already taken from the first record.
    pub offset: usize,
    /// Lines such as `,,,`, each with the index of the record below. Only a sheet sees them.
    pub empty_rows: Vec<(Rc<Row>, usize)>,
}

impl<'a> Ahead<'a> {
    pub fn new(stream: impl Read + 'a) -> Self {
        let (lines, scanner) = (Lines::new(stream), Scanner::default());
        Self { lines, scanner, records: VecDeque::new(), offset: 0, empty_rows: Vec::new() }
    }

    pub fn get(&mut self, index: usize) -> &Record {
        let most_empty = self.empty_rows.len() + MOST_EMPTY_ROWS;
        while self.records.len() <= index {
            match self.scanner.next(&mut self.lines) {
                Record::Row(row) if row.len() == 0 => {
                    self.empty_rows.push((row, self.records.len()));
                    self.empty_rows.truncate(most_empty);
                }
                record => self.records.push_back(record),
            }
        }
        &self.records[index]
    }

    pub fn row(&mut self, index: usize) -> Option<Rc<Row>> {
        if let Record::Row(row) = self.get(index) { Some(Rc::clone(row)) } else { None }
    }

    /// How many numbers a record has; 0 unless it is a row.
    pub fn width(&mut self, index: usize) -> usize {
        self.row(index).map_or(0, |row| row.len())
    }

    pub fn is_end(&mut self, index: usize) -> bool {
        matches!(self.get(index), Record::End(..))
    }

    pub fn has_gap(&mut self, index: usize) -> bool {
        self.row(index).is_some_and(|row| row.has_gap)
    }

    /// The value of a number that is alone on its line.
    pub fn lone(&mut self, index: usize) -> Option<u32> {
        self.row(index).filter(|row| row.len() == 1).map(|row| row.numbers[0].value)
    }

    /// How many lone numbers come first, up to `most`.
    pub fn lone_run(&mut self, most: usize) -> usize {
        (0..most).take_while(|&index| self.width(index) == 1).count()
    }

    /// The same up to a blank line or a title.
    pub fn lone_list(&mut self) -> usize {
        (0..LOOKAHEAD)
            .take_while(|&at| self.width(at) == 1 && !(at > 0 && self.has_gap(at)))
            .count()
    }

    /// Takes the records before a place, and the empty rows among them and down to a line.
    pub fn take(&mut self, Position(records, offset): Position, last_line: u64) {
        self.records.drain(..records);
        self.offset = offset;
        self.empty_rows.retain(|(row, below)| *below >= records && row.start.line > last_line);
        self.empty_rows.iter_mut().for_each(|(_, below)| *below -= records);
    }
}
