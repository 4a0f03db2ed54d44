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

/// What a search is asked to find: the best result, or a way to reach a given score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// The best value, and with [`Goal::Line`] a shortest line to it.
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

/// The purpose of one pass of the search over the game tree. A search may make several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Pass {
    /// No pass is left to make. This variant is first so that an idle search is all zeros.
    Finished,
    /// Looks for a higher score.
    Improve,
    /// Looks for the same score in fewer moves.
    Shorten,
    /// Iterative deepening: looks for a line of this many moves that reaches a given score. Earlier
    /// passes have shown that no shorter line does.
    Deepen(u8),
}

/// How a line's score relates to what its moves really reach.
///
/// In bricks, the search assumes that each marble left after a line's last planned blast breaks one
/// brick, but such a marble may hit a brick that explodes, and break more. That never happens in a
/// best line, so it matters only until the value is proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    /// The recorded score of the line is exactly what playing its moves gives.
    Exact,
    /// The moves have not been played, and may reach a higher score.
    LowerBound,
    /// Playing the line's moves gave a higher score than the search assumed, and that is now
    /// recorded. The depth-first search must still find a line of its own with that score.
    Raised,
}

impl Scoring {
    #[inline(always)]
    pub const fn of(ending: Ending) -> Self {
        if ending.tail == 0 { Self::Exact } else { Self::LowerBound }
    }
}

/// The best line of moves that the search has found so far, stored as its path down the game tree.
#[derive(Clone, Debug)]
pub struct BestLine {
    pub score: Score,
    /// The number of moves in the line. In bricks it can exceed the length of `path`, as one edge
    /// of the tree can take several marbles, and spare marbles follow the last edge.
    pub length: u8,
    pub path: Path,
    pub found_in: Pass,
    pub scoring: Scoring,
}

impl BestLine {
    // This is a function because a constant would be copied into place, by routines that a small
    // program would not otherwise link.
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

    /// Whether the line's score is only a lower bound, until its moves are played: see [`Scoring`].
    #[inline(always)]
    pub fn is_unplayed<P: Tree>(&self, pass: Pass) -> bool {
        P::HAS_TAILS && pass == Pass::Improve && self.scoring == Scoring::LowerBound
    }

    /// Whether a single search, walking the tree in order in this `pass`, would keep this line of
    /// moves rather than `other`. The first pass ignores a later line with the same score, however
    /// short, so until that pass is over the lengths of its own lines do not count.
    pub fn beats(&self, other: &Self, pass: Pass) -> bool {
        fn order(best: &BestLine, pass: Pass) -> impl Ord {
            let length_counts = pass != Pass::Improve || best.found_in == Pass::Shorten;
            (
                best.score,
                best.scoring != Scoring::Raised,
                Reverse(if length_counts { best.length } else { u8::MAX }),
                Reverse(best.path.as_slice()),
            )
        }
        order(self, pass) > order(other, pass)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question<P> {
    pub puzzle: P,
    pub moves: u8,
    pub aim: Aim,
}

/// To replace the best line, a line must reach at least `score` in at most `moves` moves.
#[derive(Clone, Copy, Debug)]
pub struct Threshold {
    pub score: Score,
    pub moves: u8,
}

impl<P: Tree> Question<P> {
    /// What a line must do in this pass to replace `best`. Of two equal lines, the earlier in the
    /// order of the walk wins. So if the goal is a line, and the walk has not yet reached `best`
    /// (`is_before_best`), a tie is enough.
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

    /// The pass to make once `pass` has ended with this best line.
    pub fn pass_after(&self, pass: Pass, best: &BestLine) -> Pass {
        // A line of one move cannot be shortened. But if the beam search found it, which is
        // recorded as `Pass::Shorten`, that pass must still run, to look for a tying line that
        // comes earlier in the exact search's order.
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
