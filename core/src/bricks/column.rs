//! The move of the bricks game.

use core::fmt;

/// A move in bricks: the column that a marble drops into, counted from 0 at the left.
///
/// `Display` counts from 1, as the command line does: `Column(0)` prints as `1`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Column(pub u8);

impl Column {
    /// The number of columns to the left of this one.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&(self.index() + 1), f)
    }
}
