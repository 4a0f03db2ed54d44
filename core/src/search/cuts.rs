//! Switches for the cuts, so that each can be tested and measured alone.

/// A rule by which the search skips work. No cut changes an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    /// 2048: the tiles large enough to grow into the target in the moves left must sum to at least
    /// the target, both now and after the next move.
    Mass,
    /// 2048: skip moves that change nothing, or whose result an earlier line reaches.
    Repeats,
    /// 2048: skip a backward slide that the forward one has shown to fail [`Self::Mass`].
    Backward,
    /// Bricks: search drops that do not interact in one order only.
    Sleep,
    /// Bricks: skip a drop that sets off the same chain as an earlier one.
    SameChain,
    /// Bricks: set off all the candidates for a line's last drop at once, and skip them all if even
    /// that breaks too few bricks.
    LastDrop,
    /// Bricks: the bombs that are left must be able to break enough bricks to reach the target.
    Capacity,
    /// Look a position up in the table only if many moves are left.
    FewLookups,
}

/// A set of cuts. Without the `internals` feature it has size zero and always holds every cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cuts {
    #[cfg(feature = "internals")]
    off: u8,
}

impl Cuts {
    /// Every cut.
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
    /// No cut.
    pub const NONE: Self = Self { off: u8::MAX };

    /// Whether the cut is in the set.
    #[inline]
    pub const fn has(self, cut: Cut) -> bool {
        self.off >> cut as u8 & 1 == 0
    }

    /// The set with the cut switched the other way.
    pub const fn toggled(self, cut: Cut) -> Self {
        Self { off: self.off ^ 1 << cut as u8 }
    }
}
