//! Parses a whole row of numbers at once, on processors with 64-bit words.
//!
//! At the judges' sizes reading takes about as long as solving, so this code never branches on the
//! length of a number. It reports no errors: for a row that it cannot parse it returns `None`, and
//! the lexer then reads that row a byte at a time.

use crate::Puzzle;
use crate::tiles::Board;

/// How many bytes of input must be available, so that whole 64-bit words can be loaded.
const WINDOW: usize = 80;
/// How many numbers are parsed from one `WINDOW` of input bytes, with one bit mask of its spaces.
const GROUP: usize = 10;
const ONES: u64 = u64::MAX / 255;

pub type RowBuffer = [u32; Board::MAX_SIDE];

/// Reads `width` single digits with a space between them. Returns the bytes after the line.
#[inline]
pub fn digits<'a>(bytes: &'a [u8], width: usize, row: &mut RowBuffer) -> Option<&'a [u8]> {
    let (pairs, _) = bytes.first_chunk::<WINDOW>()?.as_chunks();
    // Anything but a digit and a space gives a value above 9.
    for (cell, pair) in row.iter_mut().zip(pairs) {
        *cell = (u16::from_le_bytes(*pair) ^ u16::from_le_bytes(*b"0 ")).into();
    }
    let cells = row.get_mut(..width)?;
    *cells.last_mut()? &= 0xff;
    // Using `|` rather than `any` avoids a branch for each cell.
    if cells.iter().fold(false, |is_wrong, &cell| is_wrong | (cell > 9)) {
        return None;
    }
    after_line_end(bytes.get(2 * width - 1..)?)
}

/// As [`digits`], for numbers of up to eight digits.
#[inline]
pub fn numbers<'a>(bytes: &'a [u8], width: usize, row: &mut RowBuffer) -> Option<&'a [u8]> {
    let mut length = 0;
    let mut separator = b' ';
    let mut wrong = 0;
    for group in row.get_mut(..width)?.chunks_mut(GROUP) {
        let window = bytes.get(length..)?.first_chunk()?;
        let mut ends = spaces(window);
        let mut start = 0;
        for number in group {
            let end = ends.trailing_zeros() as usize;
            ends &= ends.wrapping_sub(1);
            let word = u64::from_le_bytes(*window.get(start..)?.first_chunk()?) ^ (ONES * 0x30);
            // `spare` counts the word's bytes that lie past the number. It is 0 to 7, unless the
            // number is empty or too long.
            let spare = (start as u64 + 8).wrapping_sub(end as u64);
            let digits = word << (spare % 8 * 8);
            wrong |= (digits | digits.wrapping_add(ONES * 6)) & (ONES * 0xf0);
            wrong |= (spare / 8) | u64::from(separator ^ b' ');
            *number = decimal(digits);
            separator = *window.get(end)?;
            start = end + 1;
        }
        length += start;
    }
    if wrong != 0 {
        return None;
    }
    after_line_end(bytes.get(length.checked_sub(1)?..)?)
}

/// A bit for each of the first 64 bytes that cannot be a digit.
#[inline]
fn spaces(window: &[u8; WINDOW]) -> u64 {
    let mut mask = 0;
    // Bit 4 is set in digits and clear in white space. Multiplying gathers it from each byte.
    for (index, word) in window.as_chunks().0.iter().take(8).enumerate() {
        let clear = !u64::from_le_bytes(*word) >> 4 & ONES;
        mask |= clear.wrapping_mul(0x0102_0408_1020_4080) >> 56 << (8 * index);
    }
    mask
}

/// The value of eight decimal digits, one in each byte, with the first digit in the lowest byte.
/// Each multiplication joins neighbouring groups: into twos, then fours, then all eight.
#[inline]
fn decimal(digits: u64) -> u32 {
    let pairs = digits.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff_00ff_00ff;
    let fours = pairs.wrapping_mul(100 << 16 | 1) >> 16 & 0x0000_ffff_0000_ffff;
    (fours.wrapping_mul(10_000 << 32 | 1) >> 32) as u32
}

#[inline]
fn after_line_end(bytes: &[u8]) -> Option<&[u8]> {
    match bytes.strip_prefix(b" ").unwrap_or(bytes) {
        [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] => Some(rest),
        _ => None,
    }
}
