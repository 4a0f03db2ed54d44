//! The crate's entry point. It reads the judge's form as it arrives, and if the text leaves that
//! form, reads the rest all at once.

use std::io::Read;
use std::iter;

use tilefall_core::Game;

use crate::grammar::EarlierCases;
use crate::item::{Batch, Entry};
use crate::moves::Moves;
use crate::stream::{Advance, Stream};
use crate::tally::Tally;
use crate::{Item, whole};

/// An iterator over the items of a text: its cases, stated answers, study comments and problems. It
/// has its own buffer, and reads from the source only when it has nothing to yield.
#[expect(missing_debug_implementations, reason = "it holds a stream")]
pub struct Reader<'a> {
    /// `None` once nothing more is to be read.
    stream: Option<Stream<'a>>,
    game: Option<Game>,
    /// The entries of the current batch that the tally has not taken yet.
    entries: Box<dyn Iterator<Item = Entry>>,
    /// Follows `// tilefall moves: K` comments. `None` if they are to be ignored.
    moves: Option<Moves>,
    tally: Tally,
    /// The cases before the stream's current chunk, in case that chunk has to be read again.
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

    /// Whether all the text so far was in the judge's form, with no comments except study comments.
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

    /// Makes a batch the current one. Its comments are looked at first, as a `moves` comment also
    /// applies to the boards above it.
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
