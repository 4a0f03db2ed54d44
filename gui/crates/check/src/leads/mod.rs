//! Leads: claims about the cause of a failure, each of which has been tested on the program.

mod mistake;
mod pattern;

pub use mistake::{Fit, best_fit, explains};
pub use pattern::{Pattern, find_constant, find_pattern};
use tilefall_model::AnyMove;

use crate::mistakes::{Topic, Variant};
use crate::site::CrashKind;
use crate::trace::PrintedBoards;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    /// The variant gives the program's own answer to the counterexample.
    Mistake {
        variant: Variant,
        /// Of all the wrong answers that were seen, those that the variant gives too.
        explained: Share,
        /// The same for new puzzles, which were made so that the variant gets them wrong.
        fresh: Share,
    },
    /// Every failure that was seen has this pattern.
    Pattern {
        pattern: Pattern,
        failures: usize,
        /// How many puzzles were answered rightly.
        right: usize,
    },
    /// Of the failures that came after another case, these changed when the case was run alone.
    ChangesAlone(Share),
    /// The stack trace names the error. The failure's site says where.
    Crash(CrashKind),
    /// It did not finish a small puzzle, and quickly finished this many that are no smaller.
    Hang { finished: usize },
    /// It gave a wrong answer without reading its input.
    Unread,
    /// The sanitizers saw it leave an array on the counterexample, and not on puzzles that it gets
    /// right. The failure's site says where.
    Overflow,
}

/// So many of a total.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Share {
    pub count: usize,
    pub total: usize,
}

impl Lead {
    pub fn topic(self) -> Topic {
        match self {
            Self::Mistake { variant, .. } => variant.topic(),
            Self::Pattern { pattern, .. } => pattern.topic(),
            Self::ChangesAlone(_) => Topic::BetweenCases,
            Self::Crash(CrashKind::Input | CrashKind::EndOfInput) | Self::Unread => Topic::Input,
            Self::Crash(_) => Topic::Crash,
            Self::Hang { .. } => Topic::Hang,
            Self::Overflow => Topic::Overflow,
        }
    }

    /// Whether it points at the line of the failure's site.
    pub fn has_site(self) -> bool {
        matches!(self, Self::Crash(_) | Self::Hang { .. } | Self::Overflow)
    }
}

impl Share {
    pub(crate) fn add(&mut self, is_counted: bool) {
        self.count += usize::from(is_counted);
        self.total += 1;
    }

    pub(crate) fn is_most(self) -> bool {
        2 * self.count > self.total
    }
}

impl FromIterator<bool> for Share {
    fn from_iter<I: IntoIterator<Item = bool>>(items: I) -> Self {
        let mut share = Self::default();
        items.into_iter().for_each(|is_counted| share.add(is_counted));
        share
    }
}

/// Whether the printed boards rule out a cause. `changes_moves` says that it would make a move
/// give an illegal board.
pub fn is_ruled_out(trace: Option<&PrintedBoards>, topic: Topic, changes_moves: bool) -> bool {
    match (trace, topic) {
        (Some(PrintedBoards::Legal { .. }), _) => changes_moves,
        (Some(PrintedBoards::Bad(_)), Topic::Search | Topic::Depth | Topic::EarlyClear) => true,
        (Some(PrintedBoards::Bad(bad)), Topic::Direction(blamed)) => {
            matches!(bad.step, AnyMove::Slide(direction) if direction != blamed && !bad.is_turned)
        }
        _ => false,
    }
}
