//! Leads: claims about the cause of a failure, each of which has been tested on the program.

mod mistake;
mod pattern;

pub use mistake::{Fit, best_fit, explains};
pub use pattern::{Pattern, find_constant, find_pattern};
use tilefall_model::AnyMove;

use crate::mistakes::{Topic, Variant};
use crate::printed_boards::PrintedBoards;
use crate::site::CrashKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    /// A known mistake, simulated as `variant`, gives the program's own answer to the failing
    /// input.
    Mistake {
        variant: Variant,
        /// How many of the program's wrong answers the simulated mistake gives too.
        explained: Share,
        /// On how many new puzzles, chosen so that the simulated mistake gets them wrong, the
        /// program gave the same wrong answer.
        fresh: Share,
    },
    /// Every puzzle that the program was seen to fail has this property, such as a size.
    Pattern {
        pattern: Pattern,
        failures: usize,
        /// How many puzzles were answered rightly.
        right: usize,
    },
    /// Cases affect one another. The share is how many of the failures that came after another case
    /// got a different answer when run alone.
    ChangesAlone(Share),
    /// The program crashed, and its stack trace names the error. `Failure::site` says where.
    Crash(CrashKind),
    /// The program did not finish a small puzzle, though it quickly finished `finished` puzzles
    /// that are at least as large.
    Hang { finished: usize },
    /// The program gave a wrong answer without reading its input.
    Unread,
    /// The sanitizers saw an access outside an array on the failing input, but not on puzzles that
    /// the program gets right. `Failure::site` says where.
    Overflow,
}

/// A count out of a total, such as 3 of 12.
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

    /// Whether this likely cause points at a source line: the one in the failure's
    /// [`Site`](crate::Site).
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

/// Whether the boards in the program's debug output rule out a fault in `topic`, a part of the
/// solution. `changes_moves` is true for a fault that would make a move give an illegal board.
pub fn is_ruled_out(
    printed_boards: Option<&PrintedBoards>,
    topic: Topic,
    changes_moves: bool,
) -> bool {
    match (printed_boards, topic) {
        (Some(PrintedBoards::Legal { .. }), _) => changes_moves,
        (Some(PrintedBoards::Bad(_)), Topic::Search | Topic::Depth | Topic::EarlyClear) => true,
        (Some(PrintedBoards::Bad(bad)), Topic::Direction(blamed)) => {
            matches!(bad.mv, AnyMove::Slide(direction) if direction != blamed && !bad.is_turned)
        }
        _ => false,
    }
}
