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
use crate::readings::found::header_of;

/// Numbers that are split with one bit mask of the bytes ahead.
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
        let header = &mut [0; 3][..header_of(game).0];
        self.at += self.numbers(header)?;
        // A lone 1 may be a count, which takes the grammar to tell.
        let mut case = Case::from_header(header, line).ok().filter(|_| header != [1])?;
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

    /// Reads numbers with a space between them, and gives the length of their text.
    #[inline]
    fn numbers(&self, numbers: &mut [u32]) -> Option<usize> {
        let (mut length, mut separator, mut wrong) = (0, b' ', 0);
        for group in numbers.chunks_mut(GROUP) {
            let ahead = Text { at: self.at + length, ..*self }.ahead()?;
            // Bit 4 is set in digits and clear in white space. Multiplying gathers it from each byte.
            let (mut ends, mut start) = (0, 0);
            for (index, word) in ahead.as_chunks().0[..8].iter().enumerate() {
                let clear = !u64::from_le_bytes(*word) >> 4 & ONES;
                ends |= clear.wrapping_mul(0x0102_0408_1020_4080) >> 56 << (8 * index);
            }
            for number in group {
                let end = ends.trailing_zeros() as usize;
                ends &= ends.wrapping_sub(1);
                let word = u64::from_le_bytes(*ahead[start..].first_chunk()?) ^ (ONES * 0x30);
                let spare = (start as u64 + 8).wrapping_sub(end as u64);
                let digits = word << (spare % 8 * 8);
                wrong |= (digits | digits.wrapping_add(ONES * 6)) & (ONES * 0xf0);
                wrong |= (spare / 8) | u64::from(separator ^ b' ');
                (*number, separator, start) = (decimal(digits), ahead[end], end + 1);
            }
            length += start;
        }
        (wrong == 0).then_some(length - 1)
    }
}

/// The value of eight digits, a byte each, with the first lowest. Each step joins neighbours.
fn decimal(digits: u64) -> u32 {
    let pairs = digits.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff_00ff_00ff;
    let fours = pairs.wrapping_mul(100 << 16 | 1) >> 16 & 0x0000_ffff_0000_ffff;
    (fours.wrapping_mul(10_000 << 32 | 1) >> 32) as u32
}
