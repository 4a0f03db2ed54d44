//! Both games on a 160×128 colour display, whose frame buffer would not fit in the chip's RAM.
//!
//! QEMU has no such display, so what a driver would send goes to standard output: for each
//! rectangle its x, y, width and height as bytes, then its pixels. Four zero bytes (an empty
//! rectangle) end a frame.

#![no_std]
#![no_main]

mod demo;

use core::convert::Infallible;

use demo::{Demo, MOST_MOVES};
use embedded_graphics::{pixelcolor::Rgb565, prelude::*, primitives::Rectangle};
use tilefall_core::{Play, Puzzle, bricks::Wall, tiles::Board5};
use tilefall_display::{Painter, Palette};
use tilefall_firmware::meter::Meter;

const SIZE: Size = Size::new(160, 128);
const PAINTER: Painter<Rgb565> = Painter::new(Rectangle::new(Point::zero(), SIZE), Palette::COLOR);

static BOARD: Board5 =
    Board5::new(&[[0, 0, 0, 4], [8, 4, 16, 0], [4, 16, 4, 4], [8, 0, 0, 16]]).expect("valid");
static WALL: Wall = Wall::new(&[
    [0, 1, 0, 0, 0, 1, 0],
    [0, 3, 2, 0, 0, 1, 0],
    [1, 1, 1, 2, 0, 3, 3],
    [1, 1, 1, 4, 0, 1, 1],
    [3, 1, 1, 1, 0, 1, 1],
])
.expect("valid");

/// Stands in for a display driver, and writes each rectangle to standard output.
struct StdoutDisplay;

impl OriginDimensions for StdoutDisplay {
    fn size(&self) -> Size {
        SIZE
    }
}

impl DrawTarget for StdoutDisplay {
    type Color = Rgb565;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<Rgb565>>,
    {
        let mut pixels = pixels.into_iter();
        pixels.try_for_each(|Pixel(at, color)| {
            self.fill_solid(&Rectangle::new(at, Size::new(1, 1)), color)
        })
    }

    fn fill_contiguous<I>(&mut self, area: &Rectangle, colors: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Rgb565>,
    {
        let Rectangle { top_left, size } = *area;
        Meter::dump(&[top_left.x as u8, top_left.y as u8, size.width as u8, size.height as u8]);
        for color in colors.into_iter().take((size.width * size.height) as usize) {
            Meter::dump(&color.into_storage().to_be_bytes());
        }
        Ok(())
    }
}

#[inline(never)]
fn play(puzzle: &impl Puzzle, target: u32, meter: &mut Meter) -> Option<()> {
    let mut demo = Demo::new(Play::new(puzzle, MOST_MOVES, target).ok()?);
    demo.show(&PAINTER, &mut StdoutDisplay)?;
    while !demo.is_over() {
        Meter::dump(&[0; 4]);
        meter.slice(|| demo.frame(&PAINTER, &mut StdoutDisplay))?;
    }
    Some(())
}

#[tilefall_firmware::board::entry]
fn main() -> ! {
    let mut meter = Meter::start();
    let played = play(&BOARD, 64, &mut meter).and(play(&WALL, 0, &mut meter));
    meter.finish(played.is_none());
    loop {
        core::hint::spin_loop();
    }
}
