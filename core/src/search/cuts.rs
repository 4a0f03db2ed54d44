//! Switches for the search's pruning rules (*cuts*), so that each can be tested and measured alone.

/// A rule by which the search skips work. No cut changes an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    /// 2048: the tiles large enough to grow into the target in the moves left must sum to at least
    /// the target, both now and after the next move.
    Mass,
    /// 2048: skip moves that change nothing, or whose result an earlier line reaches.
    Repeats,
    /// 2048: skip a slide if making the opposite slide has already shown that it would fail
    /// [`Self::Mass`], by leaving too few large tiles to make the target tile.
    Backward,
    /// Bricks: when two marble drops break bricks in no common column, search only one of their two
    /// orders.
    Sleep,
    /// Bricks: skip a drop that sets off the same chain as an earlier one.
    SameChain,
    /// Bricks: set off all the candidates for a line's last drop at once, and skip them all if even
    /// that breaks too few bricks.
    LastDrop,
    /// Bricks: the bombs that are left must be able to break enough bricks to reach the target.
    Capacity,
    /// Look a position up in the transposition table only if many moves are left.
    FewLookups,
}

/// The set of pruning rules (*cuts*) that a search uses. Without the `internals` feature it has
/// size zero and always holds every cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cuts {
    #[cfg(feature = "internals")]
    off: u8,
}

impl Cuts {
    /// Every pruning rule switched on.
    pub const ALL: Self = Self {
        #[cfg(feature = "internals")]
        off: 0,
    };

    #[cfg(not(feature = "internals"))]
    pub const fn has(self, _: Cut) -> bool {
        true
    }
}

#[cfg(feature = "internals")]
impl Cuts {
    /// Every pruning rule switched off.
    pub const NONE: Self = Self { off: u8::MAX };

    /// Whether this pruning rule is switched on.
    #[inline]
    pub const fn has(self, cut: Cut) -> bool {
        self.off >> cut as u8 & 1 == 0
    }

    /// A copy of the set with this pruning rule switched off if it was on, and on if it was off.
    pub const fn toggled(self, cut: Cut) -> Self {
        Self { off: self.off ^ 1 << cut as u8 }
    }
}
