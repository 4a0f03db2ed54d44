//! The question that a search answers, and its best answer so far.

use core::cmp::Reverse;

use super::tree::{Path, Score};
use crate::Puzzle;

/// What a search must prove.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Goal {
    /// The best value. The line that comes with it may be longer than it need be.
    Value,
    /// The best value and a shortest line to it, which can take a second pass.
    Line,
}

/// One walk over the tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pass {
    /// There is no walk to make. This comes first so that an idle search is all zeros.
    Finished,
    /// Looks for a higher score.
    Improve,
    /// Looks for the same score in fewer moves.
    Shorten,
}

/// A line, as edges.
#[derive(Clone, Debug)]
pub struct BestLine {
    pub score: Score,
    /// In moves.
    pub length: u8,
    pub path: Path,
    pub found_in: Pass,
}

impl BestLine {
    pub const NONE: Self =
        Self { score: 0, length: 0, path: Path::new(), found_in: Pass::Finished };

    /// Whether a lone worker, walking the tree in order, would keep this line rather than `other`.
    /// Its first pass never sees a later line with the same score, however short.
    pub fn beats(&self, other: &Self) -> bool {
        fn order(best: &BestLine) -> impl Ord {
            let length = if best.found_in == Pass::Shorten { best.length } else { u8::MAX };
            (best.score, Reverse(length), Reverse(best.path.as_slice()))
        }
        order(self) > order(other)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question<P> {
    pub puzzle: P,
    pub moves: u8,
    pub goal: Goal,
}

/// What a line must do to replace the best one.
#[derive(Clone, Copy, Debug)]
pub struct Threshold {
    pub score: Score,
    pub moves: u8,
}

impl<P: Puzzle> Question<P> {
    /// With `may_tie`, a line only as good as the best also replaces it. That is right while the walk
    /// has not reached the best line, as the earlier of two equal lines wins.
    pub fn threshold(&self, pass: Pass, best: &BestLine, may_tie: bool) -> Threshold {
        let margin = u8::from(!may_tie);
        match pass {
            Pass::Improve => {
                Threshold { score: best.score + Score::from(margin), moves: self.moves }
            }
            _ => Threshold { score: best.score, moves: best.length.saturating_sub(margin) },
        }
    }

    pub fn pass_after(&self, pass: Pass, best: &BestLine) -> Pass {
        // A line from the walk is the first of its length, but one from a beam need not be.
        let may_improve = best.length > 1 || best.found_in == Pass::Shorten;
        let shorten = self.goal == Goal::Line && may_improve && P::lengths_vary(best.score);
        if pass == Pass::Improve && shorten { Pass::Shorten } else { Pass::Finished }
    }
}
