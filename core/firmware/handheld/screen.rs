//! The handheld's frame buffer, which a driver would send to the display.

use core::convert::Infallible;

use embedded_graphics::{pixelcolor::BinaryColor, prelude::*, primitives::Rectangle};

/// 128×64 pixels: rows from the top, and eight pixels to a byte with the leftmost in the top bit.
pub struct Frame(pub [u8; 1024]);

impl OriginDimensions for Frame {
    fn size(&self) -> Size {
        Size::new(128, 64)
    }
}

impl Frame {
    fn set(&mut self, x: i32, y: i32, color: BinaryColor) {
        if let (0..128, 0..64) = (x, y) {
            let byte = &mut self.0[(y * 16 + x / 8) as usize];
            let mask = 0x80 >> (x % 8);
            *byte = if color.is_on() { *byte | mask } else { *byte & !mask };
        }
    }
}

impl DrawTarget for Frame {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        pixels.into_iter().for_each(|Pixel(at, color)| self.set(at.x, at.y, color));
        Ok(())
    }

    // The trait's default `fill_solid` goes through an iterator of pixels, which takes several
    // times as long.
    fn fill_solid(&mut self, area: &Rectangle, color: BinaryColor) -> Result<(), Infallible> {
        for y in area.rows() {
            area.columns().for_each(|x| self.set(x, y, color));
        }
        Ok(())
    }
}
