//! The reader: the judge's form as it arrives, then whatever is left as one text.

use std::io::Read;
use std::iter;

use tilefall_core::Game;

use crate::grammar::Before;
use crate::item::{Batch, Entry};
use crate::moves::Moves;
use crate::stream::{Progress, Stream};
use crate::tally::Tally;
use crate::{Item, whole};

/// Yields the items of a text. It buffers, and reads only when it has nothing to yield.
#[expect(missing_debug_implementations, reason = "it holds a stream")]
pub struct Reader<'a> {
    /// `None` once nothing more is to be read.
    stream: Option<Stream<'a>>,
    game: Option<Game>,
    entries: Box<dyn Iterator<Item = Entry>>,
    moves: Option<Moves>,
    tally: Tally,
    /// The tally at the start of the text that the stream keeps.
    before: Before,
    is_plain: bool,
}

impl<'a> Reader<'a> {
    /// With no `game` named, each puzzle's is recognised.
    pub fn new(source: impl Read + 'a, game: Option<Game>) -> Self {
        Self {
            stream: Some(Stream::new(Box::new(source), game)),
            game,
            entries: Box::new(iter::empty()),
            moves: Some(Moves::default()),
            tally: Tally::default(),
            before: Before::default(),
            is_plain: true,
        }
    }

    /// For a caller whose user has given the moves: `// tilefall moves: K` is then a plain comment.
    pub fn ignoring_moves(self) -> Self {
        Self { moves: None, ..self }
    }

    /// Whether all so far was in the judge's form, with no comments but a study's.
    pub fn is_plain(&self) -> bool {
        self.is_plain
    }

    fn next_batch(&mut self) -> Option<Batch> {
        let stream = self.stream.as_mut()?;
        if stream.is_between_stretches() {
            self.before = self.tally.before();
        }
        let progress = stream.advance();
        if !matches!(progress, Progress::More(_)) {
            self.stream = None;
        }
        match progress {
            Progress::More(entries) | Progress::Last(entries) => Some(entries.into()),
            Progress::OtherText(other) => {
                self.is_plain = false;
                Some(whole::read(other, self.game, &self.before))
            }
        }
    }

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
