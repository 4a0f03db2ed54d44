//! The number on a tile or a brick.
//!
//! Each digit is 3×5 *dots*, and a dot is a square of whole pixels, so one set of 20 bytes suits
//! every cell size. A bitmap font would have to be chosen for each size, and takes a kilobyte or
//! more.

use tilefall_core::text::write_number;

use crate::area::{Area, divide};

/// The glyphs of 0 to 9. Each octal digit is one row of three dots, from the top: 7 is a full row,
/// and 5 is its two ends.
const DIGITS: [u16; 10] =
    [0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717];

/// The size and form of the numbers that are drawn on all the tiles or bricks of one puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Labels {
    /// The side, in pixels, of each square in a digit's 3×5 grid. 0 if no number fits in a cell.
    scale: i32,
    /// Whether a tile shows its power of two: 11 for 2048.
    exponents: bool,
}

/// The width of a drawn number in dots, the squares of which digits are made: three for each digit,
/// and one between digits.
fn dots(number: u32) -> i32 {
    let mut dots = -1;
    write_number(number, |_| dots += 4);
    dots
}

impl Labels {
    /// Chooses the largest scale at which the number `largest` fits inside the outline of a square
    /// of `side` pixels. If no scale fits, tiles show their exponents instead.
    pub fn fitting(side: i32, largest: u32, is_tile: bool) -> Self {
        let room = side - 2;
        // Large cells keep a margin around their number, but small ones need every pixel for it.
        let scale = |number| {
            let dots = dots(number).max(5);
            divide(room, dots + 2).max((room >= dots).into())
        };
        match scale(largest) {
            0 if is_tile => Self { scale: scale(largest.trailing_zeros()), exponents: true },
            scale => Self { scale, exponents: false },
        }
    }

    /// Writes `value` in the middle of `square`, by calling `dot` with the area of each dot of its
    /// digits. Digits that lie outside `clip` are skipped.
    pub fn write(self, value: u32, square: Area, clip: Area, mut dot: impl FnMut(Area)) {
        let scale = self.scale;
        let top = square.top + (square.height() - 5 * scale) / 2;
        if scale == 0 || top >= clip.bottom || top + 5 * scale <= clip.top {
            return;
        }
        let number = if self.exponents { value.trailing_zeros() } else { value };
        let mut left = square.left + (square.width() - dots(number) * scale) / 2;
        write_number(number, |digit| {
            if left < clip.right && left + 3 * scale > clip.left {
                let glyph = DIGITS.get(usize::from(digit & 15)).copied().unwrap_or(0);
                for row in 0..5 {
                    for column in 0..3 {
                        if glyph >> (14 - 3 * row - column) & 1 == 1 {
                            dot(Area::new(left + column * scale, top + row * scale, scale, scale));
                        }
                    }
                }
            }
            left += 4 * scale;
        });
    }
}
