//! The question that a search answers, and its best answer so far.

use core::cmp::Reverse;

use super::tree::{Ending, Path, Score, Tree};

/// What a search must prove.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
#[non_exhaustive]
pub enum Goal {
    /// The best value. The line that comes with it may be longer than it need be.
    Value,
    /// The best value and a shortest line to it, which can take a second pass.
    Line,
}

/// What a question asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Best(Goal),
    /// A shortest line to this score or more, if there is one.
    Reach(Score),
}

impl Aim {
    pub const fn first_pass(self) -> Pass {
        match self {
            Self::Best(_) => Pass::Improve,
            Self::Reach(_) => Pass::Deepen(0),
        }
    }
}

/// One walk over the tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Pass {
    /// There is no walk to make. This comes first so that an idle search is all zeros.
    Finished,
    /// Looks for a higher score.
    Improve,
    /// Looks for the same score in fewer moves.
    Shorten,
    /// Looks for any line of this many moves to a given score, as none with fewer reaches it.
    Deepen(u8),
}

/// How a line's score relates to what its moves really reach.
///
/// The search counts one brick for each marble after a line's last edge, but such a marble may hit
/// a bomb. That never happens in a best line, so it matters only until the value is proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    Exact,
    /// The moves have not been played, and may reach more.
    LowerBound,
    /// They did reach more, and the score was raised. The walk must still find a line that ties.
    Raised,
}

impl Scoring {
    #[inline(always)]
    pub const fn of(ending: Ending) -> Self {
        if ending.tail == 0 { Self::Exact } else { Self::LowerBound }
    }
}

/// A line, as edges.
#[derive(Clone, Debug)]
pub struct BestLine {
    pub score: Score,
    /// In moves.
    pub length: u8,
    pub path: Path,
    pub found_in: Pass,
    pub scoring: Scoring,
}

impl BestLine {
    // A constant would be copied into place, by routines that a small program does not need otherwise.
    #[inline(always)]
    pub const fn none() -> Self {
        Self {
            score: 0,
            length: 0,
            path: Path::new(),
            found_in: Pass::Finished,
            scoring: Scoring::Exact,
        }
    }

    /// Whether its moves may reach more than its score says.
    #[inline(always)]
    pub fn is_unplayed<P: Tree>(&self, pass: Pass) -> bool {
        P::HAS_TAILS && pass == Pass::Improve && self.scoring == Scoring::LowerBound
    }

    /// Whether a lone worker, walking the tree in order, would keep this line rather than `other`.
    /// Its first pass never sees a later line with the same score, however short.
    pub fn beats(&self, other: &Self) -> bool {
        fn order(best: &BestLine) -> impl Ord {
            let length = if best.found_in == Pass::Shorten { best.length } else { u8::MAX };
            (
                best.score,
                best.scoring != Scoring::Raised,
                Reverse(length),
                Reverse(best.path.as_slice()),
            )
        }
        order(self) > order(other)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question<P> {
    pub puzzle: P,
    pub moves: u8,
    pub aim: Aim,
}

/// What a line must do to replace the best one.
#[derive(Clone, Copy, Debug)]
pub struct Threshold {
    pub score: Score,
    pub moves: u8,
}

impl<P: Tree> Question<P> {
    /// The earlier of two equal lines wins. So while the walk `is_before_best`, a line that ties
    /// with the best one replaces it, if the line matters.
    pub fn threshold(&self, pass: Pass, best: &BestLine, is_before_best: bool) -> Threshold {
        let is_found = best.found_in == pass;
        let may_tie = is_before_best && is_found && self.aim == Aim::Best(Goal::Line);
        let margin = u8::from(!may_tie);
        match (pass, self.aim) {
            (Pass::Improve, _) if P::HAS_TAILS && best.scoring == Scoring::Raised => {
                Threshold { score: best.score, moves: self.moves }
            }
            (Pass::Improve, _) => {
                Threshold { score: best.score + Score::from(margin), moves: self.moves }
            }
            (Pass::Deepen(moves), Aim::Reach(score)) if !is_found => Threshold { score, moves },
            (Pass::Shorten, _) => {
                Threshold { score: best.score, moves: best.length.saturating_sub(margin) }
            }
            _ => Threshold { score: best.score, moves: 0 },
        }
    }

    pub fn pass_after(&self, pass: Pass, best: &BestLine) -> Pass {
        // A line from the walk is the first of its length, but one from a beam need not be.
        let may_improve = best.length > 1 || best.found_in == Pass::Shorten;
        let is_line_open =
            self.aim == Aim::Best(Goal::Line) && may_improve && P::lengths_vary(best.score);
        match pass {
            Pass::Improve if is_line_open => Pass::Shorten,
            Pass::Deepen(moves) if best.found_in != pass && moves < self.moves => {
                Pass::Deepen(moves + 1)
            }
            _ => Pass::Finished,
        }
    }
}
