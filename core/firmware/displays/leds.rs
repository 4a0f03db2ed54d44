//! Bricks on the 5×5 LEDs of a micro:bit v1. QEMU shows no LEDs, so each frame also goes to
//! standard output.

#![no_std]
#![no_main]

mod demo;

use core::convert::Infallible;

use demo::{Demo, MOST_MOVES};
use embedded_graphics::{pixelcolor::BinaryColor, prelude::*, primitives::Rectangle};
use nrf51_pac::{GPIO, Peripherals};
use tilefall_core::{Play, bricks::Wall};
use tilefall_display::{Painter, Palette};
use tilefall_firmware::meter::Meter;

/// How many times the rows are lit in turn for each frame. 40 scans take about 120 ms. QEMU makes
/// only one, as waiting is slow there.
const SCANS: u32 = if cfg!(feature = "emulator") { 1 } else { 40 };
const CYCLES_A_ROW: u32 = 16_000;
/// The LEDs are wired as three rows on pins 13 to 15, and nine columns on pins 4 to 12.
const ROW_PINS: [u8; 3] = [13, 14, 15];
const COLUMN_BITS: u32 = 0x1ff << 4;
/// The row's pin and the column's pin of each LED.
const WIRING: [[(u8, u8); 5]; 5] = [
    [(13, 4), (14, 7), (13, 5), (14, 8), (13, 6)],
    [(15, 7), (15, 8), (15, 9), (15, 10), (15, 11)],
    [(14, 5), (13, 12), (14, 6), (15, 12), (14, 4)],
    [(13, 11), (13, 10), (13, 9), (13, 8), (13, 7)],
    [(15, 6), (14, 10), (15, 4), (14, 9), (15, 5)],
];
const SIZE: Size = Size::new(5, 5);
const PAINTER: Painter<BinaryColor> =
    Painter::new(Rectangle::new(Point::zero(), SIZE), Palette::MONO);

static WALL: Wall = Wall::new(&[
    [0, 0, 0, 0, 0],
    [1, 0, 0, 1, 0],
    [3, 0, 1, 1, 1],
    [1, 1, 1, 2, 3],
    [2, 3, 2, 1, 1],
])
.expect("valid");

/// A 1 for each LED that is lit.
struct Leds([[u8; 5]; 5]);

impl Leds {
    /// Lights each row in turn. The `microbit` crate's display does this too, but links a panic.
    fn scan(&self, gpio: &GPIO) {
        for row in ROW_PINS {
            // An LED is lit while its row is high and its column is low.
            let mut levels = 1 << row | COLUMN_BITS;
            for (&is_lit, &(own_row, column)) in
                self.0.as_flattened().iter().zip(WIRING.as_flattened())
            {
                if is_lit == 1 && own_row == row {
                    levels &= !(1 << column);
                }
            }
            // SAFETY: any level is valid on any pin, and only the LEDs' pins are outputs.
            gpio.out.write(|w| unsafe { w.bits(levels) });
            cortex_m::asm::delay(CYCLES_A_ROW);
        }
    }
}

impl OriginDimensions for Leds {
    fn size(&self) -> Size {
        SIZE
    }
}

impl DrawTarget for Leds {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<BinaryColor>>,
    {
        for Pixel(at, color) in pixels {
            if let (0..5, 0..5) = (at.x, at.y) {
                self.0[at.y as usize][at.x as usize] = color.is_on().into();
            }
        }
        Ok(())
    }
}

fn play(meter: &mut Meter) -> Option<()> {
    let gpio = Peripherals::take()?.GPIO;
    for pin in &gpio.pin_cnf[4..=15] {
        pin.write(|w| w.dir().output());
    }
    let mut leds = Leds([[0; 5]; 5]);
    let mut demo = Demo::new(Play::new(&WALL, MOST_MOVES, 0).ok()?);
    demo.show(&PAINTER, &mut leds)?;
    while !demo.is_over() {
        meter.slice(|| demo.frame(&PAINTER, &mut leds))?;
        (0..SCANS).for_each(|_| leds.scan(&gpio));
        Meter::dump(leds.0.as_flattened());
    }
    Some(())
}

#[tilefall_firmware::board::entry]
fn main() -> ! {
    let mut meter = Meter::start();
    let played = play(&mut meter);
    meter.finish(played.is_none());
    loop {
        core::hint::spin_loop();
    }
}
