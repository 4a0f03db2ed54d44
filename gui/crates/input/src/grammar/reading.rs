//! A *reading*: the puzzles, counts of cases and answers that are found in a text when it is parsed
//! by one grammar, that is, in one of the possible input layouts.

use std::ops::Range;

use super::found::{FoundCase, Header};
use crate::Cause;
use crate::counts::Counts;
use crate::mismatch::Mismatch;
use crate::scan::{Number, Place};

/// A summary of the cases above the text that is being read. They were in the online judge's exact
/// format and were read as they arrived, so their text is no longer kept.
#[derive(Clone, Default)]
pub struct EarlierCases {
    /// The header of the last of those cases. `None` if there were none.
    pub last: Option<Header>,
    /// How many cases at the end have no stated answer yet.
    pub waiting: u64,
    pub counts: Counts,
}

/// How usual a layout of input is, most usual first. If a text can be parsed in several layouts,
/// only the parses of the best rank count.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    /// Headers and rows, as the judge writes them.
    #[default]
    Judge,
    /// Headers and rows, with the first number assumed to be a count of cases.
    Counted,
    /// A common departure from the online judge's format, such as 2048 boards with no size above
    /// them, or answers with no label.
    Usual,
    /// A less likely layout, such as brick walls with no count of cases, and with line breaks that
    /// do not match their rows.
    Unusual,
    /// A parse that needs a warning: a count of cases is wrong, or numbers after the last brick
    /// wall are ignored.
    Forgiven,
}

/// One part of a parsed text. A `Lone` number is alone on its line and heads no case. It is an
/// expected answer, unless [`Reading::resolve_lone_numbers`] turns it into a `Count` of cases.
pub enum Piece {
    Case(FoundCase),
    Count(Number),
    Lone(Number),
}

impl Piece {
    pub fn case(&self) -> Option<&FoundCase> {
        if let Self::Case(found) = self { Some(found) } else { None }
    }

    pub fn lone(&self) -> Option<Number> {
        if let Self::Lone(number) = self { Some(*number) } else { None }
    }

    pub fn span(&self) -> Range<Place> {
        match self {
            Self::Case(found) => found.span.clone(),
            Self::Count(number) | Self::Lone(number) => number.at..number.at,
        }
    }
}

/// The result of parsing a text in one of the possible input layouts. If the parse failed,
/// `mismatch` says why, and `pieces` holds what was read before that.
#[derive(Default)]
pub struct Reading {
    pub pieces: Vec<Piece>,
    pub tier: Tier,
    pub mismatch: Option<Mismatch>,
    /// Whether the parse error may go away if the user names the game.
    pub needs_game: bool,
    /// Where the ignored numbers after the last wall start, if there are any.
    pub scratch: Option<Place>,
}

impl Reading {
    pub fn cases(&self) -> impl DoubleEndedIterator<Item = &FoundCase> + Clone {
        self.pieces.iter().filter_map(Piece::case)
    }

    /// Lowers this parse's rank among rival parses to `tier`, unless it is already that low.
    pub fn demote(&mut self, tier: Tier) {
        self.tier = self.tier.max(tier);
    }

    /// Drops the counts and lone numbers after the last case.
    pub fn trim(&mut self) {
        while self.pieces.pop_if(|piece| piece.case().is_none()).is_some() {}
    }

    /// Decides whether each lone number is a count or an answer, and returns how many more cases
    /// the last count promises.
    ///
    /// A number just before a case is a count if it cannot be an answer, or if exactly that many
    /// cases follow and no earlier count promises any. Any other number is an answer, provided that
    /// `has_answers` is set and a case lacks one. Otherwise it is a mismatch.
    pub fn resolve_lone_numbers(&mut self, before: &EarlierCases, has_answers: bool) -> u64 {
        let mut counts = before.counts.clone();
        let mut waiting = before.waiting;
        let mut is_after_answer = false;
        for index in 0..self.pieces.len() {
            let wrong_count = match self.pieces[index] {
                Piece::Case(ref found) => {
                    waiting = if is_after_answer { 1 } else { waiting + 1 };
                    is_after_answer = false;
                    counts.case(found.header.game)
                }
                Piece::Count(number) => counts.count(number.value, 0),
                Piece::Lone(number) => {
                    let cases = self.pieces[index + 1..].iter().map_while(Piece::case).count();
                    let may_be_answer = has_answers && waiting > 0;
                    let is_exact = counts.due() == 0 && cases == number.value as usize;
                    if cases > 0 && (is_exact || !may_be_answer) {
                        self.pieces[index] = Piece::Count(number);
                        counts.count(number.value, 0)
                    } else if may_be_answer {
                        waiting -= 1;
                        is_after_answer = true;
                        self.demote(Tier::Usual);
                        None
                    } else {
                        self.pieces.truncate(index);
                        self.mismatch = Some(Mismatch::new(number.at, Cause::StrayNumber));
                        break;
                    }
                }
            };
            if wrong_count.is_some() {
                self.demote(Tier::Forgiven);
            }
        }
        let due = counts.due();
        if counts.end().is_some() {
            self.demote(Tier::Forgiven);
        }
        due
    }
}
