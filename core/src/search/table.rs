//! The transposition table: the positions that this pass has already entered.
//!
//! A position that is met again after as many moves or more is skipped: whatever follows it was
//! already searched, as part of an earlier line. A position that differs only in the loose part of
//! its key (see [`KeyShape`](crate::key::KeyShape)) is skipped too, if the earlier position had a
//! spare move for each extra brick. Whole keys are compared, so there are no false matches, and an
//! overwritten entry only costs time.
//!
//! Entries are written one after another, and when the storage is full the oldest goes first. An
//! index finds them by hash. It starts small and grows with them, so a small search touches almost
//! none of the storage, and nothing need be cleared beforehand.
//!
//! ```text
//! storage   index, entries
//! slot      0, or the entry's number plus one in the low bits and its hash in the high bits
//! entry     hash, moves made, key...
//! ```

/// The words of a transposition table entry before its encoded position: the hash, and the number
/// of moves made to reach it.
const HEADER: usize = 2;
/// The words of the transposition table's storage that are set aside for its hash index, for each
/// entry. Each word is one slot. More slots mean fewer collisions, but less room for entries.
const SPREAD: usize = 4;
/// The number of slots that the transposition table's hash index starts with.
const FIRST_SLOTS: usize = 64;
/// The mask of the bits, in a slot of the transposition table's hash index, that hold the entry's
/// number plus one. The other bits hold part of its hash.
const NUMBER: u32 = (1 << 24) - 1;

#[derive(Debug)]
pub struct Table<T> {
    storage: T,
    /// The number of entries that fit in the storage. It is set once the keys' length is known.
    capacity: usize,
    /// The number of index slots in use: 0 or a power of two.
    slots: usize,
    /// The entry to be written next.
    next: usize,
}

impl<T: AsMut<[u32]>> Table<T> {
    pub const fn new(storage: T) -> Self {
        Self { storage, capacity: 0, slots: 0, next: 0 }
    }

    /// Whether the table has any storage. For `[u32; 0]` this is false at compile time, so none of
    /// the table's code is linked.
    #[inline(always)]
    pub fn exists(&mut self) -> bool {
        !self.storage.as_mut().is_empty()
    }

    pub fn clear(&mut self) {
        self.slots = 0;
        self.next = 0;
    }

    /// Records a position, encoded as `key`, that was reached in `made` moves, and returns whether
    /// one at least as good was entered before. Only the first `exact` words must match; the rest
    /// mark bricks that just cost a move each. Both lengths must stay fixed until [`Self::clear`].
    #[inline(always)]
    pub fn revisits(&mut self, key: &[u32], exact: usize, made: u8) -> bool {
        self.look_up(key, exact, made).unwrap_or(false)
    }

    #[inline(always)]
    fn look_up(&mut self, key: &[u32], exact: usize, made: u8) -> Option<bool> {
        let stride = HEADER + key.len();
        if self.next == self.slots / SPREAD {
            self.grow(stride);
        }
        let (exact, loose) = key.split_at_checked(exact)?;
        let hash = hash(exact);
        let (index, entries) =
            self.storage.as_mut().split_at_mut_checked(self.capacity * SPREAD)?;
        let slot = index.get_mut(hash as usize & self.slots.wrapping_sub(1))?;
        let number = (*slot ^ hash & !NUMBER).wrapping_sub(1);
        if number < NUMBER
            && let [_, old_made, old_key @ ..] = entries.get_mut(number as usize * stride..)?
            && let (old_exact, old_loose) = old_key.split_at_mut_checked(exact.len())?
            && old_exact.iter().zip(exact).fold(0, |differ, (old, new)| differ | old ^ new) == 0
        {
            let extra = old_loose.iter().zip(loose).map(|(old, new)| (old & !new).count_ones());
            if *old_made + extra.sum::<u32>() <= made.into() {
                return Some(true);
            }
            *old_made = made.into();
            old_loose.iter_mut().zip(loose).for_each(|(old, new)| *old = *new);
            return Some(false);
        }
        let (header, new_key) = entries.get_mut(self.next * stride..)?.split_first_chunk_mut()?;
        *header = [hash, made.into()];
        new_key.iter_mut().zip(key).for_each(|(old, new)| *old = *new);
        self.next += 1;
        *slot = hash & !NUMBER | self.next as u32;
        if self.next == self.capacity {
            self.next = 0;
        }
        Some(false)
    }

    /// Doubles the index if there is room, and rebuilds it from the entries. `stride` is the number
    /// of words in an entry.
    #[cold]
    fn grow(&mut self, stride: usize) -> Option<()> {
        let storage = self.storage.as_mut();
        self.capacity = storage.len().checked_div(stride + SPREAD)?.min(NUMBER as usize);
        let most = 1 << (self.capacity * SPREAD).checked_ilog2()?;
        let slots = (self.slots * 2).max(FIRST_SLOTS).min(most);
        if slots > self.slots {
            let (index, entries) = storage.split_at_mut_checked(self.capacity * SPREAD)?;
            index.get_mut(..slots)?.fill(0);
            for entry in 0..self.next {
                let hash = *entries.get(entry * stride)?;
                *index.get_mut(hash as usize & (slots - 1))? = hash & !NUMBER | (entry as u32 + 1);
            }
            self.slots = slots;
        }
        Some(())
    }
}

/// Hashes a key by summing the products of pairs of its words. The products are independent, so the
/// processor computes them in parallel.
#[inline(always)]
pub fn hash(key: &[u32]) -> u32 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let (pairs, rest) = key.as_chunks();
    let mut sum = rest.first().map_or(0, |&word| u64::from(word));
    let mut salt = 0u64;
    for &[low, high] in pairs {
        salt = salt.wrapping_add(ODD);
        let low = low ^ salt as u32;
        let high = high ^ (salt >> 32) as u32;
        sum = sum.wrapping_add(u64::from(low) * u64::from(high));
    }
    ((sum ^ sum >> 32).wrapping_mul(ODD) >> 32) as u32
}
