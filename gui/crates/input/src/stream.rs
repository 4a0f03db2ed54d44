//! Reads input in the online judges' exact format (the *judge's form*) with the core library's
//! reader, so that each puzzle, or *case*, is handed to the caller as soon as it arrives.
//!
//! Only the latest *chunk* of the text is kept: a run of whole cases, which ends after about 256
//! entries or 32 KiB. Where a chunk ends depends on the text alone, not on how the bytes arrive. If
//! the text stops being in the judge's form, it is read again from the start of the current chunk
//! by `whole`, even the cases that were already handed on. So the slowest pipe gives the same
//! puzzles as a file, or else an error.

use std::io::Read;

use tilefall_core::Game;
use tilefall_core::text::{self, Either};
use tilefall_model::{AnyPuzzle, Question};

use crate::buffer::{Buffer, Mark};
use crate::grammar::Header;
use crate::item::{Entry, OtherText};
use crate::{Case, Cause, Comment, Diagnostic, Hint};

/// What one call of [`Stream::advance`] has read.
pub enum Advance {
    /// Some parsed parts of the input, such as puzzles and comments. More may follow.
    More(Vec<Entry>),
    /// The final entries. The last of them is `Entry::End` or an error.
    Last(Vec<Entry>),
    /// The input has stopped following the online judges' exact format. This holds the text to be
    /// read again more leniently: all of it from the oldest puzzle that was still buffered.
    OtherText(OtherText),
}

/// The input is buffered a *chunk* at a time. A chunk ends before the first puzzle that has this
/// many entries (puzzles, counts, comments) or [`CHUNK_BYTES`] bytes of it above. Larger chunks
/// would let more text be read again if its format proves irregular, but would take more memory.
const CHUNK_ENTRIES: usize = 256;
/// The size in bytes at which a chunk, the run of puzzles kept in case it must be read again, ends.
/// It also limits the wait for the end of a comment.
const CHUNK_BYTES: usize = 32 << 10;

/// The error that says that the input is not in the online judges' exact format.
struct NotJudgesForm;

/// A place in the input between two entries: parsed parts such as puzzles, counts and comments.
#[derive(Clone, Copy)]
struct Boundary {
    mark: Mark,
    /// How many of the buffered entries (puzzles, counts and comments) come before this place.
    entries: usize,
}

/// Parses input in the online judges' exact format into puzzles, counts of cases and comments, as
/// the bytes arrive.
pub struct Stream<'a> {
    buffer: Buffer<'a>,
    /// The game that the user named, if any.
    game: Option<Game>,
    reader: text::Reader<Either>,
    /// Whether `reader` has read a 2048 board. The core's reader accepts only the first game that
    /// it meets, so it must be replaced if walls follow.
    reads_boards: bool,
    /// How many more brick puzzles are due, by the latest count of cases in the input.
    walls_due: u32,
    /// The first byte that has not been read yet.
    next: Mark,
    /// Where the case that is being read starts. `None` between cases.
    start: Option<Mark>,
    /// The puzzles, counts and comments of the current chunk: the text that is still buffered.
    entries: Vec<Entry>,
    /// How many of `entries` the caller has been given already, before the chunk was complete.
    handed_on: usize,
    before_last_case: Boundary,
    after_last_entry: Boundary,
    /// Whether any puzzle has been read since the input began.
    has_case: bool,
    /// Whether later lines could show that the last case was misread, so that it must not be handed
    /// on yet. For example, the lines `1` and `16` are a 1×1 board, but may be two stated answers.
    is_doubtful: bool,
}

impl<'a> Stream<'a> {
    pub fn new(source: Box<dyn Read + 'a>, game: Option<Game>) -> Self {
        let buffer = Buffer::new(source);
        let boundary = Boundary { mark: buffer.first, entries: 0 };
        Self {
            buffer,
            game,
            reader: text::Reader::new(),
            reads_boards: false,
            walls_due: 0,
            next: boundary.mark,
            start: None,
            entries: Vec::new(),
            handed_on: 0,
            before_last_case: boundary,
            after_last_entry: boundary,
            has_case: false,
            is_doubtful: false,
        }
    }

    /// Whether the caller has yet to be given anything from the current chunk, the run of puzzles
    /// that is still buffered.
    pub fn is_between_chunks(&self) -> bool {
        self.handed_on == 0
    }

    /// Reads until there are puzzles or comments to return, or the input ends, or it stops
    /// following the online judges' exact format.
    pub fn advance(&mut self) -> Advance {
        self.try_advance().unwrap_or_else(|cause| {
            let hint = matches!(cause, Cause::TooLarge { .. }).then_some(Hint::JudgesForm);
            let line = self.start.unwrap_or(self.next).line;
            let sure = if self.is_doubtful { self.before_last_case } else { self.after_last_entry };
            let mut entries = self.take(sure);
            entries.push(Entry::Error(Diagnostic { hint, ..Diagnostic::error(line, cause) }));
            Advance::Last(entries)
        })
    }

    fn try_advance(&mut self) -> Result<Advance, Cause> {
        loop {
            if self.read_buffer().is_err() {
                return self.other_text();
            }
            if self.is_full() {
                return Ok(Advance::More(self.end_chunk()));
            }
            let is_whole =
                self.has_case && self.start.is_none() && self.buffer.from(self.next).is_empty();
            if self.buffer.has_ended {
                if !is_whole || self.is_doubtful && self.walls_due > 0 {
                    return self.other_text();
                }
                let mut entries = self.take(self.after_last_entry);
                entries.push(Entry::End);
                return Ok(Advance::Last(entries));
            }
            if is_whole && !self.is_doubtful && self.handed_on < self.entries.len() {
                let entries = self.entries[self.handed_on..].to_vec();
                self.handed_on = self.entries.len();
                return Ok(Advance::More(entries));
            }
            self.buffer.fill()?;
        }
    }

    /// Whether the current chunk, the buffered run of puzzles, has reached its size limit. Its last
    /// puzzle does not count, as that starts the next chunk.
    fn is_full(&self) -> bool {
        let Boundary { mark, entries } = self.before_last_case;
        entries >= CHUNK_ENTRIES || mark.offset - self.buffer.first.offset >= CHUNK_BYTES as u64
    }

    /// Ends the current chunk of buffered input, and returns what the caller has not yet had of it.
    /// The last puzzle is kept to start the next chunk, as the line below it may yet show that it
    /// was misread.
    fn end_chunk(&mut self) -> Vec<Entry> {
        let boundary = self.before_last_case;
        let entries = self.take(boundary);
        self.buffer.forget_before(boundary.mark);
        self.handed_on = 0;
        self.before_last_case.entries = 0;
        self.after_last_entry.entries -= boundary.entries;
        entries
    }

    /// Removes the entries before `boundary`, and returns those that were not yet handed on.
    fn take(&mut self, boundary: Boundary) -> Vec<Entry> {
        self.entries.drain(..boundary.entries).skip(self.handed_on).collect()
    }

    /// Gives up on the online judges' exact format: reads to the end of the input, and returns all
    /// the text that is still buffered, to be read again more leniently.
    fn other_text(&mut self) -> Result<Advance, Cause> {
        let text = self.buffer.rest()?;
        let handed_on = self.entries.drain(..self.handed_on).collect();
        Ok(Advance::OtherText(OtherText { text, line: self.buffer.first.line, handed_on }))
    }

    /// Parses the buffered bytes into puzzles and comments, until the bytes run out or the batch
    /// (the current chunk) reaches its size limit.
    fn read_buffer(&mut self) -> Result<(), NotJudgesForm> {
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
            self.after_last_entry = Boundary { mark: self.next, entries: self.entries.len() };
        }
        Ok(())
    }

    /// Reads one of tilefall's own comments, such as `// tilefall moves: 7`. Returns false if its
    /// line has not fully arrived. Any other comment gives `NotJudgesForm`.
    fn read_comment(&mut self) -> Result<bool, NotJudgesForm> {
        let Some((bytes, next)) = self.buffer.line(self.next) else {
            let is_endless = self.buffer.from(self.next).len() > CHUNK_BYTES;
            return if is_endless { Err(NotJudgesForm) } else { Ok(false) };
        };
        let text = str::from_utf8(bytes).map_err(|_| NotJudgesForm)?;
        self.entries
            .push(Entry::Comment(Comment::parse(text, self.next.line).ok_or(NotJudgesForm)?));
        self.next = next;
        Ok(true)
    }

    /// Feeds the buffered bytes to the core's reader. Returns whether they completed a case.
    fn read_case(&mut self) -> Result<bool, NotJudgesForm> {
        let start = *self.start.get_or_insert(self.next);
        let line = self.reader.line();
        let bytes = self.buffer.from(self.next);
        let mut unread = bytes;
        let question = match self.reader.read(&mut unread) {
            Ok(case) => case
                .map(|case| Question { puzzle: AnyPuzzle(case.puzzle.clone()), moves: case.moves }),
            // Brick puzzles may follow 2048 boards, but a core reader accepts only one game. So the
            // puzzle is tried again with a new reader.
            Err(_) if self.reads_boards => {
                self.reader = text::Reader::new();
                self.reads_boards = false;
                self.next = start;
                return self.read_case();
            }
            Err(_) => return Err(NotJudgesForm),
        };
        self.next.offset += (bytes.len() - unread.len()) as u64;
        self.next.line += u64::from(self.reader.line() - line);
        let Some(question) = question else { return Ok(false) };
        self.add_case(question, start)?;
        Ok(true)
    }

    /// Records a puzzle whose text begins at `start`. The text of the first brick puzzle under a
    /// count of cases begins with that count, which is recorded too.
    fn add_case(&mut self, question: Question, mut start: Mark) -> Result<(), NotJudgesForm> {
        let header = Header::of(&question);
        if self.game.is_some_and(|game| game != header.game) || self.may_be_sheet(start) {
            return Err(NotJudgesForm);
        }
        self.before_last_case = self.after_last_entry;
        self.reads_boards = header.game == Game::Tiles;
        self.is_doubtful = self.reads_boards && header.width == 1;
        if header.game == Game::Bricks && self.walls_due == 0 {
            let count = self.reader.walls_left() + 1;
            self.entries.push(Entry::Count { value: count, line: start.line });
            self.is_doubtful = self.game.is_none() && header.could_be_top_row(count);
            start = self.buffer.after_space(self.buffer.line(start).ok_or(NotJudgesForm)?.1);
        }
        self.entries.push(Entry::Case(Case::new(question, start.line)));
        self.has_case = true;
        self.start = None;
        self.walls_due = self.reader.walls_left();
        // Tabs may mean a spreadsheet with blank cells, whose rows only happen to read as a wall.
        // So a wall with tabs is held back while its count promises more walls.
        self.is_doubtful |= self.walls_due > 0 && self.buffer.has_tab(start, self.next);
        if !self.reads_boards && self.walls_due == 0 {
            self.reader = text::Reader::new();
        }
        Ok(())
    }

    /// Whether this is the first case, and there is a tab on or above its first line. The core's
    /// reader takes a tab for a space, but there it may mark a spreadsheet's blank cell.
    fn may_be_sheet(&self, start: Mark) -> bool {
        if self.has_case {
            return false;
        }
        let end = self.buffer.line(start).map_or(start, |(_, end)| end);
        self.buffer.has_tab(self.buffer.first, end)
    }
}
