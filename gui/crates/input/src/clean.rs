//! The fast path: one whole case in exactly the judge's form, straight from the buffer.
//!
//! At the judges' sizes reading takes as long as solving, so this neither allocates nor branches
//! on the length of a number. It reports nothing: whatever it declines, the grammar reads.

use tilefall_core::bricks::Wall;
use tilefall_core::text::Either;
use tilefall_core::tiles::Board;
use tilefall_core::{Game, Puzzle};

use crate::Case;
use crate::lines::{Lines, PADDING};

/// Tiles that are split with one bit mask of the bytes ahead.
const GROUP: usize = 10;
const ONES: u64 = u64::MAX / 255;

/// Takes the next case if it is clean and `is_wanted`.
#[inline]
pub fn case(lines: &mut Lines, game: Game, is_wanted: impl Fn(&Case) -> bool) -> Option<Case> {
    loop {
        let lines_before = lines.count;
        let mut text = Text { bytes: lines.unread(), at: 0 };
        let case = text.case(game, lines_before);
        let taken = text.at;
        match case {
            Some(case) if is_wanted(&case) => {
                lines.skip(taken, case.line - lines_before + case.question.puzzle.height() as u64);
                return Some(case);
            }
            // The grammar, too, would need the rest of this line.
            None if lines.refill_after(taken) => {}
            _ => return None,
        }
    }
}

/// Bytes that end in [`PADDING`]. After a failure, `at` is still in the line that caused it.
struct Text<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl<'a> Text<'a> {
    #[inline]
    fn case(&mut self, game: Game, lines_before: u64) -> Option<Case> {
        let mut line = lines_before + 1;
        while self.line_end().is_some() {
            line += 1;
        }
        let header: &[u32] = match game {
            // A lone 1 may be a count, which takes the grammar to tell.
            Game::Tiles => &self.header().filter(|&[side]| side > 1)?,
            Game::Bricks => &self.header::<3>()?,
        };
        let mut case = Case::from_header(header, line).ok()?;
        self.line_end()?;
        match &mut case.question.puzzle.0 {
            Either::Tiles(board) => self.board(board)?,
            Either::Bricks(wall) => self.wall(wall)?,
        }
        Some(case)
    }

    fn ahead(&self) -> Option<&'a [u8; PADDING]> {
        self.bytes.get(self.at..)?.first_chunk()
    }

    fn line_end(&mut self) -> Option<()> {
        self.at += match self.ahead()? {
            [b'\n', ..] => 1,
            [b' ' | b'\r', b'\n', ..] => 2,
            [b' ', b'\r', b'\n', ..] => 3,
            _ => return None,
        };
        Some(())
    }

    fn header<const LENGTH: usize>(&mut self) -> Option<[u32; LENGTH]> {
        let mut header = [0; LENGTH];
        for (index, number) in header.iter_mut().enumerate() {
            let (digits, value, next) = match *self.ahead()? {
                [tens @ b'1'..=b'9', ones @ b'0'..=b'9', next, ..] => {
                    (2, (tens & 15) * 10 + (ones & 15), next)
                }
                [ones @ b'0'..=b'9', next, ..] => (1, ones & 15, next),
                _ => return None,
            };
            let has_more = index + 1 < LENGTH;
            if has_more && next != b' ' {
                return None;
            }
            *number = value.into();
            self.at += digits + usize::from(has_more);
        }
        Some(header)
    }

    fn wall(&mut self, wall: &mut Wall) -> Option<()> {
        let width = wall.width();
        for row in 0..wall.height() {
            wall.set_row(row, &self.digits::<{ Wall::MAX_SIDE }>(width)?[..width]).ok()?;
            self.at += 2 * width - 1;
            self.line_end()?;
        }
        Some(())
    }

    /// The next `count` digits with a space between them. Anything else gives a value above 9.
    fn digits<const MOST: usize>(&self, count: usize) -> Option<[u32; MOST]> {
        let pairs = self.ahead()?.as_chunks().0;
        let digit =
            |index| u32::from(u16::from_le_bytes(pairs[index]) ^ u16::from_le_bytes(*b"0 "));
        let mut digits = std::array::from_fn(digit);
        digits[count - 1] &= 0xff;
        Some(digits)
    }

    fn board(&mut self, board: &mut Board) -> Option<()> {
        let side = board.width();
        let mut are_digits = true;
        for row in 0..side {
            let mut tiles = [0; Board::MAX_SIDE];
            // Once a row has a longer number, trying the next as digits would be a coin toss.
            if are_digits {
                tiles = self.digits(side)?;
                are_digits = tiles[..side].iter().fold(0, |all, tile| all | tile) < 16
                    && self.ahead()?[2 * side - 1] <= b' ';
            }
            let length = if are_digits { 2 * side - 1 } else { self.numbers(&mut tiles[..side])? };
            board.set_row(row, &tiles[..side]).ok()?;
            self.at += length;
            self.line_end()?;
        }
        Some(())
    }

    /// Reads a row of tiles, and gives its length.
    fn numbers(&self, tiles: &mut [u32]) -> Option<usize> {
        let (mut row, mut end) = (Text { ..*self }, b' ');
        for group in tiles.chunks_mut(GROUP) {
            end = if end == b' ' { row.tiles(group)? } else { return None };
        }
        Some(row.at - 1 - self.at)
    }

    /// Takes tiles with a space between them, and gives the byte after the last, taking that too.
    #[inline]
    fn tiles(&mut self, tiles: &mut [u32]) -> Option<u8> {
        let ahead = self.ahead()?;
        // Bit 4 is set in digits and clear in white space. Multiplying gathers it from each byte.
        let mut ends = 0;
        for (index, word) in ahead.as_chunks().0[..8].iter().enumerate() {
            let clear = !u64::from_le_bytes(*word) >> 4 & ONES;
            ends |= clear.wrapping_mul(0x0102_0408_1020_4080) >> 56 << (8 * index);
        }
        let (mut start, mut separator, mut wrong) = (0, b' ', 0);
        for tile in tiles {
            let end = ends.trailing_zeros() as usize;
            ends &= ends.wrapping_sub(1);
            let word = u64::from_le_bytes(*ahead[start..].first_chunk()?);
            let digits = word & LOW_BYTES[end.wrapping_sub(start) % LOW_BYTES.len()];
            let (spelling, value) = SPELLINGS[slot(digits)];
            wrong |= digits ^ spelling | u64::from(separator ^ b' ');
            (*tile, separator, start) = (value, ahead[end], end + 1);
        }
        self.at += start;
        (wrong == 0).then_some(separator)
    }
}

/// Masks by the length of a number. One too long for a word keeps nothing, and so spells no tile.
static LOW_BYTES: [u64; 128] = {
    let (mut masks, mut length) = ([0; 128], 0);
    while length < 8 {
        masks[length] = (1 << (8 * length)) - 1;
        length += 1;
    }
    masks
};

/// Each tile of up to seven digits, as its text in a word and its value, in the [`slot`] of that
/// text. Vacant slots hold a space, which no number equals.
static SPELLINGS: [(u64, u32); 64] = {
    const VACANT: u64 = b' ' as u64;
    let (mut table, mut tile) = ([(VACANT, 0); 64], 0);
    while tile < 10_000_000 {
        let (mut text, mut rest) = (0, tile);
        while text == 0 || rest > 0 {
            (text, rest) = (text << 8 | (b'0' as u64 + rest as u64 % 10), rest / 10);
        }
        assert!(table[slot(text)].0 == VACANT, "two tiles share a slot");
        table[slot(text)] = (text, tile);
        tile = if tile == 0 { 1 } else { 2 * tile };
    }
    table
};

/// A perfect hash of the tiles' texts.
const fn slot(text: u64) -> usize {
    (text.wrapping_mul(0xbab9_f87f_f505_9285) >> 58) as usize
}
