//! The transposition table: the positions that this pass has already entered.
//!
//! A position met again after as many moves or more is skipped, since the first way there makes an
//! earlier line of every continuation. Whole keys are compared, so there are no false matches, and
//! an overwritten entry only costs time.
//!
//! The table starts on a few slots of its storage and doubles as it fills. A small search touches
//! almost none of it, and nothing need be cleared beforehand.
//!
//! ```text
//! slot   hash, moves made (or VACANT), key...
//! ```

const HEADER: usize = 2;
const VACANT: u32 = u32::MAX;

#[derive(Debug)]
pub struct Table<T> {
    storage: T,
    /// The slots in use: 0 or a power of two.
    slots: usize,
    /// The entries written since the table last grew.
    written: usize,
}

impl<T: AsMut<[u32]>> Table<T> {
    pub const fn new(storage: T) -> Self {
        Self { storage, slots: 0, written: 0 }
    }

    /// With a constant answer, as for `[u32; 0]`, none of the table's code is linked.
    #[inline(always)]
    pub fn exists(&mut self) -> bool {
        !self.storage.as_mut().is_empty()
    }

    pub fn clear(&mut self) {
        (self.slots, self.written) = (0, 0);
    }

    /// Notes a position, and says whether it was entered before in at most `made` moves.
    /// Keys keep one length between calls to [`Self::clear`].
    #[inline]
    pub fn revisits(&mut self, key: &[u32], made: u8) -> bool {
        let stride = HEADER + key.len();
        if self.written >= self.slots / 4 {
            self.grow(stride);
        }
        let hash = hash(key);
        let start = (hash as usize & self.slots.saturating_sub(1)) * stride;
        let Some([old_hash, old_made, old_key @ ..]) =
            self.storage.as_mut().get_mut(start..start + stride)
        else {
            return false;
        };
        let known = *old_made != VACANT && *old_hash == hash && old_key == key;
        if known && *old_made <= made.into() {
            return true;
        }
        (*old_hash, *old_made) = (hash, made.into());
        if !known {
            old_key.iter_mut().zip(key).for_each(|(old, new)| *old = *new);
            self.written += 1;
        }
        false
    }

    /// Doubles the slots in use if there is room, moving each entry to where its hash now points.
    #[cold]
    fn grow(&mut self, stride: usize) {
        self.written = 0;
        let slots = (self.slots * 2).max(1);
        let used = self.storage.as_mut().get_mut(..slots.saturating_mul(stride));
        let Some((old, new)) = used.and_then(|used| used.split_at_mut_checked(self.slots * stride))
        else {
            return;
        };
        let mut old = old.chunks_exact_mut(stride);
        for new in new.chunks_exact_mut(stride) {
            let vacated = match old.next() {
                Some(old) if matches!(*old, [hash, made, ..] if made != VACANT && hash as usize & self.slots != 0) =>
                {
                    new.iter_mut().zip(&*old).for_each(|(new, old)| *new = *old);
                    old
                }
                _ => new,
            };
            if let [_, made, ..] = vacated {
                *made = VACANT;
            }
        }
        self.slots = slots;
    }
}

#[inline]
fn hash(key: &[u32]) -> u32 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let mix = |state: u64, word: u64| (state.rotate_left(29) ^ word).wrapping_mul(ODD);
    let (pairs, rest) = key.as_chunks();
    let state = pairs
        .iter()
        .fold(0, |state, &[low, high]| mix(state, u64::from(high) << 32 | u64::from(low)));
    (mix(state, rest.first().map_or(0, |&word| word.into())) >> 32) as u32
}
