//! The crate's entry point. It reads puzzles as they arrive while the text is in the online judge's
//! exact input format. If the text leaves that format, it reads the rest all at once.

use std::io::Read;
use std::iter;

use tilefall_core::Game;

use crate::grammar::EarlierCases;
use crate::item::{Batch, Entry};
use crate::moves::Moves;
use crate::stream::{Advance, Stream};
use crate::tally::Tally;
use crate::{Item, whole};

/// An iterator over what a text holds: puzzles, expected answers, `// tilefall` comments, warnings
/// and errors. It has its own buffer, and reads from the source only when it has nothing to yield.
#[expect(missing_debug_implementations, reason = "it holds a stream")]
pub struct Reader<'a> {
    /// `None` once nothing more is to be read.
    stream: Option<Stream<'a>>,
    game: Option<Game>,
    /// What has been parsed but not yet passed to `tally`, which checks counts of cases and matches
    /// answers with their cases.
    entries: Box<dyn Iterator<Item = Entry>>,
    /// Follows `// tilefall moves: K` comments. `None` if they are to be ignored.
    moves: Option<Moves>,
    tally: Tally,
    /// A summary of the cases before the part of the text that is now being streamed, in case that
    /// part turns out to be in another format and has to be parsed again.
    before: EarlierCases,
    is_plain: bool,
}

impl<'a> Reader<'a> {
    /// Makes a reader for puzzles of `game`. With `None`, it works out the game of each puzzle.
    pub fn new(source: impl Read + 'a, game: Option<Game>) -> Self {
        Self {
            stream: Some(Stream::new(Box::new(source), game)),
            game,
            entries: Box::new(iter::empty()),
            moves: Some(Moves::default()),
            tally: Tally::default(),
            before: EarlierCases::default(),
            is_plain: true,
        }
    }

    /// Makes `// tilefall moves: K` comments have no effect on the cases, for a caller whose user
    /// has given the number of moves.
    pub fn ignoring_moves(self) -> Self {
        Self { moves: None, ..self }
    }

    /// Whether all the text so far was in the online judge's exact input format, with no comments
    /// except tilefall's own, such as `// tilefall moves: 7`.
    pub fn is_plain(&self) -> bool {
        self.is_plain
    }

    fn next_batch(&mut self) -> Option<Batch> {
        let stream = self.stream.as_mut()?;
        if stream.is_between_chunks() {
            self.before = self.tally.before();
        }
        let advance = stream.advance();
        if !matches!(advance, Advance::More(_)) {
            self.stream = None;
        }
        match advance {
            Advance::More(entries) | Advance::Last(entries) => Some(entries.into()),
            Advance::OtherText(other) => {
                self.is_plain = false;
                Some(whole::read(other, self.game, &self.before))
            }
        }
    }

    /// Starts on a newly parsed part of the text. Its comments are looked at first, as
    /// `// tilefall moves: K` also applies to the boards above it.
    fn start(&mut self, Batch { entries, comments }: Batch) {
        self.entries = entries;
        let Some(moves) = &mut self.moves else { return };
        if let Some(error) = comments.iter().find_map(|comment| moves.take(comment)) {
            self.entries = Box::new(iter::once(Entry::Error(error)));
            self.stream = None;
        }
    }
}

impl Iterator for Reader<'_> {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        loop {
            if let Some(mut item) = self.tally.items.pop_front() {
                if let (Item::Case(case), Some(moves)) = (&mut item, &mut self.moves) {
                    moves.apply(case);
                }
                return Some(item);
            }
            match self.entries.next() {
                Some(entry) => self.tally.take(entry),
                None => {
                    let batch = self.next_batch()?;
                    self.start(batch);
                }
            }
        }
    }
}
