//! The number on a tile or a brick.
//!
//! The digits are 3×5 and scale by whole pixels, so one set of 20 bytes suits every cell size. A
//! bitmap font would have to be chosen for each size, and takes a kilobyte or more.

use embedded_graphics_core::prelude::*;
use embedded_graphics_core::primitives::Rectangle;
use tilefall_core::text::write_number;

use crate::pixels::{divide, within};

/// An octal digit for each row, from the top.
const DIGITS: [u16; 10] =
    [0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717];

/// How all the numbers of one puzzle are written.
#[derive(Clone, Copy, Debug)]
pub struct Labels {
    /// Pixels to a dot; 0 if no number fits.
    scale: i32,
    /// Whether a tile shows its power of two: 11 for 2048.
    exponents: bool,
}

/// The dots across a number, with one between digits.
fn dots(number: u32) -> i32 {
    let mut dots = -1;
    write_number(number, |_| dots += 4);
    dots
}

impl Labels {
    /// The largest writing in which `largest` fits a square of this side, inside its outline.
    pub fn fitting(side: i32, largest: u32, is_tile: bool) -> Self {
        let room = (side - 2).max(0) as u32;
        // Large cells keep a margin, but small ones need every pixel.
        let scale = |number| {
            let dots = dots(number).max(5) as u32;
            divide(room, dots + 2).max(u32::from(room >= dots)) as i32
        };
        match scale(largest) {
            0 if is_tile => Self { scale: scale(largest.trailing_zeros()), exponents: true },
            scale => Self { scale, exponents: false },
        }
    }

    /// Writes a value in the middle of a square.
    pub fn draw<D: DrawTarget>(
        self,
        value: u32,
        square: &Rectangle,
        color: D::Color,
        target: &mut D,
    ) -> Result<(), D::Error> {
        let number = if self.exponents { value.trailing_zeros() } else { value };
        let (side, scale) = (square.size.width as i32, self.scale);
        let (mut left, top) = ((side - dots(number) * scale) / 2, (side - 5 * scale) / 2);
        let mut result = Ok(());
        write_number(number, |digit| {
            let glyph = DIGITS.get(usize::from(digit & 15)).copied().unwrap_or(0);
            for row in 0..5 {
                for column in 0..3 {
                    if scale > 0 && result.is_ok() && glyph >> (14 - 3 * row - column) & 1 == 1 {
                        let (x, y) = (left + column * scale, top + row * scale);
                        result = target.fill_solid(&within(square, x, y, scale, scale), color);
                    }
                }
            }
            left += 4 * scale;
        });
        result
    }
}
