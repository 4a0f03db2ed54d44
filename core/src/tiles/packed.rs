//! Rows of tiles as packed integers.
//!
//! A cell holds a *rank* in five bits: 0 when empty, `e + 1` for the tile 2^e. Five cells make a
//! word and up to four words a row, so a 32-bit chip never shifts across registers.
//!
//! ```text
//! bit   31..25   24..20   19..15   14..10   9..5     4..0
//!       zero     cell 4   cell 3   cell 2   cell 1   cell 0
//! ```

/// The bits that one cell of a 2048 board takes in a packed row.
pub const BITS: usize = 5;
/// The cells of a 2048 row that are packed into one 32-bit word.
pub const CELLS: usize = 5;
/// The mask of a word's first cell.
pub const CELL: u32 = 0b11111;
/// A 1 in each of six cells: the five of a word, and one more for the tile that a slide carries
/// over from the previous word.
pub const ONES: u32 = 0b00001_00001_00001_00001_00001_00001;

/// A tile's rank: `e + 1` for the tile 2^e, or 0 for an empty cell. A multiplication and a lookup
/// beat counting zeros on processors that lack that instruction: the top five bits of a de Bruijn
/// sequence differ for every shift.
#[inline]
pub const fn rank_of(tile: u32) -> u32 {
    const fn slot(tile: u32) -> usize {
        (tile.wrapping_mul(0x077c_b531 << 1) >> 27) as usize
    }
    const RANKS: &[u8; 32] = &{
        let mut ranks = [0; 32];
        let mut rank = 0;
        while rank <= CELL {
            ranks[slot(tile_of(rank))] = rank as u8;
            rank += 1;
        }
        ranks
    };
    RANKS[slot(tile)] as u32
}

/// The tile that a stored rank stands for: 2^(`rank` − 1), or 0 for an empty cell.
#[inline]
pub const fn tile_of(rank: u32) -> u32 {
    (1 << (rank & CELL)) >> 1
}

/// In a word of packed five-bit cells, sets the top bit of each cell that is not 0, and no other.
#[inline]
pub const fn occupied(word: u32) -> u32 {
    (((word & (ONES * 15)) + ONES * 15) | word) & (ONES << 4)
}

/// In a word of packed five-bit cells, sets the top bit of each cell that is 0, and no other.
#[inline]
pub const fn vacant(word: u32) -> u32 {
    occupied(word) ^ (ONES << 4)
}

/// Packs the top bits of five cells into a five-bit mask. The multiplier carries the flag of cell
/// `i` to bit `27 + i`, and no two of its partial products collide.
#[inline]
pub const fn cell_mask(flags: u32) -> u32 {
    flags.wrapping_mul(1 << 23 | 1 << 19 | 1 << 15 | 1 << 11 | 1 << 7) >> 27
}

/// The number of words needed to hold `cells` cells.
#[inline]
pub const fn words_for(cells: usize) -> usize {
    locate(cells + CELLS - 1).0
}

/// The word with its five cells in the opposite order.
#[inline]
pub const fn mirrored(word: u32) -> u32 {
    (word & CELL) << 20
        | (word & CELL << 5) << 10
        | word & CELL << 10
        | (word >> 10) & CELL << 5
        | word >> 20
}

/// The rank (`e + 1` for the tile 2^e) in one cell of a packed row; 0 if empty or past its end.
#[inline]
pub fn rank_in(row: &[u32], index: usize) -> u32 {
    let (word, shift) = locate(index);
    row.get(word).map_or(0, |word| word >> shift & CELL)
}

/// The word that holds a cell, and the cell's lowest bit.
#[inline]
const fn locate(index: usize) -> (usize, usize) {
    // This equals `index / 5` for an index up to 63, and suits chips that cannot divide.
    let word = (index * 13) >> 6;
    (word, (index - word * CELLS) * BITS % 32)
}

/// A square 2048 board, `5 * WORDS` cells to a side, packed five cells to a 32-bit word.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Packed<const WORDS: usize>([[[u32; WORDS]; CELLS]; WORDS]);

impl<const WORDS: usize> Packed<WORDS> {
    pub const EMPTY: Self = Self([[[0; WORDS]; CELLS]; WORDS]);

    #[inline]
    pub fn rows(&self) -> &[[u32; WORDS]] {
        self.0.as_flattened()
    }

    #[inline]
    pub fn rows_mut(&mut self) -> &mut [[u32; WORDS]] {
        self.0.as_flattened_mut()
    }

    #[inline]
    pub fn rank(&self, row: usize, column: usize) -> u32 {
        self.rows().get(row).map_or(0, |row| rank_in(row, column))
    }

    pub const fn set_rank(&mut self, row: usize, column: usize, rank: u32) {
        let (word, shift) = locate(column);
        let rows = self.0.as_flattened_mut();
        if row < rows.len() && word < WORDS {
            rows[row][word] = rows[row][word] & !(CELL << shift) | rank << shift;
        }
    }

    /// Swaps rows and columns, within the first `words` words of each.
    #[inline]
    pub fn transpose(&mut self, words: usize) {
        for near in 0..words.min(WORDS) {
            for far in near..words.min(WORDS) {
                let above = transposed(self.0[near].each_ref().map(|row| row[far]));
                if far != near {
                    let below = transposed(self.0[far].each_ref().map(|row| row[near]));
                    self.0[near].iter_mut().zip(below).for_each(|(row, word)| row[far] = word);
                }
                self.0[far].iter_mut().zip(above).for_each(|(row, word)| row[near] = word);
            }
        }
    }
}

/// Swaps the rows and columns of a block of five words.
#[inline]
pub fn transposed(mut block: [u32; CELLS]) -> [u32; CELLS] {
    for near in 0..CELLS {
        for far in near + 1..CELLS {
            let distance = (far - near) * BITS;
            let differ = (block[near] >> distance ^ block[far]) & CELL << (near * BITS);
            block[far] ^= differ;
            block[near] ^= differ << distance;
        }
    }
    block
}
