//! Records from lines, one at a time, so that a very long line costs only its own text.

use std::collections::VecDeque;
use std::mem;
use std::ops::Range;
use std::rc::Rc;

use super::classify::{Class, classify};
use super::comments::without_comments;
use super::fields::{Kind, field_within, fields};
use super::labels;
use super::record::{LONGEST_ROW, Number, Record, Row};
use super::spelling::plain_text;
use crate::fault::{Fault, Spot};
use crate::lines::Lines;
use crate::{Cause, Hint, Item};

/// The most numbers in one record.
const PIECE: usize = 512;
/// Records keep their lines for messages, but only this many bytes for each number on them.
const KEPT_FOR_A_NUMBER: usize = 256;

#[derive(Default)]
pub struct Scanner {
    /// Whether there were titles, answers, or comments that were not kept.
    pub has_notes: bool,
    /// Comments to yield, if they were asked for.
    pub comments: Option<VecDeque<Item>>,
    /// The first comment that looks like a row.
    commented_row: Option<Spot>,
    /// The current line, the same without its comments, and what is still to be taken from it.
    line: Spot,
    code: String,
    data: Range<usize>,
    answer: Option<Number>,
    after_hash: Range<usize>,
    /// The row being gathered, and what came before it.
    row: Row,
    /// Open `[` and `{`. Inside two of them, a row runs on past the end of its line.
    depth: usize,
    last_end: Option<Spot>,
    /// What ended the input.
    end: Option<Record>,
}

impl Scanner {
    /// Whether every line taken has been handed on in full, and leaves no mark on the next.
    pub fn is_idle(&self) -> bool {
        let is_spent = self.data.is_empty() && self.answer.is_none() && self.after_hash.is_empty();
        is_spent && self.end.is_none() && self.depth == 0 && !self.row.has_gap
    }

    pub fn next(&mut self, lines: &mut Lines) -> Record {
        loop {
            let record = self.row().or_else(|| self.answer());
            if let Some(record) = record.or_else(|| self.end.clone()) {
                return record;
            }
            let line = lines.count + 1;
            match lines.next().and_then(|next| next.map(|next| self.open(line, next)).transpose()) {
                Ok(Some(())) => {}
                Ok(None) => {
                    let last =
                        (self.row.len() > 0).then(|| self.row.end()).or(self.last_end.take());
                    let end = Record::End(last.unwrap_or(Spot::unseen(1)), self.row.title.clone());
                    (self.end, self.depth) = (Some(end), 0);
                }
                Err(fault) => (self.end, self.row) = (Some(Record::Fault(fault)), Row::default()),
            }
        }
    }

    /// Why a text that ends here gave no case.
    pub fn no_puzzle(&self, end: &Spot) -> Fault {
        match &self.commented_row {
            Some(row) => row.fault(Cause::OnlyComments).hint(Hint::Uncomment),
            None if self.has_notes => end.fault(Cause::NoPuzzle).hint(Hint::Formats),
            None => end.fault(Cause::Empty).hint(Hint::Formats),
        }
    }

    fn open(&mut self, line: u64, bytes: &[u8]) -> Result<(), Fault> {
        let text = plain_text(bytes);
        self.code = without_comments(&text);
        let end = self.code.find('#').unwrap_or(self.code.len());
        let has_comment = self.code[..end] != text || text.contains("```");
        self.has_notes |= has_comment && !self.keep_comment(line, bytes);
        if labels::is_named_header(&self.code[..end]) {
            let names = |c: char| c.is_ascii_alphabetic() || "=:".contains(c);
            self.code.replace_range(..end, &self.code[..end].replace(names, " "));
        }
        let class = classify(&self.code[..end], self.depth > 0 || !self.row.numbers.is_empty());
        let numbers = if let Class::Data { numbers, .. } = class { numbers } else { 0 };
        let kept = if let Class::Damaged(..) = class {
            text.len()
        } else {
            KEPT_FOR_A_NUMBER * (numbers + 4)
        };
        let line_text = text[..text.floor_char_boundary(kept)].into();
        self.line = Spot { line, line_text, span: 0..0 };
        // Beside a row, `#1 12` is a comment. Only a whole input on one line has answers there.
        let is_row = (1..=LONGEST_ROW).contains(&numbers);
        self.after_hash = if is_row { 0..0 } else { end..self.code.len() };
        match class {
            Class::Data { span, answer, .. } => {
                self.has_notes |= span.start > 0 || answer.is_some();
                let spot = self.line.at(span.end..self.code[..end].trim_end().len());
                self.answer = answer.map(|value| Number { value, spot });
                if !has_comment && self.depth == 0 {
                    (self.row.cells, self.row.columns) =
                        sheet_cells(&self.code[span.clone()]).unwrap_or_default();
                    self.row.has_gap |= self.row.cells == 0 && text.trim().is_empty();
                }
                self.data = span;
            }
            Class::Title(span) if self.row.numbers.is_empty() => {
                (self.row.has_gap, self.row.title) = (true, Some(self.line.at(span)));
                (self.has_notes, self.depth) = (true, 0);
            }
            Class::Title(span) => {
                return Err(not_a_number(self.line.at(span), Some(Hint::MarkRemarks)));
            }
            Class::Damaged(span, hint) => return Err(not_a_number(self.line.at(span), hint)),
        }
        if has_comment && self.commented_row.is_none() {
            let comment = classify(text.trim_start_matches(['/', '#', ' ', '\t']), false);
            let is_row = matches!(comment, Class::Data { numbers: 2.., .. });
            self.commented_row = is_row.then(|| self.line.clone());
        }
        Ok(())
    }

    /// Keeps a line that is only a comment, if comments were asked for.
    fn keep_comment(&mut self, line: u64, bytes: &[u8]) -> bool {
        let Some(comments) = &mut self.comments else { return false };
        let text = String::from_utf8_lossy(bytes);
        let text = text.trim_start_matches('\u{feff}').trim();
        let after_hash = text.strip_prefix('#').filter(|_| labels::numbered_answer(text).is_none());
        let comment = text.strip_prefix("//").or(after_hash);
        comments.extend(comment.map(|text| Item::Comment { line, text: text.trim().to_owned() }));
        comment.is_some()
    }

    /// The next row that ends on this line.
    fn row(&mut self) -> Option<Record> {
        let (mut stops, mut hole) = (0, None);
        while let Some(field) = field_within(&self.code, self.data.clone()) {
            let length = self.row.len();
            if length == PIECE && matches!(field.kind, Kind::Number(_)) {
                self.row.continues = true;
                return self.end_row();
            }
            self.data.start = field.span.end;
            stops = if matches!(field.kind, Kind::Stop(_)) { stops + 1 } else { 0 };
            match field.kind {
                Kind::Number(value) => {
                    let hole = hole.take().map(|span| self.line.at(span).fault(Cause::EmptyCell));
                    self.row.hole =
                        self.row.hole.take().or(hole.map(|hole| hole.hint(Hint::SheetShape)));
                    self.row.numbers.push(Number { value, spot: self.line.at(field.span) });
                }
                Kind::Open(bracket) => self.depth += usize::from(bracket != b'('),
                Kind::Close(bracket) => {
                    self.depth = self.depth.saturating_sub(usize::from(bracket != b')'));
                    self.row.is_enclosed = length > 0;
                }
                Kind::Stop(_) if stops == 2 && length > 0 => hole = Some(field.span),
                Kind::Stop(_) | Kind::Text | Kind::Huge => {}
            }
            // `[2 0; 4 4]` has two rows.
            let is_row_end = field.kind == Kind::Stop(b';') && self.depth == 1 && length > 1;
            if is_row_end || matches!(field.kind, Kind::Open(_) | Kind::Close(_)) && length > 0 {
                return self.end_row();
            }
        }
        self.data = 0..0;
        if self.answer.is_some() {
            self.depth = 0;
        }
        if self.depth < 2 { self.end_row() } else { None }
    }

    fn end_row(&mut self) -> Option<Record> {
        self.row.start = match self.row.numbers.first() {
            Some(first) => first.spot.clone(),
            None if self.row.cells > 0 => self.line.at(0..0),
            None => return None,
        };
        self.last_end = Some(self.row.end());
        Some(Record::Row(Rc::new(mem::take(&mut self.row))))
    }

    fn answer(&mut self) -> Option<Record> {
        let (case, number) = self.answer.take().map(|number| (None, number)).or_else(|| {
            let Range { start, end } = mem::take(&mut self.after_hash);
            let (case, value, length) = labels::numbered_answer(&self.code[start..end])?;
            self.after_hash = start + length..end;
            let number = Number { value, spot: self.line.at(start..start + length) };
            self.row.numbers.is_empty().then_some((Some(case), number))
        })?;
        self.row = Row::default();
        Some(Record::Answer(case, number))
    }
}

fn not_a_number(spot: Spot, hint: Option<Hint>) -> Fault {
    let cause = if hint.is_some() { Cause::NotANumber } else { Cause::HugeNumber };
    Fault { cause: cause(spot.quote()), spot, hint }
}

/// The number of cells between a sheet's separators, and those that have a number.
fn sheet_cells(data: &str) -> Option<(usize, Vec<usize>)> {
    let separator = ",;|\t".chars().find(|&separator| data.contains(separator))?;
    // A Markdown table has a bar at each end too.
    let inside = data.trim().strip_prefix('|').and_then(|data| data.strip_suffix('|'));
    let (mut cells, mut columns) = (0, Vec::new());
    for cell in inside.unwrap_or(data).split(separator) {
        let mut kinds = fields(cell).map(|field| field.kind);
        match (kinds.next(), kinds.next()) {
            (None, _) => {}
            (Some(Kind::Number(_)), None) if columns.len() < PIECE => columns.push(cells),
            _ => return None,
        }
        cells += 1;
    }
    Some((cells, columns))
}
