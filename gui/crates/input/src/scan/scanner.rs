//! Records from lines, one at a time, so that a very long line costs only its own text.

use std::io::Read;
use std::mem;
use std::ops::Range;
use std::rc::Rc;

use super::classify::{Class, classify};
use super::fields::{Fields, Kind};
use super::scrub::{Scrubbed, scrub};
use super::{Gap, LONGEST_ROW, Number, Record, Row, stated};
use crate::fault::{Fault, Line, Spot};
use crate::lines::Lines;
use crate::{Cause, Item};

/// The most numbers in one record.
const PIECE: usize = 512;
/// Records keep their lines for messages, but only this many bytes for each number on them.
const KEPT_FOR_A_NUMBER: usize = 256;

/// A line, and what is still to be taken from it.
struct Current {
    line: Rc<Line>,
    code: String,
    data: Range<usize>,
    answer: Option<(u32, Range<usize>)>,
    /// From the first `#`.
    tail: Range<usize>,
}

impl Current {
    fn spot(&self, span: Range<usize>) -> Spot {
        Spot { line: Rc::clone(&self.line), span }
    }
}

pub struct Scanner<R> {
    pub lines: Lines<R>,
    /// Whether there were comments, titles or answers.
    pub has_notes: bool,
    /// The first comment that looks like a row.
    pub commented_row: Option<Spot>,
    /// Comments to yield, if they were asked for.
    pub comments: Option<std::collections::VecDeque<Item>>,
    current: Option<Current>,
    /// The row being gathered, and what came before it.
    numbers: Vec<Number>,
    gap: Gap,
    continued: bool,
    /// Open `[` and `{`. Inside two of them, a row runs on past the end of its line.
    depth: usize,
    last_spot: Spot,
    /// What ended the input.
    end: Option<Record>,
}

impl<R: Read> Scanner<R> {
    pub fn new(stream: R) -> Self {
        Self {
            lines: Lines::new(stream),
            has_notes: false,
            commented_row: None,
            comments: None,
            current: None,
            numbers: Vec::new(),
            gap: Gap::None,
            continued: false,
            depth: 0,
            last_spot: Spot::unseen(1),
            end: None,
        }
    }

    /// Whether every line taken has been handed on in full, and leaves no mark on the next.
    pub fn is_idle(&self) -> bool {
        self.current.is_none() && self.end.is_none() && self.depth == 0 && self.gap.is_none()
    }

    pub fn next(&mut self) -> Record {
        loop {
            if let Some(mut current) = self.current.take() {
                let record = self.row(&mut current).or_else(|| self.answer(&mut current));
                if let Some(record) = record {
                    let is_spent = current.data.is_empty()
                        && current.answer.is_none()
                        && current.tail.is_empty();
                    self.current = (!is_spent).then_some(current);
                    return record;
                }
            }
            if self.depth < 2
                && let Some(row) = self.end_row(false, false)
            {
                return row;
            }
            if let Some(end) = &self.end {
                return end.clone();
            }
            let end = match self.lines.next() {
                Ok(Some(line)) => self.open(line).err().map(Record::Fault),
                Ok(None) => Some(Record::End {
                    spot: self.last_spot.after(),
                    title: self.gap.title().cloned(),
                }),
                Err(fault) => Some(Record::Fault(fault)),
            };
            if let Some(end) = end {
                if matches!(end, Record::Fault(_)) {
                    self.numbers.clear();
                }
                (self.end, self.depth) = (Some(end), 0);
            }
        }
    }

    fn open(&mut self, mut line: Line) -> Result<(), Fault> {
        let Scrubbed { mut code, has_comment } = scrub(&line.text);
        let mut tail = code.find('#').unwrap_or(code.len())..code.len();
        let text = line.text.trim();
        let text = text
            .strip_prefix("//")
            .or(text.strip_prefix('#').filter(|_| stated::numbered(text).is_none()));
        if let Some((comments, text)) = self.comments.as_mut().zip(text) {
            comments.push_back(Item::Comment { line: line.number, text: text.trim().to_owned() });
        } else {
            self.has_notes |= has_comment || !tail.is_empty();
        }
        blank_header_names(&mut code, tail.start);
        let class = classify(&code[..tail.start], self.depth > 0 || !self.numbers.is_empty());
        let numbers = if let Class::Data { numbers, .. } = class { numbers } else { 0 };
        let is_comment = numbers == 0 && (has_comment || !tail.is_empty());
        let is_blank = numbers == 0 && !is_comment && code.trim().is_empty();
        if !matches!(class, Class::Damaged { .. }) {
            let kept = line.text.floor_char_boundary(KEPT_FOR_A_NUMBER * (numbers + 4));
            if kept < line.text.len() {
                line.text = line.text[..kept].to_owned();
            }
        }
        // Beside a row, `#1 12` is a comment. Only a whole input on one line has answers there.
        if (1..=LONGEST_ROW).contains(&numbers) {
            tail = 0..0;
        }
        let mut current = Current { line: Rc::new(line), code, data: 0..0, answer: None, tail };
        match class {
            Class::Data { span, answer, .. } => {
                self.has_notes |= span.start > 0 || answer.is_some();
                (current.data, current.answer) = (span, answer);
                if is_blank && self.gap.is_none() && self.numbers.is_empty() {
                    self.gap = Gap::Blank;
                }
            }
            Class::Title(span) if !self.numbers.is_empty() => {
                let found = crate::fault::quoted(&current.code[span.clone()]);
                return Err(current.spot(span).fault(Cause::NotANumber(found)));
            }
            Class::Title(span) => {
                let announces_answer =
                    stated::announces_answer(&current.code[..current.tail.start]);
                self.gap = Gap::Title { spot: current.spot(span), announces_answer };
                (self.has_notes, self.depth) = (true, 0);
            }
            Class::Damaged { span, message, hint } => {
                return Err(Fault { hint, ..current.spot(span).fault(message) });
            }
        }
        if is_comment && self.commented_row.is_none() && holds_row(&current.line.text) {
            self.commented_row = Some(current.spot(0..0));
        }
        self.current = Some(current);
        Ok(())
    }

    /// The next row that ends on this line.
    fn row(&mut self, current: &mut Current) -> Option<Record> {
        for field in Fields::within(&current.code, current.data.clone()) {
            let row = match field.kind {
                Kind::Number(_) if self.numbers.len() == PIECE => return self.end_row(false, true),
                Kind::Number(value) => {
                    self.numbers.push(Number { value, spot: current.spot(field.span.clone()) });
                    None
                }
                Kind::Open(bracket) => {
                    self.depth += usize::from(bracket != b'(');
                    self.end_row(false, false)
                }
                Kind::Close(bracket) => {
                    self.depth = self.depth.saturating_sub(usize::from(bracket != b')'));
                    self.end_row(true, false)
                }
                // `[2 0; 4 4]` has two rows.
                Kind::Stop(b';') if self.depth == 1 && self.numbers.len() > 1 => {
                    self.end_row(false, false)
                }
                Kind::Stop(_) | Kind::Text | Kind::Huge => None,
            };
            current.data.start = field.span.end;
            if row.is_some() {
                return row;
            }
        }
        current.data = 0..0;
        if current.answer.is_some() {
            self.depth = 0;
        }
        if self.depth < 2 { self.end_row(false, false) } else { None }
    }

    fn end_row(&mut self, enclosed: bool, continues: bool) -> Option<Record> {
        self.last_spot = self.numbers.last()?.spot.clone();
        Some(Record::Row(Rc::new(Row {
            numbers: mem::replace(&mut self.numbers, Vec::with_capacity(LONGEST_ROW)),
            gap: mem::take(&mut self.gap),
            enclosed,
            continued: mem::replace(&mut self.continued, continues),
            continues,
        })))
    }

    fn answer(&mut self, current: &mut Current) -> Option<Record> {
        let (case, value, span) = match current.answer.take() {
            Some((value, span)) => (None, value, span),
            None if !self.numbers.is_empty() => return None,
            None => {
                let (case, value, length) = stated::numbered(&current.code[current.tail.clone()])?;
                let start = current.tail.start;
                current.tail.start += length;
                (Some(case), value, start..start + length)
            }
        };
        self.gap = Gap::None;
        Some(Record::Answer { case, number: Number { value, spot: current.spot(span) } })
    }
}

/// Leaves only the numbers of `N = 2, W = 4, H = 3`. As a title it would leave its wall's rows to
/// be read as a board.
fn blank_header_names(code: &mut String, end: usize) {
    let head = &code[..end];
    let names = head.chars().filter(|c| c.is_alphabetic()).map(|c| c.to_ascii_uppercase());
    if names.eq("NWH".chars()) && head.matches(['=', ':']).count() == 3 {
        let blanked = head.replace(|c: char| c.is_ascii_alphabetic() || "=:".contains(c), " ");
        code.replace_range(..end, &blanked);
    }
}

fn holds_row(comment: &str) -> bool {
    let text = comment.trim_start_matches(['/', '#', ' ', '\t']);
    matches!(classify(&scrub(text).code, false), Class::Data { numbers: 2.., .. })
}
