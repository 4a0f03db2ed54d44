//! The records ahead, read only when they are looked at.

use std::collections::VecDeque;
use std::io::Read;
use std::rc::Rc;

use crate::scan::{Record, Row, Scanner};

pub struct Ahead<R> {
    pub scanner: Scanner<R>,
    records: VecDeque<Record>,
    /// Numbers already taken from the first record.
    pub used: usize,
}

impl<R: Read> Ahead<R> {
    pub fn new(stream: R) -> Self {
        Self { scanner: Scanner::new(stream), records: VecDeque::new(), used: 0 }
    }

    pub fn is_idle(&self) -> bool {
        self.records.is_empty() && self.scanner.is_idle()
    }

    pub fn get(&mut self, index: usize) -> Record {
        while self.records.len() <= index {
            self.records.push_back(self.scanner.next());
        }
        self.records[index].clone()
    }

    pub fn row(&mut self, index: usize) -> Option<Rc<Row>> {
        match self.get(index) {
            Record::Row(row) => Some(row),
            _ => None,
        }
    }

    /// How many numbers a record has; 0 unless it is a row.
    pub fn width(&mut self, index: usize) -> usize {
        self.row(index).map_or(0, |row| row.len())
    }

    pub fn take(&mut self, count: usize) {
        self.records.drain(..count);
        self.used = 0;
    }

    /// Drops a `#1 12` before a row that `goes_on` with a case: there it is a comment.
    pub fn drop_comment(&mut self, index: usize, goes_on: impl Fn(&Row) -> bool) {
        if matches!(self.get(index), Record::Answer { case: Some(_), .. })
            && self.row(index + 1).is_some_and(|row| goes_on(&row))
        {
            self.records.remove(index);
        }
    }

    /// Whether a blank line or a title stands before the row at `at`, but none before `not_at`.
    pub fn has_gap_only_at(&mut self, at: usize, not_at: usize) -> bool {
        let mut has_gap = |at| self.row(at).is_some_and(|row| !row.gap.is_none());
        !has_gap(not_at) && has_gap(at)
    }
}
