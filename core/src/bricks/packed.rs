//! Columns of bricks as packed integers.
//!
//! A column is a `u64` with a nibble for each *level*, the floor first:
//!
//! ```text
//! bit   63..60     ...   7..4      3..0
//!       level 15   ...   level 1   level 0
//! ```

/// The most columns, and the most rows (*levels*), that a wall of bricks can have.
pub const SIDE: usize = 16;
/// A 1 in every nibble.
pub const ONES: u64 = u64::MAX / 15;

/// The columns of a wall, left to right. Those past its width are 0.
pub type Columns = [u64; SIDE];

/// A set of a wall's cells: for each column, a bit for each row, with bit 0 at the floor.
pub type Cells = [u16; SIDE];

/// A cell of a wall, as its column and its level above the floor. It takes one byte, to save stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot(u8);

impl Spot {
    #[inline]
    pub const fn new(column: usize, level: usize) -> Self {
        Self((column % SIDE * SIDE + level % SIDE) as u8)
    }

    #[inline]
    pub const fn column(self) -> usize {
        self.0 as usize / SIDE
    }

    #[inline]
    pub const fn level(self) -> usize {
        self.0 as usize % SIDE
    }

    /// The value of the brick here, or 0.
    #[inline]
    pub const fn brick(self, columns: &Columns) -> u32 {
        // Pick a 32-bit half first, as a 32-bit chip would call a routine to shift all 64 bits.
        let column = columns[self.column()];
        let half = if self.level() < SIDE / 2 { column } else { column >> 32 } as u32;
        half >> (self.level() * 4 % 32) & 15
    }

    #[inline]
    pub const fn is_in(self, cells: &Cells) -> bool {
        cells[self.column()] >> self.level() & 1 == 1
    }

    #[inline]
    pub const fn add_to(self, cells: &mut Cells) {
        cells[self.column()] |= 1 << self.level();
    }
}

/// The number of levels up to and including the top brick.
#[inline]
pub const fn height(column: u64) -> usize {
    (u64::BITS - column.leading_zeros()).div_ceil(4) as usize
}

/// A bit for each level that holds a brick.
#[inline]
pub const fn levels(column: u64) -> u16 {
    let pairs = column | column >> 2;
    lowest_bits(pairs | pairs >> 1)
}

/// The lowest bit of each nibble, packed together.
#[inline]
pub const fn lowest_bits(column: u64) -> u16 {
    let mut bits = column & ONES;
    bits = (bits | bits >> 3) & 0x0303_0303_0303_0303;
    bits = (bits | bits >> 6) & 0x000f_000f_000f_000f;
    bits = (bits | bits >> 12) & 0x0000_00ff_0000_00ff;
    (bits | bits >> 24) as u16
}

/// A bit for each empty level that has a brick somewhere above it.
#[inline]
pub const fn gaps(column: u64) -> u16 {
    !levels(column) & ((1u32 << height(column)) - 1) as u16
}

/// Gravity: the column with the given levels taken out, and all above them moved down.
#[inline]
pub const fn collapse(mut column: u64, mut removed: u16) -> u64 {
    while removed != 0 {
        let level = removed.trailing_zeros();
        let below = (1 << (level * 4)) - 1;
        column = column & below | (column >> 4) & !below;
        removed = (removed & (removed - 1)) >> 1;
    }
    column
}

/// The number of cells in a set.
#[inline]
pub fn count(cells: &Cells) -> u32 {
    let (pairs, _) = cells.as_chunks();
    pairs.iter().map(|&[left, right]| (u32::from(left) << 16 | u32::from(right)).count_ones()).sum()
}
