//! What a grammar makes of a text.

use std::ops::Range;

use super::found::{Found, Header};
use crate::Cause;
use crate::counts::Counts;
use crate::fault::Fault;
use crate::scan::{Number, Place};

/// The cases of earlier stretches, whose text is no longer kept.
#[derive(Clone, Default)]
pub struct Before {
    pub last: Option<Header>,
    /// How many of them could still take an answer.
    pub waiting: u64,
    pub counts: Counts,
}

/// Only readings of the best rank compete.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// Headers and rows.
    #[default]
    Judge,
    /// The same, under a count of boards.
    Counted,
    Usual,
    Unusual,
    /// With a wrong count, or scratch after the last wall.
    Forgiven,
}

/// A `Lone` number is a stated answer, unless [`Reading::settle`] finds it to be a `Count`.
pub enum Piece {
    Case(Found),
    Count(Number),
    Lone(Number),
}

impl Piece {
    pub fn case(&self) -> Option<&Found> {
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

/// With a fault, the pieces are those before it.
#[derive(Default)]
pub struct Reading {
    pub pieces: Vec<Piece>,
    pub rank: Rank,
    pub fault: Option<Fault>,
    /// Whether the fault may go once the game is named.
    pub needs_game: bool,
    /// Where ignored numbers start.
    pub scratch: Option<Place>,
}

impl Reading {
    pub fn cases(&self) -> impl DoubleEndedIterator<Item = &Found> + Clone {
        self.pieces.iter().filter_map(Piece::case)
    }

    pub fn lower(&mut self, rank: Rank) {
        self.rank = self.rank.max(rank);
    }

    /// Drops what follows the last case.
    pub fn trim(&mut self) {
        while self.pieces.pop_if(|piece| piece.case().is_none()).is_some() {}
    }

    /// Decides what each lone number is, and returns the cases that a count still promises.
    ///
    /// One that stands just before a case is a count if no case waits for an answer, or if exactly
    /// that many cases follow while none is due. Any other is an answer, if there may be answers.
    pub fn settle(&mut self, before: &Before, has_answers: bool) -> u64 {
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
                        self.lower(Rank::Usual);
                        None
                    } else {
                        self.pieces.truncate(index);
                        self.fault = Some(Fault::new(number.at, Cause::StrayNumber));
                        break;
                    }
                }
            };
            if wrong_count.is_some() {
                self.lower(Rank::Forgiven);
            }
        }
        let due = counts.due();
        if counts.end().is_some() {
            self.lower(Rank::Forgiven);
        }
        due
    }
}
