//! What a choice depends on, and what it gives.

use std::rc::Rc;

use tilefall_core::Game;

use crate::fault::Fault;
use crate::readings::flow::Format;
use crate::readings::found::{Found, Layout};
use crate::scan::Row;

/// All that is remembered of the text so far.
#[derive(Clone, Copy, Default)]
pub struct Context {
    /// The game that the user named.
    pub named: Option<Game>,
    /// The last case's game, layout and width.
    pub game: Option<Game>,
    pub layout: Option<Layout>,
    pub width: usize,
    /// The format that was still holding when the lookahead ran out.
    pub resume: Option<Format>,
    /// Cases that a count still promises.
    pub due: u64,
    /// How many more answers the cases so far could take.
    pub unanswered: u64,
}

impl Context {
    pub fn allows(&self, game: Game) -> bool {
        self.named.is_none_or(|named| named == game)
    }

    pub fn follows_rows(&self) -> bool {
        self.layout.is_some_and(|layout| layout != Layout::Flowed)
    }

    pub fn follows(&self, game: Game) -> bool {
        self.game == Some(game)
    }
}

#[expect(clippy::large_enum_variant, reason = "most steps are cases")]
pub enum Step {
    Case(Found),
    /// A count or an answer. Just before a case, only later ones can tell which.
    Lone(Rc<Row>),
    Resume(Format),
    /// The text must have no more cases, and its numbers are ignored.
    Strays,
    Error(Fault),
}

/// What the first records are.
pub type Choice = Vec<Step>;
