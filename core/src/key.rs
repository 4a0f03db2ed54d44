//! A *key* is a position encoded as 32-bit words, the form in which the transposition table and the
//! beam search store positions.

/// Room for the longest key (a position encoded for storage by the search), in 32-bit words.
pub const KEY_WORDS: usize = 100;

/// The lengths, in words, of the two parts of a key.
///
/// The *loose* part, which comes second, has a bit for each thing that one move would remove and
/// that never helps, such as a brick of value 1 on top of a column. The *exact* part is the rest of
/// the position. The table can skip a position that differs from an earlier one only in its loose
/// part.
#[derive(Clone, Copy, Debug)]
pub struct KeyShape {
    pub exact: usize,
    pub loose: usize,
}

impl KeyShape {
    #[inline]
    pub const fn words(self) -> usize {
        self.exact + self.loose
    }
}
