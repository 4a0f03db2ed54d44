//! Finds the pairs of tiles that a slide merges. It works on masks that have a bit for each cell of
//! a row or column, with the first cell in the lowest bit.

use crate::tiles::kernel::Unpaired;

/// Two masks over a 2048 row or column: the cells with any tile, and those with a chosen tile
/// value.
#[derive(Clone, Copy)]
pub struct Marks {
    pub tiles: u32,
    pub matching: u32,
}

/// Moves each bit of `marks` up to the next set bit of `tiles`. The addition's carry crosses the
/// empty cells between them. For example, `next(0b0001, 0b1001)` is `0b1000`.
#[inline(always)]
pub const fn next(marks: u32, tiles: u32) -> u32 {
    (marks << 1).wrapping_add(!tiles) & tiles
}

/// Finds the second tile of each merging pair. `equal` marks the tiles that equal the tile before
/// them. Of consecutive marked tiles, the first, the third and so on complete a pair.
#[inline(always)]
pub const fn seconds(mut equal: u32, tiles: u32) -> u32 {
    let mut seconds = 0;
    loop {
        let earliest = equal & !next(equal, tiles);
        seconds |= earliest;
        equal &= !(earliest | next(earliest, tiles));
        if equal == 0 {
            return seconds;
        }
    }
}

/// Counts the set bits of a mask that has few. A loop is quickest on a 32-bit chip, but a 64-bit
/// processor would keep mispredicting the loop's end.
#[inline(always)]
pub const fn count(mut bits: u32) -> u32 {
    if usize::BITS > 32 {
        return bits.count_ones();
    }
    let mut count = 0;
    while bits != 0 {
        bits &= bits - 1;
        count += 1;
    }
    count
}

/// Finds the pairs of tiles that a vertical move merges, while the rows are read in order. The mask
/// holds the columns whose latest tile has the value being counted and no partner yet.
#[derive(Default)]
struct Waiting(u32);

impl Waiting {
    /// Takes the next row, and returns the columns in which that row completes a pair.
    #[inline(always)]
    fn meet(&mut self, Marks { tiles, matching }: Marks) -> u32 {
        let pairs = self.0 & matching;
        self.0 = self.0 & !tiles | matching & !self.0;
        pairs
    }
}

/// Counts the 2048 tiles of one value that the next move would leave unmerged. It counts on two
/// boards at once: the result of a slide (`own`), and that of the slide the other way (`opposite`).
#[derive(Default)]
pub struct Tally {
    waiting: [Waiting; 2],
    /// In order: the tiles of the value being counted, their merging pairs within the rows or
    /// columns that slid, their pairs at right angles to those, and the latter count for the board
    /// that the opposite slide makes.
    counts: [u32; 4],
}

impl Tally {
    #[inline(always)]
    pub fn add(&mut self, own: Marks, opposite: Marks) {
        let Marks { tiles, matching } = own;
        let along = seconds(next(matching, tiles) & matching, tiles);
        let across = [self.waiting[0].meet(own), self.waiting[1].meet(opposite)];
        self.counts[0] += count(matching);
        self.counts[1] += count(along);
        self.counts[2] += count(across[0]);
        self.counts[3] += count(across[1]);
    }

    #[inline(always)]
    pub fn unpaired(&self) -> [Unpaired; 2] {
        let [tiles, along, own, opposite] = self.counts;
        let unpaired = |pairs: u32| (tiles - 2 * pairs) as u16;
        [[unpaired(own), unpaired(along)], [unpaired(opposite), unpaired(along)]]
    }
}
