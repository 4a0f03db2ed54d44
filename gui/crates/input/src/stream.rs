//! The judge's form, read by the core's reader as it arrives.
//!
//! The text is kept a stretch at a time, and where a stretch ends depends on the text alone. If it
//! leaves the judge's form, all of that stretch is read as other text, even cases that were answered
//! as they arrived. So the slowest pipe gives the same puzzles as a file, or an error.

use std::io::Read;

use tilefall_core::Game;
use tilefall_core::text::{self, Either};
use tilefall_model::{AnyPuzzle, Question};

use crate::buffer::{Buffer, CHUNK, Mark};
use crate::grammar::Header;
use crate::item::{Entry, OtherText};
use crate::{Case, Cause, Comment, Diagnostic, Hint};

pub enum Progress {
    More(Vec<Entry>),
    /// These close with the end of the text, or with an error.
    Last(Vec<Entry>),
    OtherText(OtherText),
}

/// A stretch ends with the first case that takes it to this many entries, or to a chunk of bytes.
const STRETCH: usize = 256;

struct NotJudges;

/// A place between two entries, and how many of the stretch are before it.
#[derive(Clone, Copy)]
struct Border {
    mark: Mark,
    entries: usize,
}

pub struct Stream<'a> {
    buffer: Buffer<'a>,
    game: Option<Game>,
    reader: text::Reader<Either>,
    /// Whether the reader has read a board. It keeps to the first game that it meets.
    reads_boards: bool,
    walls_due: u32,
    /// How far the buffer has been read, and where the case began that is being read.
    next: Mark,
    start: Option<Mark>,
    /// The entries of this stretch, and how many of them were handed on early.
    entries: Vec<Entry>,
    handed_on: usize,
    before_last_case: Border,
    after_last_entry: Border,
    has_case: bool,
    /// Whether the next lines could show that the last case is no case.
    is_doubtful: bool,
}

impl<'a> Stream<'a> {
    pub fn new(source: Box<dyn Read + 'a>, game: Option<Game>) -> Self {
        let buffer = Buffer::new(source);
        let border = Border { mark: buffer.first, entries: 0 };
        Self {
            buffer,
            game,
            reader: text::Reader::new(),
            reads_boards: false,
            walls_due: 0,
            next: border.mark,
            start: None,
            entries: Vec::new(),
            handed_on: 0,
            before_last_case: border,
            after_last_entry: border,
            has_case: false,
            is_doubtful: false,
        }
    }

    /// Whether all that was handed on is from earlier stretches.
    pub fn is_between_stretches(&self) -> bool {
        self.handed_on == 0
    }

    /// Reads until there is something to hand on.
    pub fn advance(&mut self) -> Progress {
        self.try_advance().unwrap_or_else(|cause| {
            let hint = matches!(cause, Cause::TooLarge { .. }).then_some(Hint::JudgesForm);
            let line = self.start.unwrap_or(self.next).line;
            let sure = if self.is_doubtful { self.before_last_case } else { self.after_last_entry };
            let mut entries = self.take(sure);
            entries.push(Entry::Error(Diagnostic { hint, ..Diagnostic::error(line, cause) }));
            Progress::Last(entries)
        })
    }

    fn try_advance(&mut self) -> Result<Progress, Cause> {
        loop {
            if self.read_buffer().is_err() {
                return self.other_text();
            }
            if self.is_full() {
                return Ok(Progress::More(self.end_stretch()));
            }
            let is_whole =
                self.has_case && self.start.is_none() && self.buffer.from(self.next).is_empty();
            if self.buffer.has_ended {
                if !is_whole || self.is_doubtful && self.walls_due > 0 {
                    return self.other_text();
                }
                let mut entries = self.take(self.after_last_entry);
                entries.push(Entry::End);
                return Ok(Progress::Last(entries));
            }
            if is_whole && !self.is_doubtful && self.handed_on < self.entries.len() {
                let entries = self.entries[self.handed_on..].to_vec();
                self.handed_on = self.entries.len();
                return Ok(Progress::More(entries));
            }
            self.buffer.fill()?;
        }
    }

    fn is_full(&self) -> bool {
        let Border { mark, entries } = self.before_last_case;
        entries >= STRETCH || mark.offset - self.buffer.first.offset >= CHUNK as u64
    }

    /// The last case starts the next stretch, as the line below it may yet show it to be wrong.
    fn end_stretch(&mut self) -> Vec<Entry> {
        let border = self.before_last_case;
        let entries = self.take(border);
        self.buffer.forget_before(border.mark);
        self.handed_on = 0;
        self.before_last_case.entries = 0;
        self.after_last_entry.entries -= border.entries;
        entries
    }

    /// Removes the entries before the border, and gives those that were not yet handed on.
    fn take(&mut self, border: Border) -> Vec<Entry> {
        self.entries.drain(..border.entries).skip(self.handed_on).collect()
    }

    fn other_text(&mut self) -> Result<Progress, Cause> {
        let text = self.buffer.rest()?;
        let handed_on = self.entries.drain(..self.handed_on).collect();
        Ok(Progress::OtherText(OtherText { text, line: self.buffer.first.line, handed_on }))
    }

    fn read_buffer(&mut self) -> Result<(), NotJudges> {
        while !self.is_full() {
            if self.start.is_none() {
                self.next = self.buffer.after_space(self.next);
            }
            let has_arrived = match (self.start, self.buffer.from(self.next)) {
                (_, []) => false,
                (None, [b'/', ..]) => self.read_comment()?,
                _ => self.read_case()?,
            };
            if !has_arrived {
                break;
            }
            self.after_last_entry = Border { mark: self.next, entries: self.entries.len() };
        }
        Ok(())
    }

    fn read_comment(&mut self) -> Result<bool, NotJudges> {
        let Some((bytes, next)) = self.buffer.line(self.next) else {
            let is_endless = self.buffer.from(self.next).len() > CHUNK;
            return if is_endless { Err(NotJudges) } else { Ok(false) };
        };
        let text = str::from_utf8(bytes).map_err(|_| NotJudges)?;
        self.entries.push(Entry::Comment(Comment::parse(text, self.next.line).ok_or(NotJudges)?));
        self.next = next;
        Ok(true)
    }

    fn read_case(&mut self) -> Result<bool, NotJudges> {
        let start = *self.start.get_or_insert(self.next);
        let line = self.reader.line();
        let bytes = self.buffer.from(self.next);
        let mut unread = bytes;
        let question = match self.reader.read(&mut unread) {
            Ok(case) => case
                .map(|case| Question { puzzle: AnyPuzzle(case.puzzle.clone()), moves: case.moves }),
            Err(_) if self.reads_boards => {
                self.reader = text::Reader::new();
                self.reads_boards = false;
                self.next = start;
                return self.read_case();
            }
            Err(_) => return Err(NotJudges),
        };
        self.next.offset += (bytes.len() - unread.len()) as u64;
        self.next.line += u64::from(self.reader.line() - line);
        let Some(question) = question else { return Ok(false) };
        self.hold(question, start)?;
        Ok(true)
    }

    fn hold(&mut self, question: Question, mut start: Mark) -> Result<(), NotJudges> {
        let header = Header::of(&question);
        if self.game.is_some_and(|game| game != header.game) || self.may_be_sheet(start) {
            return Err(NotJudges);
        }
        self.before_last_case = self.after_last_entry;
        self.reads_boards = header.game == Game::Tiles;
        self.is_doubtful = self.reads_boards && header.width == 1;
        if header.game == Game::Bricks && self.walls_due == 0 {
            let count = self.reader.walls_left() + 1;
            self.entries.push(Entry::Count { value: count, line: start.line });
            self.is_doubtful = self.game.is_none() && header.could_be_top_row(count);
            start = self.buffer.after_space(self.buffer.line(start).ok_or(NotJudges)?.1);
        }
        self.entries.push(Entry::Case(Case::new(question, start.line)));
        self.has_case = true;
        self.start = None;
        self.walls_due = self.reader.walls_left();
        // A sheet with blank cells can pass for fewer walls than its first number counts.
        self.is_doubtful |= self.walls_due > 0 && self.buffer.has_tab(start, self.next);
        if !self.reads_boards && self.walls_due == 0 {
            self.reader = text::Reader::new();
        }
        Ok(())
    }

    /// The core takes a tab for a space, but beside the first number it is a blank cell.
    fn may_be_sheet(&self, start: Mark) -> bool {
        if self.has_case {
            return false;
        }
        let end = self.buffer.line(start).map_or(start, |(_, end)| end);
        self.buffer.has_tab(self.buffer.first, end)
    }
}
